import { aesLayers, aesSbox } from '../../../ciphers/aes';
import {
  giftConstantMask,
  giftKeyRotations,
  giftKeyTarget,
  giftSbox,
  giftTarget,
} from '../../../ciphers/gift';
import { hasKey } from '../../../ciphers/cipher';
import { inverseOf } from '../../../ciphers/layers';
import { ledRound } from '../../../ciphers/led';
import { presentSbox, presentSboxes, presentTarget } from '../../../ciphers/present';
import { rectangleSbox, rowRotations } from '../../../ciphers/rectangle';
import { twine128Taps, twine80Taps, twineSbox, twineTargets } from '../../../ciphers/twine';
import { at, range } from '../../../lib/arrays';
import type { Bits, Graph } from '../../../netlist/graph';
import { constantBits, resized, xorWords } from '../../../netlist/words';
import {
  cellsOf,
  cut,
  joinCells,
  linearGates,
  type ModelMaker,
  rotated,
  sboxGates,
  substituted,
} from './model';

const plus = (graph: Graph, word: Bits, constant: bigint): Bits =>
  xorWords(graph, word, constantBits(constant, word.length));

/** The first value, and one more for each constant. */
function schedule<T>(first: T, constants: bigint[], next: (last: T, constant: bigint) => T): T[] {
  let last = first;
  return [first, ...constants.map((constant) => (last = next(last, constant)))];
}

export const aes: ModelMaker = (graph, { constants, rounds }, decrypt) => {
  const { start, mix } = aesLayers(decrypt);
  const subBytes = sboxGates(graph, at(start, 0), 8);
  const shiftRows = linearGates(graph, at(start, 1), 128);
  const mixColumns = linearGates(graph, mix, 128);
  const sbox = range(256).map(aesSbox);

  const subWord = (word: Bits): Bits =>
    cut(word, 8).flatMap((byte) => substituted(graph, byte, sbox));

  return {
    expand(key) {
      const words = cellsOf(key, 32);
      const keyWords = words.length;
      for (let i = keyWords; i < 4 * (rounds + 1); i++) {
        let word = at(words, i - 1);
        if (i % keyWords === 0) {
          word = plus(graph, subWord(rotated(word, 8)), at(constants, i / keyWords - 1) << 24n);
        } else if (keyWords === 8 && i % 4 === 0) word = subWord(word);
        words.push(xorWords(graph, at(words, i - keyWords), word));
      }
      return range(rounds + 1).map((round) => joinCells(words.slice(4 * round, 4 * round + 4)));
    },
    step(state, key, index) {
      const shifted = index ? shiftRows(subBytes(state)) : state;
      if (index === 0 || index === rounds) return xorWords(graph, shifted, key);
      return decrypt
        ? mixColumns(xorWords(graph, shifted, key))
        : xorWords(graph, mixColumns(shifted), key);
    },
  };
};

export function presentPermuted(state: Bits, decrypt: boolean): Bits {
  const targets = range(64).map(presentTarget);
  return (decrypt ? targets : inverseOf(targets)).map((source) => at(state, source));
}

export function presentNextKey(graph: Graph, key: Bits, counter: Bits): Bits {
  const [counterBit, boxes] = key.length === 80 ? [15, 1] : [62, 2];
  const counted = resized([...constantBits(0n, counterBit), ...counter], key.length);
  return joinCells(
    cellsOf(xorWords(graph, rotated(key, 61), counted), 4).map((cell, place) =>
      place < boxes ? substituted(graph, cell, presentSbox) : cell,
    ),
  );
}

export const present: ModelMaker = (graph, { constants, rounds }, decrypt) => {
  const sboxes = sboxGates(graph, presentSboxes(decrypt, Number), 4);
  const permute = (state: Bits): Bits => presentPermuted(state, decrypt);
  const nextKey = (key: Bits, counter: bigint): Bits =>
    presentNextKey(graph, key, constantBits(counter, 5));
  return {
    expand: (key) => schedule(key, constants, nextKey).map((register) => register.slice(-64)),
    step(state, key, index) {
      const keyed = xorWords(graph, state, key);
      if (index === rounds) return keyed;
      return decrypt ? sboxes(permute(keyed)) : permute(sboxes(keyed));
    },
  };
};

export const led: ModelMaker = (graph, cipher, decrypt) => {
  const { constants, rounds, keyBits } = cipher;
  const layers = ledRound(keyBits, 0, decrypt);
  const sboxes = sboxGates(graph, at(layers, 1), 4);
  const shiftRows = linearGates(graph, at(layers, 2), 64);
  const mixColumns = linearGates(graph, at(layers, 3), 64);
  // A subkey, then four rounds, and so on.
  const steps = rounds + rounds / 4 + 1;
  return {
    expand(key) {
      const nibbles = cellsOf(key, 4);
      const subkey = (index: number): Bits =>
        joinCells(range(16).map((cell) => at(nibbles, (16 * index + cell) % nibbles.length)));
      return range(steps).map((step) =>
        hasKey(cipher, step) ? subkey(step / 5) : constantBits(0n, 64),
      );
    },
    step(state, key, index) {
      const step = decrypt ? steps - 1 - index : index;
      if (hasKey(cipher, step)) return xorWords(graph, state, key);
      const rc = Number(at(constants, step - Math.ceil(step / 5)));
      const constant = at(ledRound(keyBits, rc, decrypt), 0).apply(0n, 0n);
      return decrypt
        ? plus(graph, sboxes(shiftRows(mixColumns(state))), constant)
        : mixColumns(shiftRows(sboxes(plus(graph, state, constant))));
    },
  };
};

