import type { CipherModel } from '../../../ciphers/cipher';
import type { Fit } from '../stages';
import type { Strobe } from './discover/resets';
import type { Protocol } from './language/protocol';

/** A protocol under which a core is, or is meant to be, a cipher. */
export interface Found extends Pick<Fit, 'confirmed' | 'fixedKey' | 'onlyDecrypts' | 'cycles'> {
  cipher: CipherModel;
  protocol: Protocol;
  /** An input that may be meant to turn the core round, at the level at which it gives no known answer. */
  untried?: Strobe;
  /** An input that is named for the direction, but changes nothing. */
  ignored?: string;
  /** Only the widths of its ports speak for it. */
  isHunch?: boolean;
}
