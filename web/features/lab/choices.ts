// Which ciphers and designs each experiment offers.
import { greatest, groups, least, sort } from 'd3-array';
import { type Cipher, cipherTitle } from '../../ciphers/cipher';
import { designs as catalogue } from '../../designs/catalogue';
import { type Design, designTitle } from '../../designs/design';
import { allDesigns } from '../../designs/registry';
import { at } from '../../lib/arrays';
import { partCount } from './leakage/targets';

export const cipherDesigns = (): Design[] => allDesigns().filter((design) => !design.component);

export const blockCipherDesigns = (): Design[] =>
  cipherDesigns().filter(({ cipher }) => !cipher.aead);

/** It compares ciphers, not cores, and it needs round probes, which the catalogue's cores all have. */
export const avalancheDesigns = catalogue.filter((design) => !design.component);

/** A user's core stands beside them by its id, since it may not be the cipher that it should. */
export const builtDesigns = (): Design[] => allDesigns().filter(({ built }) => built);

export const avalancheDesign = (name: string): Design =>
  builtDesigns().find(({ id }) => id === name) ?? plainestDesign(name);

export const avalancheTitle = (design: Design): string =>
  design.built ? designTitle(design) : cipherTitle(design.cipher);

export const leakageDesigns = (): Design[] =>
  cipherDesigns().filter(({ cipher }) => partCount(cipher) > 0);

export const designsOf = (name: string): Design[] =>
  cipherDesigns().filter(({ cipher }) => cipher.name === name);

/** What a choice of cipher leads to: the catalogue's designs, unless it has none. */
function usualDesignsOf(name: string): Design[] {
  const shipped = designsOf(name).filter((design) => catalogue.includes(design));
  return shipped.length ? shipped : designsOf(name);
}

/** Families in the catalogue's order, and sizes from the smallest. */
export const ciphersOf = (offered: Design[]): Cipher[] =>
  groups(offered, ({ cipher }) => cipher.family).flatMap(([, family]) =>
    sort(
      new Map(family.map(({ cipher }) => [cipher.name, cipher])).values(),
      (cipher) => cipher.blockBits,
      (cipher) => cipher.keyBits,
    ),
  );

/** The design of a cipher that is nearest to one round in each cycle, and takes any key. */
export function plainestDesign(name: string): Design {
  const usual = usualDesignsOf(name);
  const keyed = usual.filter(({ ports }) => ports.keyLifetime !== 'fixed');
  const distance = ({ cycles, cipher, ports }: Design): number =>
    Math.abs(cycles.atMost - cipher.rounds - 1) + (ports.keyLifetime === 'resent' ? 0 : 5);
  return least(keyed, distance) ?? at(usual, 0);
}

/** A cipher's most serial core, its plainest and its full pipeline, as far as it has them. */
export function contrastingDesigns(name: string): Design[] {
  const hardware = usualDesignsOf(name).filter(({ programmable }) => !programmable);
  const serial = greatest(
    // The cycles of a core that decrypts may be those of its key's way forwards, and not of its rounds.
    hardware.filter(
      ({ cycles, cipher, decrypts }) => !decrypts && cycles.atMost > 3 * cipher.rounds,
    ),
    ({ cycles }) => cycles.atMost,
  );
  const pipeline = hardware.find(
    ({ cycles, ports }) => cycles.atMost === 1 && ports.keyLifetime === 'kept',
  );
  return [...new Set([serial, plainestDesign(name), pipeline])].filter((design) => !!design);
}
