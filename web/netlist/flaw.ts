import { InputError } from '../lib/errors';

/** Something in a netlist that its author is unlikely to have meant. */
export interface Flaw {
  /** The first two can still be run. `clock` is a second clock, or one that logic makes. */
  kind: 'latch' | 'undriven' | 'loop' | 'drivers' | 'clock' | 'inout' | 'cell' | 'size';
  /** The signals that it concerns, where they have names. */
  signals: string[];
  /** Yosys's `src` attributes of the cells or wires at fault. */
  sources: string[];
  /** The type of a cell that cannot be run, or the limit that was passed. */
  detail?: string;
}

/** Thrown for a flaw with which a netlist cannot be run. */
export class FlawError extends InputError {
  constructor(readonly flaw: Flaw) {
    super(`The netlist cannot be run: ${[flaw.kind, flaw.detail, ...flaw.signals].join(' ')}`);
  }
}
