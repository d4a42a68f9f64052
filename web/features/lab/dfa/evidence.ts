// All that the analysis sees, and what it makes of it.
import type { Cipher } from '../../../ciphers/cipher';

export interface KnownPair {
  plaintext: bigint;
  ciphertext: bigint;
}

/** One block, encrypted without a fault and with one. `faulty` is absent if no result came. */
export interface FaultyPair {
  plaintext: bigint;
  right: bigint;
  faulty?: bigint;
}

export interface Evidence {
  cipher: Cipher;
  known: KnownPair;
  faults: FaultyPair[];
}

/** `known` has a 1 for each bit of `value` on which all candidates agree. */
export interface RoundKey {
  known: bigint;
  value: bigint;
}

/** How things stand after one more fault. */
export interface Finding {
  /**
   * `silent` gave no result or the right one. `unusable` has no pattern that the analysis can read, as
   * far as it has undone the rounds. `misleading` seemed usable, but contradicts the confirmed key.
   */
  use: 'silent' | 'unusable' | 'usable' | 'misleading';
  /** The base-2 logarithm of the number of keys that fit the most faults. */
  bitsLeft: number;
  /** For the fault that gave the key: `bitsLeft` before the candidates were tried on the known pair. */
  searched?: number;
  /** The last round key comes first. */
  roundKeys: RoundKey[];
}

/** The parts that are still open in a round key. That of the last round has depth 0. */
export interface Sought {
  depth: number;
  parts: number[];
}

export interface Analysis {
  /** One for each fault, up to that which gave the key. */
  findings: Finding[];
  /** It encrypts the known plaintext to the known ciphertext. */
  key?: bigint;
  sought?: Sought;
}

export const dfaFamilies = ['SIMON', 'PRESENT', 'GIFT', 'AES'];

export const hasDfa = ({ family, rounds }: Cipher): boolean =>
  dfaFamilies.includes(family) && rounds > 1;

/** In one campaign or file. */
export const mostFaults = 5000;

/** Once no more than 2 ** this keys are left, each is tried on the known pair. */
export const searchedBits = 8;
