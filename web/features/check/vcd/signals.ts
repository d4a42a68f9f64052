// A dump as signals with a value in each clock cycle.
import { bisectLeft, bisectRight, groups, least } from 'd3-array';
import { at } from '../../../lib/arrays';
import { field } from '../../../lib/bits';
import type { Place } from '../match/series';
import type { Level } from './changes';
import { type Timeline, timelineOf, timeOf } from './clock';
import type { Variable } from './declarations';
import type { Dump } from './dump';
import { answerName, benchScope, plainName, roleNames } from './names';

/** Values, each from its cycle until the next. One with an unknown bit is missing. */
export interface Trace {
  cycles: number[];
  values: (bigint | undefined)[];
}

export const emptyTrace = (): Trace => ({ cycles: [], values: [] });

export function extend({ cycles, values }: Trace, cycle: number, value?: bigint): void {
  if (values.length && values[values.length - 1] === value) return;
  cycles.push(cycle);
  values.push(value);
}

export const valueIn = ({ cycles, values }: Trace, cycle: number): bigint | undefined =>
  values[bisectRight(cycles, cycle) - 1];

/** A way to read a value from a dump: a signal, a part of one, or several together. */
export interface View {
  kind: 'whole' | 'reordered' | 'slice' | 'joined' | 'gathered' | 'shifted';
  name: string;
  bits: number;
  /** The signal's plain names. */
  label: string;
  /** Of its outermost scope. */
  depth: number;
  /** The declared indices of its leftmost and rightmost bits. */
  ends: Variable['ends'];
  /** Which order of beats a stream is read in. A core keeps to one on all its ports. */
  layout?: number;
  read: (window: Window) => Trace;
}

/** The cycle after the last in which a view shows a value of its trace. A transfer is over at once. */
export const endOf = (window: Window, view: View, index: number): number => {
  const { cycles } = window.trace(view);
  return view.kind === 'gathered' ? at(cycles, index) + 1 : (cycles[index + 1] ?? window.to);
};

/** A net, under its name in the outermost scope and under all the others. */
export interface Signal extends View {
  aliases: Variable[];
}

export const isNamed = ({ label }: View, role: keyof typeof roleNames): boolean =>
  roleNames[role].test(label);

const pathOf = ({ scope, name }: Variable): string => (scope ? `${scope}.${name}` : name);

const labelOf = (aliases: Variable[]): string =>
  [...new Set(aliases.map(({ name }) => plainName(name)))].join(', ');

const hasRole = (label: string): boolean =>
  Object.values(roleNames).some((role) => role.test(label));

function signalOf(aliases: Variable[]): Signal {
  const depthOf = ({ scope }: Variable): number => scope.split('.').length;
  const outermost = least(aliases, depthOf) as Variable;
  const { bits, ends } = outermost;
  // What is the output of one module is the input of the next, so inner names count only for want of an outer one.
  const own = labelOf(aliases.filter((alias) => depthOf(alias) === depthOf(outermost)));
  const signal: Signal = {
    kind: 'whole',
    name: pathOf(outermost),
    label: hasRole(own) ? own : labelOf(aliases),
    depth: depthOf(outermost),
    bits,
    ends,
    aliases,
    read: (window) => window.bitsOf(signal, 0, bits),
  };
  return signal;
}

export class Signals {
  readonly all: Signal[];
  readonly timeline: Timeline;
  readonly cycles: number;

  constructor(readonly dump: Dump) {
    const own = dump.variables.filter(({ name }) => !answerName.test(plainName(name)));
    const inCore = own.filter(({ module }) => !benchScope.test(module));
    const nets = groups(inCore.length ? inCore : own, (each) =>
      each.parts.length > 1 ? each : each.parts[0],
    );
    this.all = nets.map(([, aliases]) => signalOf(aliases));
    this.timeline = timelineOf(dump);
    this.cycles = this.timeline.starts.length;
  }

  placeOf(cycle: number): Place {
    const { clock, starts } = this.timeline;
    return { ...timeOf(starts[cycle] ?? 0, this.dump.timescale), ...(clock && { cycle }) };
  }

  /** The cycle that lies so many changes before another. */
  cycleBefore(cycle: number, changes: number): number {
    const { changesBefore } = this.dump;
    const { cycleOfStep } = this.timeline;
    const before = changesBefore[bisectLeft(cycleOfStep, cycle)] ?? 0;
    return Math.min(cycle, cycleOfStep[bisectLeft(changesBefore, before - changes)] ?? 0);
  }

  /** From a cycle on, for as long as it takes the dump to make so many changes. */
  windowFrom(from: number, changes: number): Window {
    const { changesBefore } = this.dump;
    const { cycleOfStep } = this.timeline;
    const before = changesBefore[bisectLeft(cycleOfStep, from)] ?? 0;
    const last = cycleOfStep[bisectRight(changesBefore, before + changes)] ?? this.cycles;
    return new Window(this, from, Math.min(this.cycles, last + 1));
  }
}

interface Levels {
  cycles: number[];
  levels: Level[];
}

/** Cycles `from` up to `to` of a dump. It unpacks a signal when it is first asked for. */
export class Window {
  private readonly traces = new Map<View, Trace>();
  private readonly unpacked = new Map<Signal, Levels>();

  constructor(
    readonly signals: Signals,
    readonly from: number,
    readonly to: number,
  ) {}

  trace(view: View): Trace {
    let trace = this.traces.get(view);
    if (!trace) this.traces.set(view, (trace = view.read(this)));
    return trace;
  }

  bitsOf(signal: Signal, offset: number, bits: number): Trace {
    const { cycles, levels } = this.unpacked.get(signal) ?? this.unpack(signal);
    // Only a signal that is cut up is worth keeping twice.
    if (bits < signal.bits) this.unpacked.set(signal, { cycles, levels });
    const trace = emptyTrace();
    levels.forEach(({ value, unknown }, index) => {
      const isKnown = !unknown || !field(unknown, offset, bits);
      extend(trace, at(cycles, index), isKnown ? field(value, offset, bits) : undefined);
    });
    return trace;
  }

  private unpack({ aliases }: Signal): Levels {
    const { parts } = at(aliases, 0);
    const changes: { cycle: number; bit: bigint; level: Level }[] = [];
    const unpacked: Levels = { cycles: [], levels: [] };
    parts.forEach((part, place) => {
      const bit = 1n << BigInt(parts.length - 1 - place);
      part.eachCycle(this.signals.timeline.cycleOfStep, [this.from, this.to], (cycle, level) => {
        if (parts.length > 1) return void changes.push({ cycle, bit, level });
        unpacked.cycles.push(cycle);
        unpacked.levels.push(level);
      });
    });

    let [value, unknown] = [0n, -1n];
    for (const { cycle, bit, level } of changes.sort((one, other) => one.cycle - other.cycle)) {
      value = level.value ? value | bit : value & ~bit;
      unknown = level.unknown ? unknown | bit : unknown & ~bit;
      if (unpacked.cycles.at(-1) !== cycle) unpacked.cycles.push(cycle);
      unpacked.levels[unpacked.cycles.length - 1] = { value, unknown };
    }
    return unpacked;
  }
}
