// From the end of a walk to a line of the source, and the signal that it drives.
import { sort } from 'd3-array';
import { at } from '../../../../lib/arrays';
import { isStorage } from '../../../../netlist/storage';
import { type Net, netsOf } from '../../../../netlist/yosys';
import type { SourcePlace } from '../../problem';
import { isChoice, type NamedNets, type Netlist } from './netlist';
import type { Statements } from './statements';
import { isRightWord, type Setting, type Suspect, wrongBitsOf } from './suspect';
import { type Trail, walkBack } from './walk';

/** A wire that has some of a suspect's nets in their order. Its bit `shift` is the suspect's bit 0. */
export interface Carrier extends NamedNets {
  shift: number;
  overlap: number;
  /** It lies in the suspect, or the suspect in it. */
  isExact: boolean;
}

/** Those that have most of the suspect's nets, or that lie in it with most of theirs. The closest come first. */
export function carriersOf(netlist: Netlist, { nets }: Suspect, bit: number): Carrier[] {
  const net = nets[bit] ?? '0';
  const all = netlist.carriersOf(net).flatMap((wire) => {
    const shift = wire.nets.indexOf(net) - bit;
    const overlap = nets.filter((each, index) => wire.nets[index + shift] === each).length;
    const most = Math.min(nets.length, wire.nets.length);
    return overlap > 0.75 * most ? { ...wire, shift, overlap, isExact: overlap === most } : [];
  });
  return sort(
    all,
    ({ overlap }) => -overlap,
    ({ nets: own }) => own.length,
    ({ isSource }) => !isSource,
    ({ name }) => -name.split('.').length,
  );
}

export interface Line {
  place?: SourcePlace;
  /** The wire that the line drives, where several have the same nets. */
  wire?: string;
}

const namesOf = (netlist: Netlist, net: Net): string[] =>
  netlist.carriersOf(net).map(({ name }) => name);

/** The statement that wires a suspect from right values, if a named wire has it. */
function wiringOf(
  setting: Setting,
  statements: Statements,
  suspect: Suspect,
  bit: number,
): Line | undefined {
  const { netlist } = setting;
  const { nets, cycle, reader } = suspect;
  const isRight = (own: Net[]): boolean => isRightWord(setting, own, cycle);
  const literal = netlist.literalOf(at(nets, bit));
  const sources = netlist.wires
    .filter(
      (wire) => wire.nets.some((net) => netlist.literalOf(net) === literal) && isRight(wire.nets),
    )
    .map(({ name }) => name);
  const wired = carriersOf(netlist, suspect, bit).filter(
    (wire) =>
      !wire.isSource &&
      (wire.isExact || wire.nets.length >= nets.length) &&
      (!isRight(wire.nets) || String(wire.nets) === String(nets)),
  );
  // Two wires are one net if a rotation has the amount of another. The reader's text tells them apart.
  const distance = ({ name }: Carrier): number => {
    const place = reader ? statements.mentionIn(reader.cell, name) : -1;
    return place < 0 ? Infinity : reader?.pin === 'A' ? place : -place;
  };
  for (const { name, shift } of isRight(nets) ? sort(wired, distance) : wired) {
    const place = statements.driverReading(name, bit + shift, sources);
    if (place) return { wire: name, place };
  }
  return undefined;
}

/** The assignment that hands the last suspect to a register, or through multiplexers to a wire. */
function assignmentOf(
  setting: Setting,
  statements: Statements,
  suspects: Suspect[],
  bit: number,
): Line {
  const { netlist } = setting;
  const { nets, reader } = at(suspects, suspects.length - 1);
  const sources = namesOf(netlist, at(nets, bit));
  for (const suspect of suspects.toReversed().slice(1)) {
    const wires = carriersOf(netlist, suspect, bit).filter(({ isExact }) => isExact);
    const ways = [
      ({ name, shift }: Carrier) => statements.driverReading(name, bit + shift, sources),
      ({ name, shift }: Carrier) =>
        reader && statements.driverUnder(name, bit + shift, reader.cell),
      ({ name, shift }: Carrier) => statements.drivers(name, bit + shift)[0],
    ];
    const [line] = ways
      .flatMap((way) => wires.map((wire) => ({ wire: wire.name, place: way(wire) })))
      .filter(({ place }) => place);
    if (line) return line;
  }
  return {};
}

