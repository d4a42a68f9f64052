// The live values of a sketch. They read only the signals that its page shows.
import type { Frame } from '../../../engine/samples';
import type { SignalTable } from '../../../engine/signals';
import { range } from '../../../lib/arrays';
import { type Literal, nodeOf } from '../../../netlist/graph';
import type { Content } from '../../../ui/diagrams/lettering';
import type { Live } from '../../../ui/diagrams/model';
import { formatValue, valueLength } from '../../../ui/values';
import type { Outlet, Step } from './sketch';

/** Stands before a value that was worked out here, and not simulated. */
export const derivedMark = '=';

const digitsInLine = 20;
/** The level beside 0 and 1. */
const unknown = 2;

export class Readings {
  private readonly levels: Uint8Array;
  private settled?: { frame: Frame; sample: number };

  constructor(
    readonly signals: SignalTable,
    private readonly steps: Step[],
  ) {
    this.levels = new Uint8Array(steps.length + 1);
  }

  private level(literal: Literal): number {
    const level = this.levels[nodeOf(literal)] ?? 0;
    return level === unknown ? level : level ^ (literal & 1);
  }

  private settle(frame: Frame): void {
    if (this.settled?.frame === frame && this.settled.sample === frame.sample) return;
    this.settled = { frame, sample: frame.sample };
    const digits = new Map<string, string>();
    this.steps.forEach((step, index) => {
      if (step === 'x') {
        this.levels[index + 1] = unknown;
      } else if ('signal' in step) {
        if (!digits.has(step.signal)) digits.set(step.signal, frame.value(step.signal).toString(2));
        this.levels[index + 1] = Number(digits.get(step.signal)?.at(-1 - step.bit) === '1');
      } else {
        const [a, b] = [this.level(step.a), this.level(step.b)];
        const known = Math.max(a, b) < unknown || (!step.xor && !(a && b));
        this.levels[index + 1] = !known ? unknown : step.xor ? a ^ b : a & b;
      }
    });
  }

  isHigh(literal: Literal): Live<boolean> {
    return ({ frame }) => {
      this.settle(frame);
      return this.level(literal) === 1;
    };
  }

  /** Whether it takes logic to get this value from the simulated signals. */
  private isDerived(value: Outlet['value']): boolean {
    const isGate = (step?: Step): boolean => typeof step === 'object' && !('signal' in step);
    const isWorkedOut = (literal: Literal): boolean =>
      nodeOf(literal) > 0 && (Boolean(literal & 1) || isGate(this.steps[nodeOf(literal) - 1]));
    return typeof value === 'object' && value.some(isWorkedOut);
  }

  /** An outlet's value, in lines that keep their length. */
  lines({ value, role, bits, signal }: Outlet): Content[] {
    const shape = typeof value === 'string' ? this.signals.get(value) : { bits };
    if (!value || !shape) return [];
    const total = valueLength(shape, role);
    const read = (frame: Frame): string => {
      if (typeof value === 'string') return formatValue(frame.value(value), shape, role);
      this.settle(frame);
      const digits = value.reduce((higher, literal) => this.level(literal) + higher, '');
      return digits.includes(String(unknown))
        ? 'x'.repeat(total)
        : formatValue(BigInt(`0b${digits}`), shape, role);
    };
    const count = 'states' in shape && shape.states ? 1 : Math.ceil(total / digitsInLine);
    const length = Math.ceil(total / count);
    const mark = this.isDerived(value) ? derivedMark : '';
    return range(count).map((line) => ({
      length: mark.length + length,
      text: ({ frame }) => mark + read(frame).slice(line * length, (line + 1) * length),
      signal: role === 'control' ? undefined : signal,
    }));
  }
}
