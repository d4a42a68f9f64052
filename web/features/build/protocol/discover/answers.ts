// Known answers. A key and block of all ones look the same in any order and on any port, so they
// find the cipher and the cycle first. One other pair then settles the orders.
import { type Cipher, type CipherModel, type Kind } from '../../../../ciphers/cipher';
import { mask } from '../../../../lib/bits';
import { hasGrid, hasNibbles } from '../../../check/model/orders';
import type { Clues } from '../clues';
import { digitsOf, numberOf, ordered, restored } from '../language/layout';
import { type Pins, type Place, type Span, type Turn, widthOf } from '../language/protocol';
import { samplesFor } from './guesses';
import { ordersBeside, type Wiring } from './wirings';

/** What a core gives for all ones, if it is that cipher. */
export interface Answer {
  cipher: CipherModel;
  decrypt: boolean;
  order: Turn[];
  fixedKey?: bigint;
  digits: number[];
  value: bigint;
}

/** Where a core wants key and block, and in what order. The result has the block's. */
export interface Layout {
  key: Place;
  keyOrder: Turn[];
  block: Place;
  order: Turn[];
}

function ordersOf(cipher: Cipher): Turn[][] {
  const when = (holds: boolean, ...orders: Turn[][]): Turn[][] => (holds ? orders : []);
  return [
    [],
    ['bytes'],
    ['bits'],
    ...when(cipher.blockWords.length > 1, ['words'], ['bytes', 'words']),
    ...when(hasNibbles(cipher), ['nibbles'], ['nibbles', 'bytes']),
    ...when(hasGrid(cipher), ['grid']),
  ];
}

const remembered = new Map<CipherModel, Answer[]>();

function answersUnder(cipher: CipherModel, fixedKey?: bigint): Answer[] {
  const answers =
    (fixedKey === undefined ? remembered.get(cipher) : undefined) ??
    [false, true].flatMap((decrypt) => {
      const result = digitsOf(
        cipher.crypt(fixedKey ?? mask(cipher.keyBits), mask(cipher.blockBits), decrypt),
        cipher.blockBits,
      );
      return ordersOf(cipher).map((order) => {
        const digits = ordered(result, order, cipher, 'block');
        return { cipher, decrypt, order, fixedKey, digits, value: numberOf(digits) };
      });
    });
  if (fixedKey === undefined) remembered.set(cipher, answers);
  return answers;
}

export const answersFor = ({ key, ciphers }: Wiring, clues: Clues): Answer[] =>
  ciphers.flatMap((cipher) =>
    key.length
      ? answersUnder(cipher)
      : clues.fixedKeys(cipher).flatMap((fixed) => answersUnder(cipher, fixed)),
  );

/** The parts of a wider port that may take the key: its top and its bottom. */
export function keyPlaces(key: Place, { keyBits }: Cipher, pins: Pins): Place[] {
  const width = widthOf(key, pins);
  if (!key.length || width === keyBits) return key.length > 1 ? [key, key.toReversed()] : [key];
  const spans: Span[] = [
    [width - 1, width - keyBits],
    [keyBits - 1, 0],
  ];
  return key.length > 1 ? [] : spans.map((span) => key.map(({ port }) => ({ port, span })));
}

/** The layout with which the first sample gives this result, if there is one. */
export function layoutFor(
  wiring: Wiring,
  answer: Answer,
  [from, result]: [Place, bigint],
  pins: Pins,
): Layout | undefined {
  const { cipher, decrypt, order, fixedKey } = answer;
  const [sample] = samplesFor(wiring, pins);
  /** What the core hears at some of the ports that were given a value. */
  function heard(value: bigint, given: Place, place: Place, turns: Turn[], kind: Kind): bigint {
    const digits = digitsOf(value, widthOf(given, pins));
    const width = digits.length / given.length;
    const picked = place.toReversed().flatMap(({ port, span }) => {
      const first = width * given.toReversed().findIndex((slice) => slice.port === port);
      return span
        ? digits.slice(first + span[1], first + span[0] + 1)
        : digits.slice(first, first + width);
    });
    return numberOf(restored(picked, turns, cipher, kind));
  }
  const wanted = numberOf(restored(digitsOf(result, cipher.blockBits), order, cipher, 'block'));
  const blocks = ordersBeside(wiring.block, from);
  for (const keyOrder of fixedKey === undefined ? [order, ...ordersOf(cipher)] : [[]]) {
    for (const key of keyPlaces(wiring.key, cipher, pins)) {
      const keyValue = fixedKey ?? heard(sample.key, wiring.key, key, keyOrder, 'key');
      const block = blocks.find(
        (place) =>
          cipher.crypt(
            keyValue,
            heard(sample.block, wiring.block, place, order, 'block'),
            decrypt,
          ) === wanted,
      );
      if (block) return { key, keyOrder, block, order };
    }
  }
  return undefined;
}
