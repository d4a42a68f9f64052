import type { Bits } from './graph';

/** A `memory` or a `rom` is one word of it. Logic writes the first, and only a loader the second. */
export type SignalKind = 'wire' | 'clock' | 'register' | 'memory' | 'rom';

/** What a signal is, in any engine. */
export interface WireTraits {
  /** Its path below the top module: `g_key[0].g_stored.k_q`, `key_ram_q[7]`. */
  name: string;
  kind: SignalKind;
  /** Of its own module, which need not be the top. */
  port?: 'input' | 'output';
  /** It is there for the viewer alone, and is no part of the hardware. */
  teaching?: boolean;
  /** The names of an enum's values. */
  states?: Record<number, string>;
}

/** A signal of a circuit. */
export interface Wire extends WireTraits {
  bits: Bits;
  /** Its flip-flops, if an asynchronous reset or a latch's enable stands between them and `bits`. */
  stored?: Bits;
}
