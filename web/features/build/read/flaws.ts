// Explains what is wrong with a netlist, at the line where it can be mended.
import { group } from 'd3-array';
import { inWords } from '../../../lib/text';
import type { Flaw } from '../../../netlist/flaw';
import type { Problem, SourcePlace } from '../problem';
import type { Drivers } from './drivers';
import { tooLarge } from './limits';
import { placeOfSource } from './places';

const mostNames = 4;

function listed(signals: string[]): string {
  const more = signals.length - mostNames;
  return (
    inWords(more > 1 ? [...signals.slice(0, mostNames), `${more} more`] : signals) || 'A signal'
  );
}

const linesOf = (places: SourcePlace[]): string[] => {
  const hasOneFile = places.every(({ file }) => file === places[0]?.file);
  return [
    ...new Set(
      places.map(({ file, line }) => (hasOneFile ? `line ${line}` : `line ${line} of ${file}`)),
    ),
  ];
};

export function explainFlaw(
  { kind, signals, sources, detail = '' }: Flaw,
  drivers: Drivers,
): Problem {
  const [signal = ''] = signals;
  const names = listed(signals);
  const places = sources.flatMap((source) => placeOfSource(source) ?? []);
  const [place] = places;
  switch (kind) {
    case 'latch':
      return {
        severity: 'warning',
        message: `There is a latch on ${names}: on some path through this block it gets no value, and so must keep its old one.`,
        advice:
          'Give it a value at the top of the block, or add the missing “else” or “default”. If it is meant to be a register, assign it under “@(posedge clk)”.',
        place,
      };
    case 'undriven':
      return {
        severity: 'warning',
        message: `Nothing gives a value to ${names}, or to some of the bits.`,
        advice:
          'Assign it, or connect it to the output of an instance. Until then its value is arbitrary.',
        place,
      };
    case 'loop':
      return {
        severity: 'error',
        message: `The logic has a loop with no register in it${signals.length ? `, through ${names}` : ''}.`,
        advice:
          'A value cannot be computed from itself within one cycle. Give the new value a name of its own, and store it at the clock’s edge.',
        place: place ?? drivers.of(signal, 0),
      };
    case 'drivers': {
      const { name, places: rivals } = drivers.conflictOn(signal);
      const lines = linesOf(rivals.length ? rivals : places.slice(0, -1));
      return {
        severity: 'error',
        message: `${name || names} is driven from more than one place${lines.length > 1 ? `: ${listed(lines)}` : ''}.`,
        advice:
          'Each bit takes its value from one assign, one always block, one instance or one input. Merge them, and choose between the values with “if”.',
        place: rivals.at(-1) ?? place,
      };
    }
    case 'clock':
      return {
        severity: 'error',
        message: `${names} has a second clock, or a clock that logic makes. A core here has one clock.`,
        advice:
          'Clock every register with the same input. In place of a divided or gated clock, use an enable: “always @(posedge clk) if (enable) …”.',
        place,
      };
    case 'inout':
      return {
        severity: 'error',
        message: `The port ${names} is an inout, which cannot be run here.`,
        advice: 'Choose a top that has only inputs and outputs, or split the port in two.',
        place,
      };
    case 'cell':
      return {
        severity: 'error',
        message: detail.startsWith('$')
          ? `This makes a cell of the type ${detail}, which cannot be run here.`
          : `The module ${detail} is a black box.`,
        advice: 'Write what it does in plain Verilog.',
        place,
      };
    case 'size':
      return { ...tooLarge(signal ? `${detail}, and ${signal} passes it` : detail), place };
  }
}

/** The passes of a loop, and the instances of a module, share their line and are told together. */
export function explainFlaws(flaws: Flaw[], drivers: Drivers): Problem[] {
  const alike = group(flaws, ({ kind, sources }) => `${kind} ${sources[0]}`);
  return [...alike.values()].map((some) =>
    explainFlaw({ ...(some[0] as Flaw), signals: some.flatMap(({ signals }) => signals) }, drivers),
  );
}
