// Value change dump, IEEE 1364 section 18.
import { designName } from '../../../designs/design';
import type { Signal } from '../../../engine/signals';
import { clockOf, type TraceWriter, xorNote } from './format';

/** The RTL has no clock rate, so this one is only nominal. */
const nanosecondsPerCycle = 10;

/** Letters and digits only: `#` and `$` are legal, but trip up simple readers. */
const codeOf = (index: number): string => `s${index.toString(36)}`;
const clockCode = 'c';

interface Scope {
  lines: string[];
  inner: Map<string, Scope>;
}

function declarations(top: string, signals: Signal[], clock?: string): string[] {
  const root: Scope = {
    lines: clock ? [`$var wire 1 ${clockCode} ${clock} $end`] : [],
    inner: new Map(),
  };
  signals.forEach(({ name, bits }, index) => {
    const path = name.split('.');
    const reference = `${path.pop()}${bits > 1 ? ` [${bits - 1}:0]` : ''}`;
    const scope = path.reduce<Scope>((outer, step) => {
      const inner: Scope = outer.inner.get(step) ?? { lines: [], inner: new Map() };
      outer.inner.set(step, inner);
      return inner;
    }, root);
    scope.lines.push(`$var wire ${bits} ${codeOf(index)} ${reference} $end`);
  });
  const written = (name: string, { lines, inner }: Scope): string[] => [
    `$scope module ${name} $end`,
    ...lines,
    ...[...inner].flatMap((entry) => written(...entry)),
    '$upscope $end',
  ];
  return written(top, root);
}

export const vcdWriter: TraceWriter = ({ design, samplesPerCycle, columns, from, xor }) => {
  const signals = columns.map(({ signal }) => signal);
  const codes = signals.map(({ bits }, index) => `${bits > 1 ? ' ' : ''}${codeOf(index)}\n`);
  const clock = clockOf(design);
  const edge = (cycle: number): string =>
    `#${cycle * nanosecondsPerCycle}\n${clock ? `${Number.isInteger(cycle) ? 1 : 0}${clockCode}\n` : ''}`;

  return {
    start: [
      '$version RoundScope $end',
      `$comment ${designName(design)}, simulated. Cycle n starts at ${nanosecondsPerCycle}n ns. $end`,
      ...(xor ? [`$comment ${xorNote} $end`] : []),
      '$timescale 1ns $end',
      // Viewers do not show comments.
      ...declarations(xor ? `${design.top}_xor` : design.top, signals, clock),
      '$enddefinitions $end\n',
    ].join('\n'),
    add({ first, count, changes }) {
      let text = '';
      for (let sample = first; sample < first + count; sample++) {
        const cycle = sample / samplesPerCycle;
        text += cycle === from ? edge(cycle).replace('\n', '\n$dumpvars\n') : edge(cycle);
        changes(sample, ({ signal, index }, digits) => {
          text += (signal.bits > 1 ? 'b' : '') + digits(2) + codes[index];
        });
        if (cycle === from) text += '$end\n';
        if (clock && samplesPerCycle === 1) text += edge(cycle + 0.5);
      }
      return text;
    },
    end: (cycle) => [`#${cycle * nanosecondsPerCycle}\n`],
  };
};
