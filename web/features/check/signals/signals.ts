// Signals with a value in each clock cycle.
import { bisectRight, least } from 'd3-array';
import { at } from '../../../lib/arrays';
import { field } from '../../../lib/bits';
import type { Place } from '../match/series';
import { plainName, roleNames } from './names';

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

/** One of a net's names. */
export interface Alias {
  scope: string;
  name: string;
  bits: number;
  /** The indices of its leftmost and rightmost bits, as declared. */
  ends: [left: number, right: number];
}

/** A way to read a value: a signal, a part of one, or several together. */
export interface View {
  kind: 'whole' | 'reordered' | 'slice' | 'joined' | 'gathered' | 'shifted';
  name: string;
  bits: number;
  /** The signal's plain names. */
  label: string;
  /** Of its outermost scope. */
  depth: number;
  /** The declared indices of its leftmost and rightmost bits. */
  ends: Alias['ends'];
  /** Which order of beats a stream is read in. A core keeps to one on all its ports. */
  layout?: number;
  /** Of a slice or of several signals: where its bits come from, the lowest first. */
  parts?: { of: View; offset: number; bits: number }[];
  read: (window: Window) => Trace;
}

/** The cycle after the last in which a view shows a value of its trace. A transfer is over at once. */
export const endOf = (window: Window, view: View, index: number): number => {
  const { cycles } = window.trace(view);
  return view.kind === 'gathered' ? at(cycles, index) + 1 : (cycles[index + 1] ?? window.to);
};

/** A net, under its name in the outermost scope and under all the others. */
export interface Signal extends View {
  aliases: Alias[];
}

export const isNamed = ({ label }: View, role: keyof typeof roleNames): boolean =>
  roleNames[role].test(label);

const pathOf = ({ scope, name }: Alias): string => (scope ? `${scope}.${name}` : name);

const labelOf = (aliases: Alias[]): string =>
  [...new Set(aliases.map(({ name }) => plainName(name)))].join(', ');

const hasRole = (label: string): boolean =>
  Object.values(roleNames).some((role) => role.test(label));

export function signalOf(aliases: Alias[]): Signal {
  const depthOf = ({ scope }: Alias): number => (scope ? scope.split('.').length : 0);
  const outermost = least(aliases, depthOf) as Alias;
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

/** A dump, or a recorded run of a core. */
export interface Signals {
  readonly all: Signal[];
  readonly cycles: number;
  /** The cycles after which values are missing. */
  readonly gaps: number[];
  placeOf(cycle: number): Place;
  levelsOf(signal: Signal, from: number, to: number): Levels;
}

/** The bits of a value, and which of them are neither 0 nor 1. Those read as 0. */
export interface Level {
  value: bigint;
  unknown: bigint;
}

/** Each level holds from its cycle until the next. */
export interface Levels {
  cycles: number[];
  levels: Level[];
}

/** Cycles `from` up to `to` of some signals. It unpacks a signal when it is first asked for. */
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
    const { cycles, levels } =
      this.unpacked.get(signal) ?? this.signals.levelsOf(signal, this.from, this.to);
    // Only a signal that is cut up is worth keeping twice.
    if (bits < signal.bits) this.unpacked.set(signal, { cycles, levels });
    const trace = emptyTrace();
    levels.forEach(({ value, unknown }, index) => {
      const isKnown = !unknown || !field(unknown, offset, bits);
      extend(trace, at(cycles, index), isKnown ? field(value, offset, bits) : undefined);
    });
    return trace;
  }
}
