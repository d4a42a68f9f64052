import type { Design } from '../../../designs/design';
import { at } from '../../../lib/arrays';
import type { Cell } from '../../../lib/csv';
import { rounded } from '../../../lib/maths';
import { header, hex } from '../csv';
import type { Dfa } from './study';
import type { DfaView } from './view';

export const dfaCsv = (
  { id, cipher }: Design,
  { seed, aim }: DfaView,
  { shots, analysis }: Dfa,
): Cell[][] => [
  header(
    'design seed aim fault register bit cycle effect plaintext right_ciphertext faulty_ciphertext use log2_candidates',
  ),
  ...shots.map(({ register, bit, cycle, effect, plaintext, right, faulty }, index) => {
    const { use, bitsLeft } = at(analysis.findings, index);
    return [
      ...[id, seed, aim, index + 1, register, bit, cycle, effect],
      ...[plaintext, right, faulty].map((text) =>
        text === undefined ? text : hex(text, cipher.blockBits),
      ),
      ...[use, rounded(bitsLeft, 2)],
    ];
  }),
];
