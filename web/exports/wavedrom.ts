import { InputError } from '../ciphers/hex';
import { clockName } from '../sim/signals';
import type { TraceWriter } from './format';

/** WaveJSON goes signal by signal, so it cannot be streamed, and all of it is held in memory. */
const mostValues = 10_000_000;

/** The characters that fit in one step of WaveDrom's time axis at its smallest scale. */
const charactersPerStep = 4;

export const wavedromWriter: TraceWriter = ({ design, samplesPerCycle, columns, from }) => {
  const lanes = columns.map(() => ({ wave: '', data: [] as string[], latest: -1 }));
  const start = from * samplesPerCycle;
  let hscale = 1;

  return {
    start: '',
    add({ first, count, changes }) {
      if ((first + count - start) * lanes.length > mostValues) {
        throw new InputError(
          `WaveDrom output is limited to ${mostValues.toLocaleString('en')} values. ` +
            'Choose fewer signals or cycles, or another format.',
        );
      }
      for (let sample = first; sample < first + count; sample++) {
        const step = sample - start;
        changes(sample, ({ signal, index }, digits) => {
          const lane = lanes[index];
          if (!lane) return;
          const hex = digits(16);
          const isBus = signal.bits > 1 || signal.states;
          const steps = step - lane.latest;
          const label = lane.data.at(-1) ?? '';
          hscale = Math.max(hscale, Math.ceil(label.length / charactersPerStep / steps));
          lane.wave += '.'.repeat(steps - 1) + (isBus ? '=' : hex);
          lane.latest = step;
          if (isBus) lane.data.push(signal.states?.[parseInt(hex, 16)] ?? hex);
        });
      }
      return '';
    },
    end(cycle) {
      const cycles = cycle - from;
      // A step is a sample. With two to a cycle, the numbers of the steps would mislead.
      const head = { text: `${design.id}, cycles ${from} to ${cycle - 1}, simulated` };
      const rows = [
        { name: clockName, wave: 'p'.padEnd(cycles, '.'), period: samplesPerCycle },
        ...lanes.map(({ wave, data }, index) => ({
          name: columns[index]?.signal.name,
          wave: wave.padEnd(cycles * samplesPerCycle, '.'),
          ...(data.length && { data }),
        })),
      ];
      return [
        '{"signal": [',
        rows.map((row) => `  ${JSON.stringify(row)}`).join(',\n'),
        `], "head": ${JSON.stringify(samplesPerCycle === 1 ? { ...head, tock: from } : head)},`,
        `"config": ${JSON.stringify({ hscale })}}\n`,
      ].join('\n');
    },
  };
};
