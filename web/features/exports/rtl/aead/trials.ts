// The messages of a test bench for a core with labelled blocks.
import { bytesOfLabel, framesOf, kindOfLabel, rateBytes } from '../../../../ciphers/bytes/frames';
import type { CipherModel, LabelledBlock } from '../../../../ciphers/cipher';
import { at, range } from '../../../../lib/arrays';
import { mask } from '../../../../lib/bits';
import { count } from '../../../../lib/text';

export interface Trial {
  title: string;
  decrypt: boolean;
  blocks: LabelledBlock[];
  /** Its texts stay out of the files. */
  isSecret?: boolean;
}

export const resultsOf = (
  cipher: CipherModel,
  { blocks, decrypt }: Pick<Trial, 'blocks' | 'decrypt'>,
): bigint[] => (cipher.absorb?.(blocks, decrypt) ?? []).map(({ result }) => result);

const isTag = ({ label }: LabelledBlock): boolean => kindOfLabel(label) === 'tag';

/** Whether it decrypts a message whose tag is wrong. */
export function isForged(cipher: CipherModel, trial: Pick<Trial, 'blocks' | 'decrypt'>): boolean {
  const results = resultsOf(cipher, trial);
  return (
    trial.decrypt && trial.blocks.some((block, index) => isTag(block) && results[index] !== 1n)
  );
}

/** The same message the other way. The bytes of a text that do not count stay as they are. */
function reversed(cipher: CipherModel, trial: Trial): Trial {
  const results = resultsOf(cipher, trial);
  const blocks = trial.blocks.map((block, index) => {
    const result = at(results, index);
    if (isTag(block)) return { ...block, value: trial.decrypt ? 0n : result };
    const unused = block.value & mask(8 * (rateBytes - bytesOfLabel(block.label)));
    return kindOfLabel(block.label) === 'text' ? { ...block, value: result | unused } : block;
  });
  return {
    title: `The same, ${trial.decrypt ? 'encrypted' : 'decrypted'}`,
    decrypt: !trial.decrypt,
    blocks,
  };
}

/** A message both ways, and then with one bit of its tag flipped. */
function everyWay(cipher: CipherModel, trial: Trial, bit: number): Trial[] {
  const back = reversed(cipher, trial);
  const blocks = (trial.decrypt ? trial : back).blocks.map((block) =>
    isTag(block) ? { ...block, value: block.value ^ (1n << BigInt(bit)) } : block,
  );
  return [
    trial,
    back,
    { title: `The same, refused: bit ${bit} of the tag is wrong`, decrypt: true, blocks },
  ];
}

/** Bytes of associated data and of text. The first few have the edges, and all have every short length. */
const shapes = [
  [16, 17],
  [0, 16],
  [7, 8],
  [17, 0],
  ...[1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 14, 15].map((bytes) => [16 - bytes, bytes]),
] as [number, number][];

/** Icarus takes a few seconds for so many cycles. */
const cyclesToSpend = 12_000;
const [fewestAdded, roundsEach] = [3, 3 * 40];

/** The user's message, and others that the cipher itself makes from it. */
export function trialsFor(
  cipher: CipherModel,
  own: Omit<Trial, 'title'>,
  cyclesPerRound: number,
): Trial[] {
  let { key, value } = at(own.blocks, 0);
  const draw = (): bigint => (value = cipher.crypt(key, value, false));
  const added = Math.max(fewestAdded, cyclesToSpend / (roundsEach * cyclesPerRound));
  const further = shapes.slice(0, added).flatMap(([ad, text], index) => {
    if (index % 2) key = draw();
    const blocks = framesOf(ad, text).map(({ label, role }) => ({
      key,
      label,
      value: role === 'tag' ? 0n : draw(),
    }));
    const title = `${count(ad, 'byte')} of associated data and ${text} of text, with junk in the other bytes`;
    // The wrong bit moves through both words of the tag.
    return everyWay(cipher, { title, decrypt: false, blocks }, (127 + 57 * index) % 128);
  });
  const alone = range(2).map((index) => ({
    title: 'A nonce alone gives the tag of the empty message',
    decrypt: index > 0,
    blocks: [{ key, value: draw() }],
  }));

  const isSecret = isForged(cipher, own);
  const yours = {
    ...own,
    isSecret,
    title: `Your message${isSecret ? ', whose tag is wrong' : ''}`,
  };
  const hasWays = !isSecret && own.blocks.some(isTag);
  return [...(hasWays ? everyWay(cipher, yours, 0) : [yours]), ...further, ...alone];
}
