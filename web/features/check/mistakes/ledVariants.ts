import type { CipherModel } from '../../../ciphers/cipher';
import { addKey } from '../../../ciphers/layers';
import { ledConstants, ledRevision, ledRound } from '../../../ciphers/led';
import { at, range } from '../../../lib/arrays';
import { field } from '../../../lib/bits';
import { chain, type Variant, variant, wrongCount } from './variant';

type Subkey = (key: bigint, index: number) => bigint;

export function ledVariants(cipher: CipherModel): Variant[] {
  const { keyBits, rounds } = cipher;

  /** `length` is the key length that the constants carry. Subkeys stand round every four rounds. */
  function using(length: number, subkey: Subkey, count = rounds): CipherModel['steps'] {
    const layers = ledConstants(count).map((rc) => ledRound(length, rc, false));
    const plan = range(Math.ceil(count / 4))
      .flatMap((index) => [[addKey], ...layers.slice(4 * index, 4 * index + 4)])
      .concat([[addKey]]);
    return (key, block) =>
      chain(
        block,
        plan.map(([first], step) => (first === addKey ? subkey(key, Math.ceil(step / 5)) : 0n)),
        (step) => at(plan, step),
      );
  }

  const cyclic: Subkey = (key, index) =>
    field((key << BigInt(keyBits)) | key, 2 * keyBits - 64 - ((64 * index) % keyBits), 64);
  const padded: Subkey = (key, index) =>
    field(key << BigInt(128 - keyBits), index % 2 ? 0 : 64, 64);
  const overlapping: Subkey = (key, index) => field(key, index % 2 ? 0 : keyBits - 64, 64);
  const revision = (how: string, steps: CipherModel['steps']): Variant =>
    variant(
      'Another revision of LED',
      `${how} This page follows ${ledRevision}, whose subkeys read on round the key and whose constants carry the key’s length.`,
      steps,
    );

  const oneMore = using(keyBits, cyclic, rounds + 1);

  return [
    // The extra round comes after the last subkey. A loop may or may not add another after it.
    wrongCount(cipher, 1, oneMore),
    wrongCount(cipher, 1, (...inputs) => oneMore(...inputs).slice(0, -1)),
    variant(
      'One step too many',
      `It runs ${rounds / 4 + 1} steps of four rounds. The cipher has ${rounds / 4}.`,
      using(keyBits, cyclic, rounds + 4),
    ),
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
