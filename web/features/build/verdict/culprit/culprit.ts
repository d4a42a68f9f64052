// The way into this folder: from Check's answer to the line that is to blame.
import { greatest, least } from 'd3-array';
import { type Word, wordOf } from '../../../../ciphers/cipher';
import { at, range } from '../../../../lib/arrays';
import { bitOf, toHex } from '../../../../lib/bits';
import type { Bits } from '../../../../netlist/graph';
import type { Net } from '../../../../netlist/yosys';
import { isWrong, type FirstWrong, type Mistake } from '../../../check/verdict';
import type { CoreVerdict } from '../../stages';
import { lastOffer } from '../attempts';
import type { Bench } from '../bench';
import { doneOf } from '../ending';
import type { Inspection } from '../inspect';
import { literalsOf } from '../recording';
import { entryIn, type Part, Sightings } from '../sightings';
import { comparisonBehind } from './control';
import { carriersOf, lineOf, type Setting } from './line';
import { Netlist } from './netlist';
import { RightValues } from './rightValues';
import { Statements } from './statements';
import { isRightLookUp, lookUpIn, sboxOf } from './tables';
import { type Suspect, type Trail, Walk } from './walk';

export interface Culprit {
  fault: NonNullable<CoreVerdict['fault']>;
  mistake?: Mistake;
  /** What the signal holds, if that is a right value in a wrong place. */
  note?: string;
}

type Start = Omit<Suspect, 'nets'> & { bits: Bits };

/** The first word in which the model with the mistakes differs from the right one, where the core has it. */
function startByMistake(
  { reference, suspected, recording }: Inspection,
  { part, step }: FirstWrong,
): Start | undefined {
  if (!suspected) return undefined;
  const sightings = new Sightings([recording], suspected);
  function startAt(part: Part, step: number): Start[] {
    const [ours, theirs] = [reference, suspected ?? reference].map(
      (each) => entryIn(each, part, step)?.value,
    );
    if (ours === undefined || theirs === undefined) return [];
    const differs = (word: Word): boolean => wordOf(ours ^ theirs, word) !== 0n;
    return sightings
      .wordsOf(part)
      .filter(differs)
      .flatMap((word) => {
        const all = sightings
          .of(part, step, word)
          .filter(({ to }) => part === 'keys' || to > recording.from);
        // What is loaded stands on a port first, and only its place in a register is wrong.
        const isLoaded = step < 0 || (part === 'keys' && step === 0);
        const seen = isLoaded ? greatest(all, ({ from }) => from) : least(all, ({ from }) => from);
        return seen ? { bits: seen.bits, cycle: seen.from, due: wordOf(ours, word) } : [];
      });
  }
  const key = entryIn(suspected, 'keys', step)?.value ?? 0n;
  // A right key in the wrong round goes wrong only where it is used.
  const isMisplaced =
    step > 0 &&
    reference.spotsOf(
      key,
      sightings.wordsOf('keys').reduce((all, { bits }) => all + bits, 0),
    );
  const keys = part === 'key' && !isMisplaced ? startAt('keys', step) : [];
  return [...startAt('states', -1), ...keys, ...startAt('states', step)][0];
}

/** The first wrong value in Check's lists. */
function startByLists({ verdict, witnesses, output }: Inspection): Start | undefined {
  const points = [...witnesses.flatMap(({ wrong }) => wrong), ...(output ? [output] : [])];
  return verdict.lists.flatMap(({ rows }): Start[] => {
    const row = rows.find(isWrong);
    const point = points.find(({ place }) => place === row?.place);
    return row && point
      ? [{ bits: literalsOf(point.view), cycle: point.cycle, due: row.value }]
      : [];
  })[0];
}

function netsFor(netlist: Netlist, bits: Bits): Net[] {
  const byLiteral = new Map(
    netlist.wires.flatMap(({ nets }) => nets.map((net) => [netlist.literalOf(net), net])),
  );
  return bits.map((bit) => byLiteral.get(bit) ?? '0');
}

/** The named wire that is nearest to the end of the trail, and its wrong bits. */
function faultOn(
  { netlist }: Setting,
  { suspects }: Trail,
  preferred?: string,
): Culprit['fault'] | undefined {
  for (const suspect of suspects.toReversed()) {
    const { nets, cycle, due } = suspect;
    if (due === undefined) continue;
    const difference = due ^ netlist.valueOf(nets, cycle);
    const wrong = range(nets.length).filter((bit) => bitOf(difference, bit));
    const wires = wrong.length ? carriersOf(netlist, suspect, at(wrong, 0)) : [];
    const isExact = ({ overlap, nets: own }: (typeof wires)[number]): boolean =>
      overlap === Math.min(nets.length, own.length);
    const wire = wires.find(({ name }) => name === preferred) ?? wires.find(isExact);
    if (!wire) continue;
    const bits = wrong
      .map((bit) => bit + wire.shift)
      .filter((bit) => bit >= 0 && bit < wire.nets.length);
    return { signal: wire.name, cycle, bits: bits.reverse() };
  }
  return undefined;
}

