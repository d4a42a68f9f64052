import type { CipherModel } from '../../../ciphers/cipher';
import type { Protocol } from './language/protocol';
import type { Fit } from '../stages';

/** A protocol under which a core is, or is meant to be, a cipher. */
export interface Found extends Pick<Fit, 'confirmed' | 'fixedKey' | 'onlyDecrypts' | 'cycles'> {
  cipher: CipherModel;
  protocol: Protocol;
}
