import { isSameCipher } from '../ciphers/cipher';
import { type Design, keyLifetimeOf } from './design';

/** A design's area in gate equivalents, if it has been synthesised. */
export type AreaOf = (design: Design) => number | undefined;

/** What sets a design apart, beyond its area and pace. */
const traits = ({ programmable, protection, ports }: Design): unknown[] => [
  Boolean(programmable),
  protection?.against,
  Boolean(ports.stalls),
];

/** In doublings: twice the area counts 1, as do four times the cycles, and each other trait 2. */
function distance(from: Design, to: Design, areaOf: AreaOf): number {
  const doublings = (one: number, other: number): number => Math.abs(Math.log2(one / other));
  const [area, otherArea] = [areaOf(from), areaOf(to)];
  // Where only the candidate's area is unknown, that must not speak for it.
  const inArea = area ? (otherArea ? doublings(area, otherArea) : 4) : 0;
  // The limit of a user's core tells nothing of its pace.
  const inPace = from.built ? 0 : doublings(from.cycles.atMost, to.cycles.atMost) / 2;
  const otherTraits = traits(to);
  const inKind = traits(from).filter((trait, index) => trait !== otherTraits[index]).length;
  return inArea + inPace + 2 * inKind;
}

/** The design of the same cipher that decrypts and is most like this one. Of equals, the smallest. */
export function nearestDecrypting(
  design: Design,
  catalogue: Design[],
  areaOf: AreaOf,
): Design | undefined {
  const size = (each: Design): number => areaOf(each) ?? Number.MAX_VALUE;
  return catalogue
    .filter(
      (each) =>
        each.decrypts &&
        isSameCipher(each.cipher, design.cipher) &&
        !each.protection?.flaw &&
        keyLifetimeOf(each) !== 'fixed',
    )
    .sort(
      (one, other) =>
        distance(design, one, areaOf) - distance(design, other, areaOf) || size(one) - size(other),
    )[0];
}
