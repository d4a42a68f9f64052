// The wrong value from which the walk back starts.
import { greatest, least, sort } from 'd3-array';
import { type Word, wordOf } from '../../../../ciphers/cipher';
import { at } from '../../../../lib/arrays';
import type { Bits } from '../../../../netlist/graph';
import { netsOf } from '../../../../netlist/yosys';
import type { Reference } from '../../../check/model/reference';
import { roundKeyBits } from '../../../check/model/tracks';
import { type FirstWrong, isWrong } from '../../../check/verdict';
import type { Inspection } from '../inspect';
import { literalsOf } from '../recording';
import { entryIn, type Part, Sightings } from '../sightings';
import type { Netlist } from './netlist';
import type { Suspect } from './suspect';

type Start = Omit<Suspect, 'nets'> & { bits: Bits };

/** Where the core has the first value in which the model with its mistakes differs from the right one. */
function byMistake(
  { reference, recording }: Inspection,
  suspected: Reference,
  { part, step }: FirstWrong,
): Start[] {
  const sightings = new Sightings([recording], suspected);
  const { cipher } = reference;
  function startsAt(part: Part, step: number): Start[] {
    const [ours, theirs] = [reference, suspected].map((each) => entryIn(each, part, step)?.value);
    if (ours === undefined || theirs === undefined) return [];
    const words = sightings.wordsOf(part).filter((word) => wordOf(ours ^ theirs, word));
    // A right word stands where it belongs first, and only the register that takes it later is wrong.
    const isMisplaced = (word: Word): boolean =>
      (step <= 0 && part === 'keys') ||
      step < 0 ||
      Boolean(part === 'states' && reference.spotsOf(wordOf(theirs, word), word.bits));
    const whole = { name: '', offset: 0, bits: cipher.blockBits };
    return [...(part === 'states' && words.some(isMisplaced) ? [whole] : []), ...words].flatMap(
      (word) => {
        const all = sightings
          .of(part, step, word)
          .filter(({ to }) => part === 'keys' || to > recording.from);
        const seen = (word === whole || isMisplaced(word) ? greatest : least)(
          all,
          ({ from }) => from,
        );
        return seen ? { bits: seen.bits, cycle: seen.from, due: wordOf(ours, word) } : [];
      },
    );
  }
  // A right key in the wrong round goes wrong only where it is used.
  const key = entryIn(suspected, 'keys', step)?.value ?? 0n;
  const isOfOtherRound =
    (step > 0 || reference.runs[0]?.decrypt) &&
    reference.spotsOf(key, roundKeyBits(cipher))?.some(({ track }) => track.kind === 'keys');
  const keys = part === 'key' && !isOfOtherRound ? startsAt('keys', step) : [];
  return [...startsAt('states', -1), ...keys, ...startsAt('states', step)];
}

/** The first wrong value of each of Check's lists. */
function byLists({ verdict, witnesses, output }: Inspection): Start[] {
  const points = [...witnesses.flatMap(({ wrong }) => wrong), ...(output ? [output] : [])];
  return verdict.lists.flatMap(({ rows }) => {
    const row = rows.find(isWrong);
    const point = points.find(({ place }) => place === row?.place);
    return row && point ? { bits: literalsOf(point.view), cycle: point.cycle, due: row.value } : [];
  });
}

/** The word of a memory has no nets, so the walk starts at what was written to it. */
function writtenAt(
  netlist: Netlist,
  { recording }: Inspection,
  { bits, cycle, due }: Start,
): Suspect | undefined {
  const word = recording.core.circuit.wires.find(
    (wire) => wire.kind === 'memory' && String(wire.bits) === String(bits),
  );
  const cell = word && netlist.writeOf(recording.read(word.name, cycle), cycle);
  return (
    word &&
    cell && {
      nets: netsOf(cell, 'DATA'),
      cycle: cycle - 1,
      word: word.name,
      due,
      reader: { cell, pin: 'DATA' },
    }
  );
}

export function startOf(
  netlist: Netlist,
  inspection: Inspection,
  firstWrong: FirstWrong,
): Suspect | undefined {
  const { suspected, output, reference } = inspection;
  const due = at(reference.results, 0);
  const atOutput = output ? [{ bits: literalsOf(output.view), cycle: output.cycle, due }] : [];
  // A core that has worked out the right result can only fail to hand it over.
  const hasResult =
    output && [0, 1].some((back) => netlist.shows(due, output.view.bits, output.cycle - back));
  const [start] = [
    ...(hasResult && !inspection.verdict.mistakes.length ? atOutput : []),
    ...(suspected ? byMistake(inspection, suspected, firstWrong) : []),
    ...byLists(inspection),
    ...atOutput,
  ];
  if (!start) return undefined;
  const written = writtenAt(netlist, inspection, start);
  if (written) return written;
  const isOutput = start.cycle === output?.cycle && start.due === reference.results[0];
  // Several nets can have one literal. Those of the wire with most of the word come last, and so count.
  const wanted = new Set(start.bits);
  const wires = sort(
    netlist.wires,
    ({ nets }) => nets.filter((net) => wanted.has(netlist.literalOf(net))).length,
  );
  const nets = new Map(
    wires.flatMap(({ nets }) => nets.map((net) => [netlist.literalOf(net), net])),
  );
  return {
    nets: start.bits.map((bit) => nets.get(bit) ?? '0'),
    cycle: start.cycle,
    due: start.due,
    isOutput,
  };
}
