import { readFileSync } from 'node:fs';
import { cipherTitle } from '../ciphers/cipher';
import { designs } from '../designs/catalogue';
import type { Design } from '../designs/design';
import { nearestDecrypting } from '../designs/nearest';
import { areasIn, parseEntries, resultsPath } from '../results/synthesised/results';
import { siteFile } from './site';

/** What to do in place of --decrypt on a core that only encrypts. */
export function decryptAdvice(design: Design): string {
  const gates = parseEntries('gates', readFileSync(siteFile(resultsPath('gates')), 'utf8'));
  const nearest = nearestDecrypting(design, designs, areasIn(gates));
  return nearest
    ? `The nearest design that decrypts is ${nearest.id}.`
    : `No core for ${cipherTitle(design.cipher)} decrypts, but --mode ctr works both ways on any core.`;
}