/** The nearest line that reads or gives the value. Yosys keeps no place for some cells. */
function nearestLine(setting: Setting, statements: Statements, { suspects, end }: Trail): Line {
  for (const [index, suspect] of [...suspects.entries()].reverse()) {
    const { reader } = suspect;
    const bit = wrongBitsOf(setting, suspect)[0] ?? 0;
    if (!reader && end === 'cell' && index === suspects.length - 1) {
      const [own] = carriersOf(setting.netlist, suspect, bit).filter(({ isSource }) => isSource);
      if (own) return { wire: own.name, place: statements.drivers(own.name, bit + own.shift)[0] };
    }
    const isPassed = reader && (isChoice(reader.cell) || isStorage(reader.cell));
    const place = isPassed ? undefined : statements.placeOf(reader?.cell);
    // An operand on the right ends where the cell's text does.
    if (place)
      return {
        place:
          reader?.pin === 'B' && place.end && place.end.line > place.line
            ? { file: place.file, line: place.end.line }
            : place,
      };

    const isMadeHere = end !== 'misplaced' && !isRightWord(setting, suspect.nets, suspect.cycle);
    const wire = carriersOf(setting.netlist, suspect, bit).find(
      ({ isExact, isSource, nets }) =>
        isExact && !isSource && !isRightWord(setting, nets, suspect.cycle),
    );
    const own = isMadeHere && wire && statements.drivers(wire.name, bit + wire.shift)[0];
    if (own) return { wire: wire.name, place: own };
    if (isPassed) return assignmentOf(setting, statements, suspects.slice(0, index + 1), bit);
    // The port of a memory has no place, but what it writes may.
    const isWritten = reader?.cell.type.startsWith('$memwr');
    const [maker] = (isWritten ? suspects.slice(index) : []).flatMap(
      (each) =>
        statements.placeOf(
          setting.netlist.driverOf(at(each.nets, wrongBitsOf(setting, each)[0] ?? 0)),
        ) ?? [],
    );
    if (maker) return { place: maker };
  }
  return {};
}

export function lineOf(setting: Setting, statements: Statements, trail: Trail): Line {
  const { netlist } = setting;
  const { suspects, end, bit } = trail;
  const last = at(suspects, suspects.length - 1);
  const driver = netlist.driverOf(at(last.nets, bit));
  const isPicked = end === 'misplaced' && /^\$(memrd|bmux|shiftx)/.test(driver?.type ?? '');
  const isMade = end === 'cell' && driver && !isStorage(driver);
  const place = isMade || isPicked ? statements.placeOf(driver) : undefined;
  if (place) return { place };

  // A register that is about to take the value which is due is one cycle late.
  const isOperand = last.reader && !isChoice(last.reader.cell) && !isStorage(last.reader.cell);
  if (
    end === 'misplaced' &&
    isOperand &&
    driver &&
    isStorage(driver) &&
    netlist.valueOf(netsOf(driver, 'D'), last.cycle) === last.due
  ) {
    const loading = walkBack(setting, { nets: last.nets, cycle: last.cycle + 1, due: ~last.due });
    // Where the new value has a name, the reader could have used that.
    const source = at(loading.suspects, loading.suspects.length - 1);
    const isNamed = carriersOf(netlist, source, loading.bit).some(
      ({ isExact, isSource }) => isExact && !isSource,
    );
    if (!isNamed) return assignmentOf(setting, statements, loading.suspects, loading.bit);
  }
  return (
    (end === 'wired' && wiringOf(setting, statements, last, bit)) ||
    nearestLine(setting, statements, trail)
  );
}
