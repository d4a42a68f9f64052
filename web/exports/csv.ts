import type { TraceWriter } from './format';

/**
 * A row for each sample. Buses have `0x`, or a spreadsheet would take 00001e10 for a number.
 * Neither names nor values ever need quotes.
 */
export const csvWriter: TraceWriter = ({ samplesPerCycle, columns }) => {
  const cells = columns.map(() => '');
  return {
    start: `${['cycle', ...columns.map(({ signal }) => signal.name)].join()}\n`,
    add({ first, count, changes }) {
      let text = '';
      for (let sample = first; sample < first + count; sample++) {
        changes(sample, ({ signal, index }, digits) => {
          cells[index] = `,${signal.bits > 1 ? '0x' : ''}${digits(16)}`;
        });
        text += `${sample / samplesPerCycle}${cells.join('')}\n`;
      }
      return text;
    },
    end: () => '',
  };
};
