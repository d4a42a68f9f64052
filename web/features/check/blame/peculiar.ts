// Mistakes of one cipher that no general mutation gives, or that deserve their own words.
import type { CipherModel } from '../../../ciphers/cipher';
import { addKey } from '../../../ciphers/layers';
import { ledConstants, ledRevision, ledRound } from '../../../ciphers/led';
import { rectangle } from '../../../ciphers/rectangle';
import { zSequences } from '../../../ciphers/simon';
import { twine } from '../../../ciphers/twine';
import { at, range } from '../../../lib/arrays';
import { field, rotate } from '../../../lib/bits';
import { formula } from '../model/formula';
import { keysOfModel, keysOfSchedule, type Recipe, type Stage } from '../model/recipe';
import { presentSchedule, simonSchedule, zOf } from '../model/schedules';
import type { Mistake } from '../verdict';
import { giftVariants } from './giftVariants';

/** A mistake, and the parts of the recipe that it changes. */
export type Variant = Mistake &
  Partial<Recipe> & {
    /** The mistakes that the recipe had before this one. */
    earlier?: Mistake[];
  };

type Family = (
  cipher: CipherModel,
  right: Recipe,
  decrypt: boolean,
  counted: (more: number) => Variant,
) => Variant[];

const simon: Family = (cipher, { plan }) => {
  const [n, m] = [cipher.blockBits / 2, cipher.keyWords.length];
  const swap: Stage = { apply: (state) => rotate(state, n, 2 * n) };
  const unswapped = {
    name: 'Last swap undone',
    detail:
      'x and y are exchanged at the end. The last round swaps them like every other, and nothing swaps them back.',
    plan: plan.with(-1, [...at(plan, 0), swap]),
  };
  if (cipher.rounds === 1) return [unswapped];

  const [z, schedule] = [zOf(cipher), simonSchedule(cipher)];
  const start = `z${zSequences.indexOf(z)} starts ${z.slice(0, 12)}…, and its leftmost bit is used first.`;
  const withZ = (name: string, detail: string, other: string): Variant => ({
    name,
    detail: `${detail} ${start}`,
    keys: keysOfSchedule(simonSchedule(cipher, other)),
  });
  const withoutC = formula(`k[i+${m}] = k[i] ^ t ^ ror(t, 1) ^ z[i]`);
  return [
    unswapped,
    {
      name: 'The words are not exchanged',
      detail: 'Each round gives x the new word, and y the old x.',
      plan: plan.map((stages) => [...stages, swap]),
    },
    withZ(
      'The z sequence is read from the wrong end',
      'With this mistake the cipher still decrypts its own output.',
      [...z].reverse().join(''),
    ),
    ...[m, 1, -1].map((by) =>
      withZ(
        'The z sequence is read from the wrong bit',
        `Round key i + ${m} takes bit i of z, not bit i ${by > 0 ? '+' : '−'} ${Math.abs(by)}.`,
        z.slice(by) + z.slice(0, by),
      ),
    ),
    ...zSequences.flatMap((other, index) =>
      other === z ? [] : withZ('Another z sequence', `It uses z${index}.`, other),
    ),
    {
      name: 'The constant c is missing',
      detail: `Each step of the key schedule XORs in 2^${n} − 4 as well as the bit of z.`,
      keys: keysOfSchedule({ ...schedule, formulas: schedule.formulas.with(1, withoutC) }),
    },
  ];
};

const present: Family = (cipher) => {
  const short = (how: string, boxes: number, counterAt: number): Variant => ({
    name: 'The 80-bit key schedule is used for 128 bits',
    detail: `${how} The 128-bit schedule has two S-boxes, and XORs the counter into bits 66 to 62.`,
    keys: keysOfSchedule(presentSchedule(cipher, boxes, counterAt)),
  });
  const shortened = [
    short('It has one S-box, and the counter at bit 15.', 1, 15),
    short('It has one S-box.', 1, 62),
    short('It has the counter at bit 15.', 2, 15),
  ];
  return [
    {
      name: 'The key register is taken for the round key',
      detail: 'It XORs in the register’s rightmost 64 bits. The round key is the leftmost 64.',
      keys: keysOfSchedule({
        ...presentSchedule(cipher),
        roundKey: ({ k }, round) => field(k?.[round] ?? 0n, 0, 64),
      }),
    },
    ...(cipher.keyBits === 80 ? [] : shortened),
  ];
};

const led: Family = ({ keyBits, rounds }, _, decrypt, counted) => {
  type Subkey = (key: bigint, index: number) => bigint;
  /** `length` is the key length that the constants carry. Subkeys stand round every four rounds. */
  function using(length: number, subkey: Subkey, count = rounds): Recipe {
    const layers = ledConstants(count).map((rc) => ledRound(length, rc, false));
    const plan = range(Math.ceil(count / 4))
      .flatMap((index) => [[addKey], ...layers.slice(4 * index, 4 * index + 4)])
      .concat([[addKey]]);
    return { plan, keys: (key, all) => range(all).map((step) => subkey(key, Math.ceil(step / 5))) };
  }
  const cyclic: Subkey = (key, index) =>
    field((key << BigInt(keyBits)) | key, 2 * keyBits - 64 - ((64 * index) % keyBits), 64);
  const padded: Subkey = (key, index) =>
    field(key << BigInt(128 - keyBits), index % 2 ? 0 : 64, 64);
  const overlapping: Subkey = (key, index) => field(key, index % 2 ? 0 : keyBits - 64, 64);
  const revision = (how: string, length: number, subkey: Subkey): Variant => ({
    name: 'Another revision of LED',
    detail: `${how} RoundScope follows ${ledRevision}, whose subkeys read on round the key and whose constants carry the key’s length.`,
    ...using(length, subkey),
  });
  const pads = 'It pads the key with zeros to 128 bits';
  const of80 = [
    revision(`${pads} and alternates the halves, as SILC v2 and v3 do.`, keyBits, padded),
    revision(
      'It alternates nibbles 0 to 15 and 4 to 19 of the key, as SILC v1 does.',
      keyBits,
      overlapping,
    ),
    revision(`${pads}, and its constants lack the key’s length.`, 0, padded),
  ];
  const oneMore = { ...counted(1), ...using(keyBits, cyclic, rounds + 1) };
  if (decrypt) return [];
  return [
    // The extra round comes after the last subkey. A loop may or may not add another after it.
    oneMore,
    { ...oneMore, plan: oneMore.plan.slice(0, -1) },
    {
      name: 'One step too many',
      detail: `It runs ${rounds / 4 + 1} steps of four rounds. The cipher has ${rounds / 4}.`,
      ...using(keyBits, cyclic, rounds + 4),
    },
    revision('Its constants lack the key’s length.', 0, cyclic),
    ...(keyBits === 80 ? of80 : []),
  ];
};

const families: Record<string, Family> = {
  SIMON: simon,
  PRESENT: present,
  LED: led,
  GIFT: giftVariants,
  // 1a is what its LFSR gives after the last constant.
  RECTANGLE: ({ keyBits, constants }, _right, _decrypt, counted) => [
    { ...counted(1), keys: keysOfModel(rectangle(keyBits, [...constants, 0x1an])) },
  ],
  TWINE: ({ keyBits, rounds }, _right, _decrypt, counted) => [
    { ...counted(1), keys: keysOfModel(twine(keyBits, rounds + 1)) },
  ],
};

export const peculiarVariants: Family = (cipher, ...rest) =>
  families[cipher.family]?.(cipher, ...rest) ?? [];
