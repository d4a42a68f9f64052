import { at, field, range } from '../bits';
import type { Cipher } from '../cipher';
import { addKey, type Grid, joinCells, mixColumns, shiftRows } from '../layers';
import { ledRevision } from '../led';
import { presentSboxes } from '../present';
import { chain, type Variant, variant } from './variant';

const grid: Grid = { bits: 4, polynomial: 0x13, cellAt: (row, column) => 4 * row + column };
const layers = [
  presentSboxes(false, (cell) => cell),
  shiftRows(grid, false),
  mixColumns(grid, '41228656bea922fb'),
];

type Subkey = (key: bigint, index: number) => bigint;

export function ledVariants(cipher: Cipher): Variant[] {
  const { keyBits, constants, stepNames = [] } = cipher;
  const keySteps = range(stepNames.length).filter((step) => step % 5 === 0);

  /** `length` is the key length that the constants carry. */
  function using(length: number, subkey: Subkey): Cipher['steps'] {
    const constant = (step: number): bigint => {
      const rc = Number(at(constants, Number(stepNames[step]) - 1));
      const first = (row: number): number => (row < 2 ? length >> 4 : length & 15) ^ row;
      const second = (row: number): number => (row % 2 ? rc & 7 : rc >> 3);
      return joinCells(
        range(4).map((row) => (first(row) << 12) | (second(row) << 8)),
        16,
      );
    };
    // A round adds its constant as if it were a key.
    return (key, block) =>
      chain(
        block,
        stepNames.map((_, step) =>
          keySteps.includes(step) ? subkey(key, step / 5) : constant(step),
        ),
        (step) => (keySteps.includes(step) ? [addKey] : [addKey, ...layers]),
      );
  }

  const cyclic: Subkey = (key, index) =>
    field((key << BigInt(keyBits)) | key, 2 * keyBits - 64 - ((64 * index) % keyBits), 64);
  const padded: Subkey = (key, index) =>
    field(key << BigInt(128 - keyBits), index % 2 ? 0 : 64, 64);
  const overlapping: Subkey = (key, index) => field(key, index % 2 ? 0 : keyBits - 64, 64);
  const revision = (how: string, steps: Cipher['steps']): Variant =>
    variant(
      'Another revision of LED',
      `${how} This page follows ${ledRevision}, whose subkeys read on round the key and whose constants carry the key’s length.`,
      steps,
    );

  return [
    revision('Its constants lack the key’s length.', using(0, cyclic)),
    ...(keyBits === 80
      ? [
          revision(
            'It pads the key with zeros to 128 bits and alternates the halves, as SILC v2 and v3 do.',
            using(keyBits, padded),
          ),
          revision(
            'It alternates nibbles 0 to 15 and 4 to 19 of the key, as SILC v1 does.',
            using(keyBits, overlapping),
          ),
          revision(
            'It pads the key with zeros to 128 bits, and its constants lack the key’s length.',
            using(0, padded),
          ),
        ]
      : []),
  ];
}
