import { aesSbox } from '../../../ciphers/aes';
import type { Cipher } from '../../../ciphers/cipher';
import { modelOf } from '../../../ciphers/models';
import { twineTargets } from '../../../ciphers/twine';
import { at, range } from '../../../lib/arrays';
import { bitOf, countOnes } from '../../../lib/bits';
import { giftFlips } from '../cpa/attack/giftAttack';
import { type Known, planeAt, type Planes, xor } from '../cpa/sums/known';
import { gather, type Hypothesis, type Target } from './hypothesis';

const bitsFrom = (low: number, count: number): number[] => range(count).map((bit) => low + bit);

const plainAt = (known: Known, places: number[]): Planes =>
  places.map((bit) => planeAt(known.plain(), bit));

/** A Feistel round XORs an S-box's output with the `mixed` bits, and stores the sum in `outputs`. */
interface Feistel {
  mixed: number[];
  outputs: number[];
}

/** For the 4-bit S-box that reads the state's bits `inputs`. */
function overPlaintext(cipher: Cipher, inputs: number[], feistel?: Feistel): Hypothesis {
  // The public round function, without a key, shows what the S-box gives and where that goes.
  const images = range(16).map((value) => {
    const terms = inputs.map((place, bit) => BigInt((value >> bit) & 1) << BigInt(place));
    const block = terms.reduce((sum, term) => sum | term);
    return at(modelOf(cipher).steps(0n, block, false), 0).after;
  });
  const outputs =
    feistel?.outputs ??
    range(cipher.blockBits).filter((bit) =>
      images.some((image) => bitOf(image ^ at(images, 0), bit)),
    );
  const sbox = images.map((image) => gather(outputs, (bit) => bitOf(image, bit)));
  return {
    id: 'round',
    title: 'Round over round',
    idea: 'The first round writes one S-box’s output over four bits of the plaintext.',
    fits: ['iterative'],
    observe: (known) => [
      ...plainAt(known, inputs),
      ...(feistel
        ? xor(plainAt(known, outputs), plainAt(known, feistel.mixed))
        : plainAt(known, outputs)),
    ],
    observedBits: 8,
    predict: (observed, guess) => countOnes(at(sbox, (observed & 15) ^ guess) ^ (observed >> 4)),
  };
}

export function presentTarget(cipher: Cipher, part: number): Target {
  const keyBits = bitsFrom(4 * part, 4);
  return { keyBits, hypotheses: [overPlaintext(cipher, keyBits)] };
}

/** A core that stores its state with the round key added mixes unguessed key bits into each flip. */
export function rectangleTarget(cipher: Cipher, storesKeyed: boolean, column: number): Target {
  const keyBits = range(4).map((row) => 16 * row + column);
  const hypothesis = overPlaintext(cipher, keyBits);
  return { keyBits, hypotheses: [storesKeyed ? { ...hypothesis, fits: [] } : hypothesis] };
}

export function twineTarget(cipher: Cipher, pair: number): Target {
  const outputs = bitsFrom(4 * (15 - at(twineTargets, 15 - 2 * pair)), 4);
  const feistel = { mixed: bitsFrom(8 * pair, 4), outputs };
  return {
    keyBits: bitsFrom(4 * pair, 4),
    hypotheses: [overPlaintext(cipher, bitsFrom(8 * pair + 4, 4), feistel)],
  };
}

/** No key goes into the first S-boxes, but the round's result has it. */
export function giftTarget(part: number): Target {
  const round: Hypothesis = {
    id: 'round',
    title: 'Round over round',
    idea: 'The first round writes its result over the plaintext, and each key bit inverts one flip.',
    fits: ['iterative'],
    observe: (known) => giftFlips(known.plain()).slice(4 * part, 4 * part + 4),
    observedBits: 4,
    predict: (observed, guess) => countOnes(observed ^ guess),
  };
  return { keyBits: bitsFrom(4 * part, 4), hypotheses: [round] };
}

/** Bytes count from the left, as in FIPS 197. */
export function aesTarget(byte: number): Target {
  const keyBits = bitsFrom(120 - 8 * byte, 8);
  return {
    keyBits,
    hypotheses: [
      {
        id: 'bit',
        title: 'Bit over a constant',
        idea: 'The lowest output bit of a first-round S-box replaces a value that is always the same.',
        fits: ['serial'],
        observe: (known) => plainAt(known, keyBits),
        observedBits: 8,
        predict: (observed, guess) => aesSbox(observed ^ guess) & 1,
        eitherSign: true,
      },
      {
        id: 'block',
        title: 'Block over block',
        idea: 'A byte of plaintext XOR key is stored over that byte of the last ciphertext.',
        fits: ['serial', 'iterative'],
        observe: (known) =>
          keyBits.map((bit) => planeAt(known.plain(), bit) ^ planeAt(known.cipher(1), bit)),
        readsCiphertext: true,
        observedBits: 8,
        predict: (observed, guess) => countOnes(observed ^ guess),
      },
      {
        id: 'lookup',
        title: 'Output over input',
        idea: 'A table look-up in the first round writes an S-box’s output over its input.',
        fits: ['software'],
        observe: (known) => plainAt(known, keyBits),
        observedBits: 8,
        predict: (observed, guess) => countOnes(aesSbox(observed ^ guess) ^ observed ^ guess),
      },
    ],
  };
}
