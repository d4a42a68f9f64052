import { designName } from '../../../designs/design';
import { clockOf, type TraceWriter, xorNote } from './format';

/** The characters that fit in one step of WaveDrom's time axis at its smallest scale. */
const charactersPerStep = 4;

const scaleFor = (label: string, steps: number): number =>
  Math.ceil(label.length / charactersPerStep / steps);

/** Text that grows by small pieces. Joining them in lots takes a fraction of the memory. */
class Tape {
  private readonly lots: string[] = [];
  private readonly pieces: string[] = [];

  add(piece: string): number {
    if (this.pieces.push(piece) === 32) this.lots.push(this.pieces.splice(0).join(''));
    return piece.length;
  }

  get texts(): string[] {
    return [...this.lots, this.pieces.join('')];
  }
}

export const wavedromWriter: TraceWriter = ({ design, samplesPerCycle, columns, from, xor }) => {
  const lanes = columns.map(({ signal }) => ({
    name: signal.name,
    // The XOR of two states is no state.
    states: xor ? undefined : signal.states,
    wave: new Tape(),
    data: new Tape(),
    label: '',
    latest: -1,
  }));
  const start = from * samplesPerCycle;
  let [hscale, held] = [1, 0];

  return {
    start: '',
    held: () => held,
    add({ first, count, changes }) {
      for (let sample = first; sample < first + count; sample++) {
        const step = sample - start;
        changes(sample, ({ signal, index }, digits) => {
          const lane = lanes[index];
          if (!lane) return;
          const hex = digits(16);
          const isBus = signal.bits > 1 || lane.states;
          const steps = step - lane.latest;
          hscale = Math.max(hscale, scaleFor(lane.label, steps));
          held += lane.wave.add('.'.repeat(steps - 1) + (isBus ? '=' : hex));
          lane.latest = step;
          if (!isBus) return;
          lane.label = lane.states?.[parseInt(hex, 16)] ?? hex;
          held += lane.data.add(`${step ? ',' : ''}"${lane.label}"`);
        });
      }
      return '';
    },
    end(cycle) {
      const cycles = cycle - from;
      // No change ends a lane's last label.
      for (const { label, latest } of lanes)
        hscale = Math.max(hscale, scaleFor(label, cycles * samplesPerCycle - latest));
      const title = `${designName(design)}, cycles ${from} to ${cycle - 1}, simulated`;
      const head = { text: xor ? `${title}. ${xorNote}` : title };
      const name = clockOf(design);
      // An empty lane is a spacer.
      const clock = name ? { name, wave: 'p'.padEnd(cycles, '.'), period: samplesPerCycle } : {};
      return [
        `{"signal": [\n  ${JSON.stringify(clock)}`,
        ...lanes.flatMap(({ name, wave, data, label, latest }) => [
          `,\n  {"name":${JSON.stringify(name)},"wave":"`,
          ...wave.texts,
          `${'.'.repeat(cycles * samplesPerCycle - 1 - latest)}"`,
          ...(label ? [',"data":[', ...data.texts, ']}'] : ['}']),
        ]),
        // A step is a sample. With two to a cycle, the numbers of the steps would mislead.
        `\n], "head": ${JSON.stringify(samplesPerCycle === 1 ? { ...head, tock: from } : head)},`,
        `\n"config": ${JSON.stringify({ hscale })}}\n`,
      ];
    },
  };
};
