// The way into this folder: from Check's answer to the line that is to blame.
import { at } from '../../../../lib/arrays';
import { toHex } from '../../../../lib/bits';
import { inWords } from '../../../../lib/text';
import { isStorage } from '../../../../netlist/storage';
import { netsOf } from '../../../../netlist/yosys';
import type { Mistake } from '../../../check/verdict';
import type { SourcePlace } from '../../problem';
import type { CoreVerdict } from '../../stages';
import { lastOffer } from '../attempts';
import type { Bench } from '../bench';
import { doneOf } from '../ending';
import { type Inspection, isMiscount } from '../inspect';
import { entryIn } from '../sightings';
import { comparisonBehind } from './control';
import { carriersOf, lineOf } from './line';
import { isChoice, Netlist, outputOf } from './netlist';
import { RightValues, wideBits } from './rightValues';
import { startOf } from './start';
import { Statements } from './statements';
import { type Setting, type Suspect, wrongBitsOf } from './suspect';
import { firstWrongLookUp, sboxOf } from './tables';
import { walkBack } from './walk';

export interface Culprit {
  fault: NonNullable<CoreVerdict['fault']>;
  mistake?: Mistake;
  /** What the signal holds, if that is a right value in a wrong place. */
  note?: string;
  /** The state goes wrong because its round key is. */
  isOfKey?: boolean;
  /** The line drives the signal, but may only pass on what is wrong already. */
  isOnlyDriver?: boolean;
}

const mostSuspects = 200;

/** The named wire that is nearest to the end of a trail, and its wrong bits. */
function faultOn(
  setting: Setting,
  suspects: Suspect[],
  preferred?: string,
): Culprit['fault'] | undefined {
  const faults = suspects
    .filter(({ due }) => due !== undefined)
    .slice(-mostSuspects)
    .reverse()
    .flatMap((suspect) => {
      const wrong = wrongBitsOf(setting, suspect);
      return carriersOf(setting.netlist, suspect, wrong[0] ?? -1)
        .filter(({ name, isExact }) => isExact || name === preferred)
        .map(({ name, shift, nets }) => {
          const bits = wrong
            .map((bit) => bit + shift)
            .filter((bit) => bit >= 0 && bit < nets.length);
          return { signal: name, cycle: suspect.cycle, bits: bits.reverse() };
        });
    });
  return faults.find(({ signal }) => signal === preferred) ?? faults[0];
}

function wrongEntry(
  setting: Setting,
  statements: Statements,
  seen: () => Culprit['fault'] | undefined,
): Culprit | undefined {
  const {
    cell,
    cycle = 0,
    entry: [input = 0, output = 0, right = 0] = [],
  } = firstWrongLookUp(setting.netlist) ?? {};
  if (!cell) return undefined;
  const nets = outputOf(cell);
  const hex = (value: number): string => `\`${toHex(BigInt(value), nets.length)}\``;
  const mistake = {
    name: 'An entry of the S-box is wrong',
    detail: `For ${hex(input)} it gives ${hex(output)}, and the cipher has ${hex(right)}.`,
    shown: `The table is asked for that entry in cycle ${cycle}.`,
  };
  // The table's own output may have no name, and a range check may stand behind it.
  const checked = setting.netlist.cells.filter(
    (each) => isChoice(each) && each.connections.B?.[0] === nets[0],
  );
  const suspects = [...checked.map(outputOf), nets].map((each) => ({
    nets: each,
    cycle,
    due: BigInt(right),
  }));
  const fault = faultOn(setting, suspects) ?? seen();
  return fault && { fault: { ...fault, place: statements.entryOf(cell, input, output) }, mistake };
}

