// Which statement gives a bit its value. Wiring leaves no cell in the netlist, so the text must tell.
import { greatest, group } from 'd3-array';
import type { Flaw } from '../../../netlist/flaw';
import type { Net, YosysModule } from '../../../netlist/yosys';
import type { SourcePlace } from '../problem';
import { placeOfSource } from './places';
import { type BuiltScope, connected, homeOf, signalsOf } from './scopes';
import { lengthOf } from './text/constants';
import { targetsIn } from './text/lists';
import { type Assignment, directionOf } from './text/syntax';
import { placeOf, seek, selectsAt, textOf, type Token } from './text/tokens';

/** A mention of a signal that gives it a value. */
export interface Drive {
  scope: BuiltScope;
  /** The name, and the selects after it. */
  target: Token[];
  assignment?: Assignment;
  /** Or else the output of an instance that it is connected to. */
  port?: string;
}

function pinsOf({ unit, instance }: BuiltScope, direction: string): [string, Token[]][] {
  if (!unit || !instance) return [];
  return connected(instance.pins, unit.ports ?? []).filter(([name]) =>
    signalsOf(unit)
      .get(name)
      ?.some((signal) => directionOf(signal) === direction),
  );
}

export const drivesIn = (scope: BuiltScope): Drive[] => [
  ...scope.block.assignments.flatMap((assignment) =>
    targetsIn(assignment.left).map((target) => ({ scope, target, assignment })),
  ),
  ...scope.inner.flatMap((inner) =>
    pinsOf(inner, 'output').flatMap(([name, value]) =>
      targetsIn(value).map((target) => ({ scope, target, port: inner.prefix + name })),
    ),
  ),
];

const nameOf = ({ target }: Drive): string => target[0]?.text ?? '';

export const pathOf = (drive: Drive): string =>
  homeOf(drive.scope, nameOf(drive)).prefix + nameOf(drive);

/** 1 if its selects take in the bit, 0 if that cannot be told, and -1 if they leave it out. */
function coverage(drive: Drive, indices: number[], bit: number, width: number): number {
  const { constants } = drive.scope;
  const home = homeOf(drive.scope, nameOf(drive));
  const declaration = signalsOf(home.block).get(nameOf(drive))?.at(-1);
  if (!declaration) return 0;
  const wanted = [...indices];
  for (const [left, right] of home.constants.packedBounds(declaration)) {
    width /= lengthOf([left, right]);
    const step = Math.floor(bit / width);
    wanted.push(left < right ? right - step : right + step);
    bit %= width;
  }
  const verdicts = selectsAt(drive.target, 1).map((select, level) => {
    const colon = seek(select, [':', '+:', '-:']);
    const [first, second] = [select.slice(0, colon), select.slice(colon + 1)].map((part) =>
      constants.number(part),
    ) as [number, number];
    const ends: Record<string, number> = {
      ':': second,
      '+:': first + second - 1,
      '-:': first - second + 1,
    };
    const index = wanted[level] ?? NaN;
    const product = (index - first) * (index - (ends[select[colon]?.text ?? ''] ?? first));
    return Number.isNaN(product) ? 0 : product <= 0 ? 1 : -1;
  });
  return Math.min(1, ...verdicts);
}

/** Of a register's assignments, that which does the work counts, rather than a reset or a load. */
function workIn({ assignment, scope, target }: Drive): number {
  if (!assignment) return 5;
  if (assignment.isInitial) return 0;
  const read = assignment.right.flatMap(
    ({ text }) => signalsOf(homeOf(scope, text).block).get(text) ?? [],
  );
  if (!read.length) return scope.constants.evaluate(assignment.right) === 0n ? 1 : 2;
  if (textOf(assignment.right) === textOf(target)) return 1;
  const inner = read.filter((signal) => directionOf(signal) !== 'input');
  return inner.length ? 4 + inner.length / (inner.length + 1) : 3;
}

/** `keys[3]` is word 3 of `keys`. */
function partsOf(signal: string): [path: string, indices: number[]] {
  const [, path = '', word = ''] = /^(.*?)((?:\[-?\d+\])*)$/.exec(signal) ?? [];
  return [path, word.match(/-?\d+/g)?.map(Number) ?? []];
}

const placeOfDrive = ({ target }: Drive): SourcePlace => placeOf(target[0] as Token);

/** Nothing is worked out before the first question. */
export class Drivers {
  private drives?: Map<string, Drive[]>;
  private inputs?: Map<string, { outer: BuiltScope; value: Token[] }>;

