import type { Cipher } from '../../ciphers/cipher';

interface Terms {
  /** What goes into the core, and what comes out. */
  input: string;
  output: string;
  /** Of a field or a row that holds the input. */
  label: string;
}

/** The Lab gives an authenticated cipher only empty messages, so a nonce is all that goes in. */
export const termsOf = ({ aead }: Cipher): Terms =>
  aead
    ? { input: 'nonce', output: 'tag', label: 'Nonce' }
    : { input: 'plaintext', output: 'ciphertext', label: 'Block' };