export const twine: ModelMaker = (graph, { constants, rounds, keyBits }, decrypt) => {
  const sbox = (cell: Bits): Bits => substituted(graph, cell, twineSbox);
  function nextKey(cells: Bits[], constant: bigint): Bits[] {
    const w = [...cells];
    const add = (nibble: number, term: Bits): Bits =>
      (w[nibble] = xorWords(graph, at(w, nibble), term));
    add(1, sbox(at(w, 0)));
    add(4, sbox(at(w, 16)));
    if (keyBits === 128) add(23, sbox(at(w, 30)));
    add(7, constantBits(constant >> 3n, 4));
    add(19, constantBits(constant & 7n, 4));
    return [...w.slice(4), ...w.slice(1, 4), at(w, 0)];
  }
  const taps = keyBits === 80 ? twine80Taps : twine128Taps;
  const sources = decrypt ? twineTargets : inverseOf(twineTargets);
  return {
    expand: (key) =>
      schedule(cellsOf(key, 4), constants, nextKey).map((w) =>
        joinCells(taps.map((tap) => at(w, tap))),
      ),
    step(state, key, index) {
      const keys = cellsOf(key, 4);
      const cells = cellsOf(state, 4).map((cell, i, all) =>
        i % 2
          ? xorWords(graph, cell, sbox(xorWords(graph, at(all, i - 1), at(keys, i >> 1))))
          : cell,
      );
      return joinCells(index === rounds - 1 ? cells : sources.map((source) => at(cells, source)));
    },
  };
};

export const rectangle: ModelMaker = (graph, { constants, rounds, keyBits }, decrypt) => {
  const rowBits = keyBits === 80 ? 16 : 32;

  /** The rightmost columns of the first four rows. */
  function subColumns(rows: Bits[], count: number, table: number[]): Bits[] {
    const columns = range(count).map((column) =>
      substituted(
        graph,
        rows.slice(0, 4).map((row) => at(row, column)),
        table,
      ),
    );
    return rows.map((bits, row) => bits.map((bit, column) => columns[column]?.[row] ?? bit));
  }

  function nextKey(register: Bits[], constant: bigint): Bits[] {
    const rows = subColumns(register, rowBits / 4, rectangleSbox);
    const mixed = (row: number, amount: number): Bits =>
      xorWords(graph, rotated(at(rows, row), amount), at(rows, row + 1));
    const rest = keyBits === 80 ? [at(rows, 3), mixed(3, 12)] : [mixed(2, 16)];
    return [plus(graph, mixed(0, 8), constant), at(rows, 2), ...rest, at(rows, 0)];
  }
  const shiftRows = (rows: Bits[]): Bits[] =>
    rows.map((bits, row) => rotated(bits, (decrypt ? -1 : 1) * at(rowRotations, row)));

  return {
    expand: (key) =>
      schedule(cellsOf(key, rowBits), constants, nextKey).map((rows) =>
        joinCells(rows.slice(0, 4).map((row) => row.slice(0, 16))),
      ),
    step(state, key, index) {
      const rows = cellsOf(xorWords(graph, state, key), 16);
      if (index === rounds) return joinCells(rows);
      return joinCells(
        decrypt
          ? subColumns(shiftRows(rows), 16, inverseOf(rectangleSbox))
          : shiftRows(subColumns(rows, 16, rectangleSbox)),
      );
    },
  };
};

export const gift: ModelMaker = (graph, { constants, rounds }, decrypt) => {
  const table = decrypt ? inverseOf(giftSbox) : giftSbox;
  const targets = range(64).map(giftTarget);
  const sources = decrypt ? targets : inverseOf(targets);
  const sboxes = (state: Bits): Bits =>
    cut(state, 4).flatMap((cell) => substituted(graph, cell, table));
  const permute = (state: Bits): Bits => sources.map((source) => at(state, source));
  const nextKey = (key: Bits): Bits => [
    ...key.slice(32),
    ...rotated(key.slice(0, 16), -giftKeyRotations[1]),
    ...rotated(key.slice(16, 32), -giftKeyRotations[0]),
  ];
  return {
    expand: (key) =>
      schedule(key, constants.slice(1), nextKey).map((register) => register.slice(0, 32)),
    step(state, key, index) {
      const added = constantBits(
        giftConstantMask(at(constants, decrypt ? rounds - 1 - index : index)),
        64,
      );
      key.forEach((literal, bit) => (added[giftKeyTarget(bit)] = literal));
      return decrypt
        ? sboxes(permute(xorWords(graph, state, added)))
        : xorWords(graph, permute(sboxes(state)), added);
    },
  };
};
