import { reportMissingCode } from '../lib/site/download';
import { type Cipher, isSameCipher, type CipherModel } from './cipher';
import { simon64_128 } from './simon';

/** `modelOf` for code of the first screen, which must not wait for other ciphers than its own. */
export async function loadModel(cipher: Cipher): Promise<CipherModel> {
  if (isSameCipher(cipher, simon64_128)) return simon64_128;
  return (await import('./models').catch(reportMissingCode)).modelOf(cipher);
}
