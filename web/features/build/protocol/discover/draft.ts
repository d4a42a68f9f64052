import { at } from '../../../../lib/arrays';
import type { Clues } from '../clues';
import { printProtocol } from '../language/print';
import { placeOf, stepOf } from '../language/protocol';
import type { Bench } from './bench';
import { whenOn } from './compose';
import { isNamed } from './names';
import { doneFlags } from './observe';
import { plansOf, protocolWith, streamsOf } from './plans';
import type { Strobe } from './resets';
import { serialCiphers } from './serial';

/** A protocol to correct, if the core looks like a cipher that takes its inputs word by word. */
export function draftFor(bench: Bench, resets: Strobe[], clues: Clues): string | undefined {
  const { pins, flags, circuit } = bench;
  const [named] = serialCiphers(bench, clues);
  const hasKey = [...pins.inputs.keys()].some((port) => isNamed(port, 'key'));
  const cipher =
    named ??
    clues.ciphers.find(
      (each) =>
        hasKey && each.blockBits <= circuit.flipFlops.length && streamsOf(pins, each, resets),
    );
  const streams = cipher && streamsOf(pins, cipher, resets);
  if (!cipher || !streams) return undefined;
  const { first, loading, running } = at(plansOf(streams, pins, cipher), 0);
  const result = at(streams.results, 0);
  const [done] = doneFlags(flags.filter((flag) => flag !== result)).strobes;
  const take = stepOf({
    drives: running,
    take: { from: placeOf(result), order: [], first },
    guard: done ? whenOn(done) : [],
  });
  const listed = (ports: Map<string, number>): string =>
    [...ports].map(([port, width]) => (width > 1 ? `${port}[${width - 1}:0]` : port)).join(', ');
  return [
    '# A draft, guessed from the names of the ports. Correct its steps.',
    `# Inputs: ${listed(pins.inputs)}`,
    `# Outputs: ${listed(pins.outputs)}`,
    printProtocol(protocolWith(streams, pins, [...loading, take])),
  ].join('\n');
}
