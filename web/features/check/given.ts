import type { CipherModel } from '../../ciphers/cipher';

/** What is known of a file besides its contents. */
export interface Given {
  /** The user says that it is of one of these. */
  ciphers?: CipherModel[];
  /** A key to try, for a core that has it in ROM. */
  keyFor?: (cipher: CipherModel) => bigint | undefined;
}
