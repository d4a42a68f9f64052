/** A block to step through. */
export interface Case {
  key: bigint;
  /** The last one is the one in question. Those before it are there if it needs them to go wrong. */
  blocks: bigint[];
  /** For each block, if they are not all `key`. */
  keys?: bigint[];
  /** The idle cycles before each block. */
  gaps?: number[];
  decrypt: boolean;
  /** Registers that must hold this at power-up. */
  powerUp?: Record<string, bigint>;
}
