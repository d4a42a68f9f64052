import { csvText } from '../../../lib/csv';
import type { TraceWriter } from './format';

/**
 * A row for each sample. Buses have `0x`, or a spreadsheet would take 00001e10 for a number.
 * Values never need quotes.
 */
export const csvWriter: TraceWriter = ({ samplesPerCycle, columns, xor }) => {
  const cells = columns.map(() => '');
  const names = columns.map(({ signal: { name } }) => (xor ? `${name} (XOR of two runs)` : name));
  return {
    start: csvText([['cycle', ...names]], '\n'),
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
    end: () => [],
  };
};
