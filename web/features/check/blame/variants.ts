// A cipher as it comes out with one mistake in it: in a formula, in its plan of stages, or in its keys.
import { type CipherModel, cipherTitle } from '../../../ciphers/cipher';
import { addKey } from '../../../ciphers/layers';
import { models } from '../../../ciphers/models';
import { at } from '../../../lib/arrays';
import { field } from '../../../lib/bits';
import { ordersOf } from '../model/orders';
import {
  keysOfSchedule,
  planOfFormulas,
  type Recipe,
  recipeOf,
  roundFormulas,
  scheduleOf,
  type Stage,
} from '../model/recipe';
import { roundKeyBits } from '../model/tracks';
import { mutantsOf } from './mutations';
import { peculiarVariants, type Variant } from './peculiar';

function ofFormulas(cipher: CipherModel, decrypt: boolean): Variant[] {
  const schedule = scheduleOf(cipher);
  const round = roundFormulas(cipher, decrypt);
  return mutantsOf(round, schedule?.formulas ?? [], cipher.keyWords.length).map((mutant) => ({
    name: mutant.name,
    detail: mutant.detail,
    ...(round.length && { plan: planOfFormulas(cipher, mutant.round) }),
    ...(schedule && { keys: keysOfSchedule({ ...schedule, formulas: mutant.schedule }) }),
  }));
}

const capital = (text: string): string => text.replace(/^./, (letter) => letter.toUpperCase());

/** A stage that is missing, inverted, doubled or out of turn. */
function ofStages(cipher: CipherModel, { plan }: Recipe, decrypt: boolean): Variant[] {
  const usual = at(plan, Math.min(1, plan.length - 1));
  const inverses = recipeOf(cipher, !decrypt).plan.flat();
  const where = (name = ''): number[] =>
    [...plan.keys()].filter((step) => plan[step]?.some((stage) => stage.name === name));
  const edit = (steps: number[], change: (stages: Stage[]) => Stage[]): Stage[][] =>
    plan.map((stages, step) => (steps.includes(step) ? change(stages) : stages));

  return usual.flatMap((stage, index): Variant[] => {
    const { name } = stage;
    if (!name) return [];
    const steps = where(name);
    const [first, last] = [steps.slice(0, 1), steps.slice(-1)];
    const replaced = (some: number[], by: (own: Stage) => Stage[]): Stage[][] =>
      edit(some, (stages) => stages.flatMap((own) => (own.name === name ? by(own) : own)));
    const missing = (some: number[], place: string): Variant => ({
      name: `${capital(name)} is missing ${place}`,
      detail: `The cipher has it ${steps.length} times.`,
      plan: replaced(some, () => []),
    });
    const inverse = inverses.find((each) => each.name === name) ?? stage;
    const next = usual[index + 1]?.name;
    const final = at(plan, plan.length - 1);
    const lacks = final.length > 1 || usual.length === 2 ? !steps.includes(plan.length - 1) : false;
    return [
      missing(steps, 'in every round'),
      stage === addKey
        ? {
            ...missing(first, 'at the start'),
            detail: 'Or else the first key is added twice, which undoes it.',
          }
        : missing(first, 'in the first round'),
      missing(last, stage === addKey ? 'at the end' : 'in the last round'),
      {
        name: `${capital(name)} is inverted`,
        detail: `It is that of ${decrypt ? 'encryption' : 'decryption'}.`,
        plan: replaced(steps, () => [inverse]),
      },
      ...(next
        ? [
            {
              name: 'Two steps are exchanged',
              detail: `${capital(name)} must come before ${next}.`,
              plan: edit(steps, (stages) =>
                stages[index + 1]?.name === next
                  ? stages.toSpliced(index, 2, at(stages, index + 1), at(stages, index))
                  : stages,
              ),
            },
          ]
        : []),
      ...(lacks
        ? [
            {
              name: `${capital(name)} in the last round`,
              detail: `The last round leaves ${name} out.`,
              plan: plan.with(-1, usual),
            },
          ]
        : []),
    ];
  });
}