/** A core whose rounds are right, but too many or too few, is done at the wrong count. */
function wrongCount(netlist: Netlist, statements: Statements, cycle: number): Culprit | undefined {
  const done = doneOf(netlist.bench);
  const net = netlist.wires.find(({ name }) => name === done)?.nets[0];
  const place = net === undefined ? net : statements.placeOf(comparisonBehind(netlist, net, cycle));
  return done && place ? { fault: { signal: done, bits: [0], cycle, place } } : undefined;
}

/** The register at the output is about to take the right result. */
function isEarly(netlist: Netlist, { nets, cycle, due, isOutput }: Suspect): boolean {
  const cell = netlist.driverOf(at(nets, 0));
  return Boolean(
    isOutput && cell && isStorage(cell) && netlist.valueOf(netsOf(cell, 'D'), cycle) === due,
  );
}

const earlyDone: Mistake = {
  name: 'It says that it is done one cycle early',
  detail: 'The right result reaches the output only in the next cycle.',
  shown: 'The register at the output is about to take it.',
};

const mostConstants = 4;

/** A line may be right in itself, and wrong through a constant that is set elsewhere. */
export function constantsNote(bench: Bench, place: SourcePlace): string | undefined {
  const all = new Statements(bench).constantsAt(place).slice(0, mostConstants);
  const texts = all.map(
    ([name, { file, line }]) =>
      `\`${name}\` (set in line ${line}${file === place.file ? '' : ` of ${file}`})`,
  );
  return texts.length ? `The line uses ${inWords(texts)}.` : undefined;
}

export function culpritIn(bench: Bench, inspection: Inspection): Culprit | undefined {
  const { verdict, reference, suspected, recording } = inspection;
  const firstWrong = verdict.firstWrong ?? { part: 'state', step: bench.model.rounds - 1 };
  const [netlist, statements] = [new Netlist(bench, recording.attempt), new Statements(bench)];
  const isMiscounted = verdict.mistakes.some(isMiscount);
  const miscount =
    isMiscounted && recording.outcome && wrongCount(netlist, statements, recording.outcome.lastOut);
  if (miscount) return miscount;

  // The walk follows right values, and a share has none.
  if (bench.isMasked) return undefined;
  const start = startOf(netlist, inspection, firstWrong);
  if (!start) return undefined;
  const early = isEarly(netlist, start) && wrongCount(netlist, statements, start.cycle);
  if (early) return { ...early, mistake: earlyDone };
  const right = new RightValues(reference, firstWrong, suspected);
  const sbox = sboxOf(
    bench.model,
    firstWrong.part === 'state' && lastOffer(recording.attempt).decrypt,
  );
  const setting = { netlist, right, sbox };
  const trail = walkBack(setting, start);
  const entry = verdict.mistakes.length
    ? undefined
    : wrongEntry(setting, statements, () => faultOn(setting, trail.suspects));
  if (entry) return entry;

  const { place, wire } = lineOf(setting, statements, trail);
  const written = start.word
    ? { signal: start.word, cycle: start.cycle + 1, bits: wrongBitsOf(setting, start).reverse() }
    : undefined;
  const fault = faultOn(setting, trail.suspects, wire) ?? written;
  const { nets, cycle, due } = at(trail.suspects, trail.suspects.length - 1);
  const [has, wants] = [netlist.valueOf(nets, cycle), due].map(
    (value) => value !== undefined && right.titleOf(value, nets.length),
  );
  const note =
    trail.end === 'misplaced' && has && wants
      ? `In cycle ${cycle} it has ${has} in the place of ${wants}.`
      : undefined;
  const key = entryIn(reference, 'keys', firstWrong.step)?.value;
  const isOfKey = Boolean(key) && trail.suspects.some(({ due }) => due === key);
  // Among single bytes with nothing due, the walk may have gone anywhere.
  if (fault && due === undefined && nets.length < wideBits)
    return {
      fault: { ...fault, place: bench.rtl.driverOf(fault.signal, fault.bits[0] ?? 0) },
      isOnlyDriver: true,
    };
  return fault && { fault: { ...fault, place }, note, isOfKey };
}
