// DFA of AES. If one byte of a column is wrong before the last MixColumns, the column's difference
// after it is one of 1,020. Only about a thousand values of four bytes of the last round key undo the
// last round to such a difference. A fault one round earlier does this to all four columns.
import { aesLayers, aesSbox } from '../../../ciphers/aes';
import type { Cipher } from '../../../ciphers/cipher';
import { cellsOf, inverseOf, joinCells, multiply } from '../../../ciphers/layers';
import { at, range } from '../../../lib/arrays';
import { mask } from '../../../lib/bits';
import type { Attack, Clue, Stage } from './attack';

const [four, bytes] = [range(4), range(256)];
const mixing = [2, 1, 1, 3];

/** The byte of the result to which ShiftRows moves a row of a column. */
const cellOf = (column: number, row: number): number => 4 * ((column - row + 4) % 4) + row;

const packed = (cells: number[]): number => cells.reduce((word, cell) => (word << 8) | cell, 0);
const byteOf = (word: number, row: number): number => (word >>> (24 - 8 * row)) & 255;

function columnsOf(value: bigint): number[] {
  const cells = cellsOf(value, 16, 8);
  return four.map((column) => packed(four.map((row) => at(cells, cellOf(column, row)))));
}

function fromColumns(columns: number[]): bigint {
  const cells = new Array<number>(16);
  for (const column of four)
    for (const row of four) cells[cellOf(column, row)] = byteOf(at(columns, column), row);
  return joinCells(cells, 8);
}

export function aesAttack({ keyBits, rounds, constants }: Cipher): Attack {
  const inverseSbox = inverseOf(bytes.map(aesSbox));
  const differences = new Set(
    four.flatMap((hit) =>
      bytes
        .slice(1)
        .map((error) =>
          packed(four.map((row) => multiply(error, at(mixing, (row - hit + 4) % 4), 0x11b))),
        ),
    ),
  );

  function clueFor(part: number, right: number, faulty: number): Clue {
    const undone = (row: number, key: number): number =>
      at(inverseSbox, byteOf(right, row) ^ key) ^ at(inverseSbox, byteOf(faulty, row) ^ key);
    function values(): number[] {
      const keysBy = four.map((row) => {
        const lists = bytes.map((): number[] => []);
        for (const key of bytes) at(lists, undone(row, key)).push(key);
        return lists;
      });
      const found: number[] = [];
      for (const difference of differences) {
        const keys = (row: number): number[] => at(at(keysBy, row), byteOf(difference, row));
        for (const a of keys(0))
          for (const b of keys(1))
            for (const c of keys(2)) for (const d of keys(3)) found.push(packed([a, b, c, d]));
      }
      return found;
    }
    const allows = (key: number): boolean =>
      differences.has(packed(four.map((row) => undone(row, byteOf(key, row)))));
    return { part, allows, values };
  }

  function cluesFrom(right: bigint, faulty: bigint): Clue[] {
    const [rights, faulties] = [columnsOf(right), columnsOf(faulty)];
    const hit = four.filter((column) => rights[column] !== faulties[column]);
    const isWhole = (column: number): boolean =>
      four.every((row) => byteOf(at(rights, column) ^ at(faulties, column), row));
    if ((hit.length !== 1 && hit.length !== 4) || !hit.every(isWhole)) return [];
    return hit.map((column) => clueFor(column, at(rights, column), at(faulties, column)));
  }

  const [{ mix }, { mix: unmix }] = [aesLayers(false), aesLayers(true)];

  function stage([last]: bigint[]): Stage {
    if (last === undefined) {
      const join: Stage['join'] = (values, known) => ({
        value: fromColumns(values),
        known: fromColumns(known),
      });
      return { clues: cluesFrom, split: columnsOf, join };
    }
    // With its MixColumns undone first, the round before looks like a last one, under an unmixed key.
    const undo = (text: bigint): bigint => {
      const cells = columnsOf(text ^ last).flatMap((column) =>
        four.map((row) => at(inverseSbox, byteOf(column, row))),
      );
      return unmix.apply(joinCells(cells, 8), 0n);
    };
    return {
      clues: (right, faulty) => cluesFrom(undo(right), undo(faulty)),
      split: (roundKey) => columnsOf(unmix.apply(roundKey, 0n)),
      join: (values, known) => ({
        value: mix.apply(fromColumns(values), 0n),
        known: known.every((bits) => bits === -1) ? mask(128) : 0n,
      }),
    };
  }

  const keyWords = keyBits / 32;
  const substituted = (word: number): number =>
    packed(four.map((row) => aesSbox(byteOf(word, row))));

  function keysFrom(roundKeys: bigint[]): bigint[] {
    let words = roundKeys
      .toReversed()
      .flatMap((key) => cellsOf(key, 4, 32))
      .slice(-keyWords);
    for (let index = 4 * rounds + 3; index >= keyWords; index--) {
      let word = at(words, keyWords - 2);
      if (index % keyWords === 0) {
        const constant = Number(at(constants, index / keyWords - 1));
        word = substituted((word << 8) | (word >>> 24)) ^ (constant << 24);
      } else if (keyWords === 8 && index % 4 === 0) word = substituted(word);
      words = [(at(words, keyWords - 1) ^ word) >>> 0, ...words.slice(0, -1)];
    }
    return [joinCells(words, 32)];
  }

  const gains = keyBits === 128 ? [128] : [128, keyBits - 128];
  return { gains, parts: 4, partBits: 32, reach: 2 + gains.length, stage, keysFrom };
}
