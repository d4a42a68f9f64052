import type { Cipher } from '../../../ciphers/cipher';
import type { Design } from '../../../designs/design';
import { InputError } from '../../../lib/errors';
import type { Target } from './hypothesis';
import { aesTarget, giftTarget, presentTarget, rectangleTarget, twineTarget } from './sboxTargets';
import { simonTarget, speckTarget } from './twoWordTargets';

interface Family {
  parts: (cipher: Cipher) => number;
  target: (design: Design, part: number) => Target;
}

/** Hypotheses know the cipher and how the core is built. They never see a key. */
const families: Record<string, Family> = {
  SIMON: {
    parts: ({ blockBits }) => blockBits / 4,
    target: ({ cipher, ports, parameters }, part) => {
      const n = cipher.blockBits / 2;
      const twoRounds = (parameters.RoundsPerCycle ?? parameters.RoundsPerStage) === 2;
      return simonTarget(n, ports.data.width < n ? ports.data.width : 1, twoRounds, part);
    },
  },
  SPECK: {
    parts: ({ blockBits }) => blockBits / 8,
    target: (_, part) => speckTarget(part),
  },
  AES: { parts: () => 16, target: (_, part) => aesTarget(part) },
  PRESENT: { parts: () => 16, target: ({ cipher }, part) => presentTarget(cipher, part) },
  GIFT: { parts: () => 8, target: (_, part) => giftTarget(part) },
  RECTANGLE: {
    parts: () => 16,
    target: ({ cipher, ports, parameters }, part) => {
      const storesKeyed = ports.data.width < cipher.blockBits || parameters.SboxesInRam === 0;
      return rectangleTarget(cipher, storesKeyed, part);
    },
  },
  TWINE: { parts: () => 8, target: ({ cipher }, part) => twineTarget(cipher, part) },
};

/** Into how many parts the first round key is cut: 0 for a cipher without hypotheses. */
export const partCount = (cipher: Cipher): number => families[cipher.family]?.parts(cipher) ?? 0;

export function targetOf(design: Design, part: number): Target {
  const family = families[design.cipher.family];
  if (!family) throw new InputError(`There is no hypothesis for ${design.cipher.family}.`);
  return family.target(design, part);
}
