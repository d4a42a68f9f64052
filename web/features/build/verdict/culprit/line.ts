// From the end of a walk to a line of the source, and the signal that it drives.
import { sort } from 'd3-array';
import { at } from '../../../../lib/arrays';
import { isStorage } from '../../../../netlist/storage';
import { type Net, netsOf } from '../../../../netlist/yosys';
import type { SourcePlace } from '../../problem';
import { isChoice, type NamedNets, type Netlist } from './netlist';
import type { RightValues } from './rightValues';
import type { Statements } from './statements';
import type { Suspect, Trail } from './walk';

export interface Setting {
  netlist: Netlist;
  right: RightValues;
  statements: Statements;
}

/** A wire that has some of a suspect's nets in their order. Its bit `shift` is the suspect's bit 0. */
export interface Carrier extends NamedNets {
  shift: number;
  overlap: number;
}

/** Those that have most of the suspect's nets, or that lie in it with most of theirs. The closest come first. */
export function carriersOf(netlist: Netlist, { nets }: Suspect, bit: number): Carrier[] {
  const net = at(nets, bit);
  const all = netlist.carriersOf(net).map((wire) => {
    const shift = wire.nets.indexOf(net) - bit;
    return {
      ...wire,
      shift,
      overlap: nets.filter((each, index) => wire.nets[index + shift] === each).length,
    };
  });
  return sort(
    all.filter(({ overlap, nets: own }) => overlap > 0.75 * Math.min(nets.length, own.length)),
    ({ overlap }) => -overlap,
    ({ nets: own }) => own.length,
    ({ isSource }) => !isSource,
    ({ name }) => -name.split('.').length,
  );
}

/** The statement that wires a suspect from right values, if a named wire has it. */
function wiringOf(
  { netlist, right, statements }: Setting,
  suspect: Suspect,
  bit: number,
): [Carrier, SourcePlace] | undefined {
  const { nets, cycle, reader } = suspect;
  const isRight = (own: Net[]): boolean =>
    Boolean(right.spotOf(netlist.valueOf(own, cycle), own.length));
  const literal = netlist.literalOf(at(nets, bit));
  const sources = netlist.wires.filter(
    (wire) => wire.nets.some((net) => netlist.literalOf(net) === literal) && isRight(wire.nets),
  );
  const wired = carriersOf(netlist, suspect, bit).filter(
    (wire) => !wire.isSource && (!isRight(wire.nets) || String(wire.nets) === String(nets)),
  );
  // Two wires are one net if a rotation has the amount of another. The reader's text tells them apart.
  const distance = ({ name }: Carrier): number => {
    const place = reader ? statements.mentionIn(reader.cell, name) : -1;
    return place < 0 ? Infinity : reader?.pin === 'A' ? place : -place;
  };
  for (const wire of isRight(nets) ? sort(wired, distance) : wired) {
    const place = statements.driverReading(
      wire.name,
      bit + wire.shift,
      sources.map(({ name }) => name),
    );
    if (place) return [wire, place];
  }
  return undefined;
}

/** The assignment that hands the last suspect to a register, or through multiplexers to a wire. */
function assignmentOf(
  { netlist, statements }: Setting,
  { suspects, bit }: Trail,
): SourcePlace | undefined {
  const last = at(suspects, suspects.length - 1);
  const sources = netlist.carriersOf(at(last.nets, bit)).map(({ name }) => name);
  for (const suspect of suspects.toReversed().slice(1)) {
    const wires = carriersOf(netlist, suspect, Math.min(bit, suspect.nets.length - 1));
    for (const { name, shift } of wires) {
      const place =
        statements.driverReading(name, bit + shift, sources) ??
        (last.reader && statements.driverUnder(name, bit + shift, last.reader.cell));
      if (place) return place;
    }
    if (wires[0]) return statements.drivers(wires[0].name, bit + wires[0].shift)[0];
  }
  return undefined;
}

/** The nearest cell that has a place. An operand on the right ends where the cell's text does. */
function readerOf({ netlist, statements }: Setting, { suspects }: Trail): SourcePlace | undefined {
  for (const { reader, nets } of suspects.toReversed()) {
    const cell = reader?.cell ?? netlist.driverOf(at(nets, 0));
    const place = statements.placeOf(cell);
    if (!place) continue;
    const { file, line, end } = place;
    return reader?.pin === 'B' && end && end.line > line ? { file, line: end.line } : place;
  }
  return undefined;
}

export function lineOf(setting: Setting, trail: Trail): { place?: SourcePlace; wire?: Carrier } {
  const { netlist, statements } = setting;
  const { suspects, end, bit } = trail;
  const last = at(suspects, suspects.length - 1);
  const driver = netlist.driverOf(at(last.nets, bit));
  if (end === 'cell') return { place: statements.placeOf(driver) ?? readerOf(setting, trail) };

  if (end === 'misplaced' && driver && last.reader) {
    const [wire] = carriersOf(netlist, last, bit);
    const isLate =
      isStorage(driver) && netlist.valueOf(netsOf(driver, 'D'), last.cycle) === last.due;
    if (isLate && wire) {
      const behind = [...netlist.coneOf(netsOf(driver, 'D'), last.cycle)].flatMap((cell) =>
        isChoice(cell) ? netlist.chosenBy(cell, last.cycle).slice(0, 1) : [],
      );
      const sources = behind.flatMap((net) => netlist.carriersOf(net).map(({ name }) => name));
      const index = bit + wire.shift;
      return {
        wire,
        place:
          statements.driverReading(wire.name, index, sources) ??
          statements.drivers(wire.name, index)[0],
      };
    }
    if (/^\$(memrd|bmux|shiftx)/.test(driver.type)) return { place: statements.placeOf(driver) };
  }
  const [wire, place] = (end === 'wired' && wiringOf(setting, last, bit)) || [];
  if (place) return { wire, place };
  const reader = last.reader?.cell;
  const isAssigned = !reader || isChoice(reader) || isStorage(reader);
  return {
    place: (isAssigned ? assignmentOf(setting, trail) : undefined) ?? readerOf(setting, trail),
  };
}
