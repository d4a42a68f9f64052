import type { CipherModel } from '../../../ciphers/cipher';
import { simonArithmetic, simonConstants, zSequences } from '../../../ciphers/simon';
import { speckArithmetic, speckRotations } from '../../../ciphers/speck';
import { type Arithmetic, twoWordSteps } from '../../../ciphers/twoWordCipher';
import { range } from '../../../lib/arrays';
import { rotate } from '../../../lib/bits';
import { type Variant, variant, withOtherEnding, wrongCount } from './variant';

const stepsOf = (cipher: CipherModel, arithmetic: Arithmetic): CipherModel['steps'] =>
  twoWordSteps(cipher.blockBits / 2, cipher.keyWords.length, arithmetic);

/** A wrong rotation may be in the rounds, in the key schedule, or in both. */
function inEachPart(
  cipher: CipherModel,
  name: string,
  detail: string,
  right: Arithmetic,
  wrong: Arithmetic,
): Variant[] {
  const parts: [string, Arithmetic][] = [
    ['the rounds', { ...wrong, expand: right.expand }],
    ['the key schedule', { ...right, expand: wrong.expand }],
    ['the rounds and the key schedule', wrong],
  ];
  return parts.map(([where, mixed]) =>
    variant(name, `This is in ${where}. ${detail}`, stepsOf(cipher, mixed)),
  );
}

function keyOrder(cipher: CipherModel, right: Arithmetic): Variant {
  return variant(
    'Round keys in the wrong order',
    'Encryption takes the round keys from first to last, and decryption from last to first.',
    stepsOf(cipher, { ...right, expand: (words) => right.expand(words).reverse() }),
  );
}

export function simonVariants(cipher: CipherModel): Variant[] {
  const [n, m, count] = [cipher.blockBits / 2, cipher.keyWords.length, cipher.constants.length];
  const left = (word: bigint, amount: number): bigint => rotate(word, amount, n);
  const right = simonArithmetic(cipher.constants, left);
  const mirrored = simonArithmetic(cipher.constants, (word, amount) => left(word, -amount));
  const always = [
    variant(
      'Last swap undone',
      'x and y are exchanged at the end. The last round swaps them like every other, and nothing swaps them back.',
      withOtherEnding(cipher, ({ after }) => rotate(after, n, 2 * n)),
    ),
    ...inEachPart(
      cipher,
      'Rotations in the wrong direction',
      'A round should rotate left by 1, 8 and 2, and the key schedule right by 3 and 1.',
      right,
      mirrored,
    ),
  ];
  // A single round has no key schedule.
  if (!count) return always;

  const number = zSequences.findIndex(
    (z) => `${simonConstants(n, count, z)}` === `${cipher.constants}`,
  );
  const z = zSequences[number] ?? '';
  const using = (constants: bigint[]): CipherModel['steps'] =>
    stepsOf(cipher, simonArithmetic(constants, left));
  const withZ = (sequence: string, more = 0): CipherModel['steps'] =>
    using(simonConstants(n, count + more, sequence));
  const start = `z${number} starts ${z.slice(0, 12)}…, and its leftmost bit is used first.`;
  return [
    ...always,
    variant(
      'The z sequence is read from the wrong end',
      `${start} With this mistake the cipher still decrypts its own output.`,
      withZ([...z].reverse().join('')),
    ),
    variant(
      'The z sequence starts at the wrong bit',
      `Round key i + ${m} takes bit i of z, not bit i + ${m}.`,
      withZ(z.slice(m) + z.slice(0, m)),
    ),
    ...zSequences.flatMap((other, index) =>
      other === z ? [] : variant('Another z sequence', `It uses z${index}. ${start}`, withZ(other)),
    ),
    variant(
      'The constant c is missing',
      `Each step of the key schedule XORs in 2^${n} − 4 as well as the bit of z.`,
      using(cipher.constants.map((constant) => constant & 1n)),
    ),
    wrongCount(cipher, 1, withZ(z, 1)),
    wrongCount(cipher, -1, withZ(z, -1)),
    keyOrder(cipher, right),
  ];
}

export function speckVariants(cipher: CipherModel): Variant[] {
  const n = cipher.blockBits / 2;
  const [alpha, beta] = speckRotations(n);
  const right = speckArithmetic(n, cipher.constants, [alpha, beta]);
  const rotating = (name: string, amounts: [number, number]): Variant[] =>
    inEachPart(
      cipher,
      name,
      `x should rotate right by ${alpha}, and y left by ${beta}.`,
      right,
      speckArithmetic(n, cipher.constants, amounts),
    );
  const counting = (first: number, more: number): Arithmetic => {
    const counters = range(cipher.constants.length + more).map((i) => BigInt(first + i));
    return speckArithmetic(n, counters, [alpha, beta]);
  };
  return [
    ...rotating('The two rotation amounts are exchanged', [beta, alpha]),
    ...rotating('The two rotation directions are exchanged', [-alpha, -beta]),
    ...rotating('The two rotations are exchanged', [-beta, -alpha]),
    ...rotating('The rotations of another block size', n === 16 ? [8, 3] : [7, 2]),
    variant(
      'The key schedule counts from 1',
      'Its first step should XOR in 0.',
      stepsOf(cipher, counting(1, 0)),
    ),
    variant(
      'The key schedule runs one step ahead',
      'The first round takes the rightmost word of the key as it is.',
      stepsOf(cipher, { ...right, expand: (words) => counting(0, 1).expand(words).slice(1) }),
    ),
    wrongCount(cipher, 1, stepsOf(cipher, counting(0, 1))),
    wrongCount(cipher, -1, stepsOf(cipher, counting(0, -1))),
    keyOrder(cipher, right),
  ];
}