  constructor(
    private readonly words: YosysModule,
    private readonly scopes: BuiltScope[],
  ) {}

  /** It follows ports, into the instance that gives a signal or out to what is connected. */
  of(signal: string, bit: number): SourcePlace | undefined {
    return (
      this.find(signal, bit, new Set()) ??
      placeOfSource(this.words.netnames[signal]?.attributes?.src)
    );
  }

  /** The statements that drive its bits against each other, and the name under which they do. */
  conflictOn(signal: string): { name: string; places: SourcePlace[] } {
    const { netnames } = this.words;
    const nets = new Set(netnames[signal]?.bits);
    const aliases = Object.keys(netnames).filter((name) =>
      netnames[name]?.bits.some((net) => nets.has(net)),
    );
    for (const name of [signal, ...aliases]) {
      const rivals = this.rivalsAt(name, (net) => nets.has(net));
      if (rivals.length) return { name, places: rivals.map(placeOfDrive) };
    }
    return { name: signal, places: [] };
  }

  /**
   * Yosys lets a constant win over another driver, and only logs that. This looks for the signal. If
   * there is none to find, the cause may be a counter that the loops of two processes share, which is harmless.
   */
  overruled(): Flaw | undefined {
    const isConstant = (net: Net): boolean => typeof net === 'string';
    const name = Object.keys(this.words.netnames).find(
      (each) => this.rivalsAt(each, isConstant).length,
    );
    if (!name && this.scopes.some(({ block }) => block.counters.length)) return undefined;
    return { kind: 'drivers', signals: name ? [name] : [], sources: [] };
  }

  private rivalsAt(signal: string, counts: (net: Net) => boolean): Drive[] {
    for (const [bit, net] of this.words.netnames[signal]?.bits.entries() ?? []) {
      const sure = (counts(net) ? this.fitting(signal, bit) : []).filter(
        ({ drive, covers }) => covers && !drive.assignment?.isInitial,
      );
      const apart = new Map(sure.map(({ drive }) => [drive.assignment?.process ?? drive, drive]));
      if (apart.size > 1) return [...apart.values()];
    }
    return [];
  }

  /** Whether any statement or instance gives any part of it a value. */
  isAssigned(signal: string): boolean {
    return this.drivesOf(signal).length > 0;
  }

  private drivesOf(path: string): Drive[] {
    this.drives ??= group(this.scopes.flatMap(drivesIn), pathOf);
    return this.drives.get(path) ?? [];
  }

  private fitting(signal: string, bit: number): { drive: Drive; covers: number }[] {
    const [path, indices] = partsOf(signal);
    const { netnames, memories } = this.words;
    const width = netnames[signal]?.bits.length ?? memories?.[path]?.width ?? NaN;
    return this.drivesOf(path)
      .map((drive) => ({ drive, covers: coverage(drive, indices, bit, width) }))
      .filter(({ covers }) => covers >= 0);
  }

  private find(signal: string, bit: number, seen: Set<string>): SourcePlace | undefined {
    if (seen.has(signal)) return undefined;
    seen.add(signal);
    const { netnames } = this.words;
    const through = (other: string): SourcePlace | undefined => {
      const index = netnames[other]?.bits.indexOf(netnames[signal]?.bits[bit] ?? '') ?? -1;
      return index < 0 ? undefined : this.find(other, index, seen);
    };

    this.inputs ??= new Map(
      this.scopes.flatMap((scope) =>
        pinsOf(scope, 'input').map(([name, value]) => [
          scope.prefix + name,
          { outer: scope.outer ?? scope, value },
        ]),
      ),
    );
    const input = this.inputs.get(partsOf(signal)[0]);
    if (input?.value[0]) {
      const { outer, value } = input;
      const [first] = input.value;
      const selects = selectsAt(value, 1);
      // A connection with more to it than a name and its selects is itself the statement.
      if (value.length > selects.reduce((sum, { length }) => sum + length + 2, 1))
        return placeOf(first);
      const other = homeOf(outer, first.text).prefix + first.text;
      return (
        through(other) ??
        through(`${other}[${outer.constants.number(selects[0])}]`) ??
        placeOf(first)
      );
    }

    const fitting = this.fitting(signal, bit);
    // An instance that carries the very net is its source, whatever the selects say.
    for (const { drive } of fitting) {
      const place = drive.port && through(drive.port);
      if (place) return place;
    }
    const best = greatest(fitting, ({ drive, covers }) => 10 * workIn(drive) + covers);
    return best && placeOfDrive(best.drive);
  }
}