/** An S-box with a wrong entry among right ones, in a cycle through which the trail goes. */
function wrongEntry(setting: Setting, { suspects }: Trail, sbox: number[]): Culprit | undefined {
  const { netlist, statements } = setting;
  const firsts = new Map(suspects.toReversed().map((suspect) => [suspect.cycle, suspect]));
  for (const { nets, cycle } of [...firsts.values()].slice(0, 8)) {
    const lookUps = [...netlist.coneOf(nets, cycle)].flatMap(
      (cell) => lookUpIn(netlist, cell, cycle, sbox) ?? [],
    );
    const wrong = lookUps.filter((each) => !isRightLookUp(each));
    // In an unrolled core the deepest comes first. Many wrong entries make another table.
    const first = wrong.at(-1);
    if (!first || new Set(wrong.map(({ entry }) => entry[0])).size > 3) continue;
    const [input, output, right] = first.entry;
    const { connections } = first.cell;
    const suspect = { nets: connections.DATA ?? connections.Y ?? [], cycle, due: BigInt(right) };
    const fault = faultOn(setting, {
      suspects: [...suspects.slice(0, 1), suspect],
      end: 'cell',
      bit: 0,
    });
    const hex = (value: number): string => `\`${toHex(BigInt(value), suspect.nets.length)}\``;
    return (
      fault && {
        fault: { ...fault, place: statements.entryOf(first.cell, input, output) },
        mistake: {
          name: 'An entry of the S-box is wrong',
          detail: `For ${hex(input)} it gives ${hex(output)}, and the cipher has ${hex(right)}.`,
          shown: `The table is asked for that entry in cycle ${cycle}.`,
        },
      }
    );
  }
  return undefined;
}

/** A core whose rounds are right, but too many or too few, is done at the wrong count. */
function wrongCount({ netlist, statements }: Setting, cycle: number): Culprit | undefined {
  const done = doneOf(netlist.bench);
  const net = netlist.wires.find(({ name }) => name === done)?.nets[0];
  const place = net === undefined ? net : statements.placeOf(comparisonBehind(netlist, net, cycle));
  return done && place ? { fault: { signal: done, bits: [0], cycle, place } } : undefined;
}

export function culpritIn(bench: Bench, inspection: Inspection): Culprit | undefined {
  const { verdict, reference, recording, output } = inspection;
  const firstWrong = verdict.firstWrong ?? { part: 'state', step: bench.model.rounds - 1 };
  const netlist = new Netlist(bench, recording.attempt);
  const setting = {
    netlist,
    right: new RightValues(reference, firstWrong),
    statements: new Statements(bench),
  };
  const isMiscounted = verdict.mistakes.some(({ name }) =>
    /^One (round|step) too|^It stops early/.test(name),
  );
  const miscount =
    isMiscounted && recording.outcome && wrongCount(setting, recording.outcome.lastOut);
  if (miscount) return miscount;

  const atOutput = output && {
    bits: literalsOf(output.view),
    cycle: output.cycle,
    due: reference.results[0],
  };
  const start = startByMistake(inspection, firstWrong) ?? startByLists(inspection) ?? atOutput;
  if (!start) return undefined;
  const isDirect = firstWrong.part === 'key' || !lastOffer(recording.attempt).decrypt;
  const sbox = sboxOf(bench.model, !isDirect);
  const nets = netsFor(netlist, start.bits);
  const trail = new Walk(netlist, setting.right, sbox).from({ ...start, nets });
  const entry = sbox && !verdict.mistakes.length ? wrongEntry(setting, trail, sbox) : undefined;
  if (entry) return entry;

  const { place, wire } = lineOf(setting, trail);
  const fault = faultOn(setting, trail, wire?.name);
  const last = at(trail.suspects, trail.suspects.length - 1);
  const [has, wants] = [netlist.valueOf(last.nets, last.cycle), last.due].map(
    (value) => value !== undefined && setting.right.titleOf(value, last.nets.length),
  );
  return (
    fault && {
      fault: { ...fault, place },
      note: has && wants ? `There it has ${has}, where ${wants} is due.` : undefined,
    }
  );
}