/** The right round keys, handed to the wrong rounds or in a wrong order. */
function ofKeys(cipher: CipherModel, { keys, plan }: Recipe): Variant[] {
  const using = (name: string, detail: string, change: (right: bigint[]) => bigint[]): Variant => ({
    name,
    detail,
    keys: (key, count, watcher) => change(keys(key, count + 1, watcher)).slice(0, count),
  });
  const [bits, last] = [roundKeyBits(cipher), plan.length - 1];
  const reordered = ordersOf(cipher)
    .slice(1)
    .flatMap(({ name, how, apply }) => [
      using(name, `It takes the round keys with ${how}.`, (right) =>
        right.map((each) => apply(each, bits)),
      ),
      using(name, `It takes only the last round key with ${how}.`, (right) =>
        right.with(last, apply(at(right, last), bits)),
      ),
    ]);
  return [
    using(
      'Round keys in the wrong order',
      'Encryption takes the round keys from first to last, and decryption from last to first.',
      (right) => right.slice(0, last + 1).reverse(),
    ),
    using(
      'The key schedule runs one step ahead',
      'The first round key comes from the key as it is.',
      (right) => right.slice(1),
    ),
    using(
      'The round keys come one round late',
      'The first key serves two rounds, and the last serves none.',
      (right) => [at(right, 0), ...right],
    ),
    using('The key schedule stands still', 'Every round takes the first round key.', (right) =>
      right.map(() => at(right, 0)),
    ),
    ...reordered,
  ];
}

/** Another size of the family, with the key cut or filled up with zeros. */
function ofOtherSizes(cipher: CipherModel, decrypt: boolean): Variant[] {
  const { family, blockBits, keyBits } = cipher;
  return models
    .filter(
      (other) =>
        other.family === family && other.blockBits === blockBits && other.keyBits !== keyBits,
    )
    .flatMap((other) => {
      const { plan, keys } = recipeOf(other, decrypt);
      const more = other.keyBits - keyBits;
      return [more, 0].map((shift) => ({
        name: `It is ${other.name.includes('_') ? cipherTitle(other) : `${family}-${other.keyBits}`}`,
        detail: `The key is ${more > 0 ? 'extended by zeros' : 'cut short'} on the ${shift ? 'right' : 'left'}, to ${other.keyBits} bits.`,
        plan,
        keys: (key, count) => keys(field(key << BigInt(shift), 0, other.keyBits), count),
      }));
    });
}

function variantsFor(cipher: CipherModel, decrypt: boolean): Variant[] {
  const right = recipeOf(cipher, decrypt);
  const { plan } = right;
  const counted = (more: number): Variant => ({
    name: `One round too ${more > 0 ? 'many' : 'few'}`,
    detail: `It runs ${cipher.rounds + more} rounds. The cipher has ${cipher.rounds}.`,
    plan: more > 0 ? plan.toSpliced(1, 0, at(plan, 1)) : plan.toSpliced(1, 1),
  });
  // LED's rounds differ in their constants, and most of its steps have no key.
  const isRegular = cipher.rounds > 1 && cipher.family !== 'LED';
  return [
    ...peculiarVariants(cipher, right, decrypt, counted),
    ...(isRegular ? [counted(1), counted(-1), ...ofKeys(cipher, right)] : []),
    ...ofStages(cipher, right, decrypt),
    ...ofFormulas(cipher, decrypt),
    ...(cipher.rounds > 1 ? ofOtherSizes(cipher, decrypt) : []),
    {
      name: 'The wrong direction',
      detail: decrypt ? 'It encrypts, and should decrypt.' : 'It decrypts, and should encrypt.',
      plan: recipeOf(cipher, !decrypt).plan,
      keys: (key, count) => right.keys(key, count).reverse(),
    },
  ];
}

const made = new Map<CipherModel, Variant[][]>();

/** Those with the better explanation come first, since two can give the same values. */
export function variantsOf(cipher: CipherModel, decrypt: boolean): Variant[] {
  const both = made.get(cipher) ?? [];
  made.set(cipher, both);
  return (both[+decrypt] ??= variantsFor(cipher, decrypt));
}

/** A variant with one more mistake in its stages, or else the right cipher with one. */
export function furtherVariants(cipher: CipherModel, decrypt: boolean, base?: Variant): Variant[] {
  const earlier = base ? [...(base.earlier ?? []), { name: base.name, detail: base.detail }] : [];
  return ofStages(cipher, { ...recipeOf(cipher, decrypt), ...base }, decrypt)
    .filter(({ name }) => earlier.every((each) => each.name !== name))
    .map((variant) => ({ ...variant, earlier }));
}
