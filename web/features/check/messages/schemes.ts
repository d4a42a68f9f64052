// What a message with a tag may be of: Ascon, or a block cipher in CMAC or in CTR with CMAC.
import { asconAead128 } from '../../../ciphers/ascon';
import { modesOf } from '../../../ciphers/bytes/byteMessage';
import type { ByteMode } from '../../../ciphers/message';
import { bytesOfHex, hexOfBytes, noBytes } from '../../../ciphers/bytes/byteString';
import { expectedPlan } from '../../../ciphers/bytes/plan';
import { type ByteOrder, type CipherModel, cipherTitle, reorder } from '../../../ciphers/cipher';
import { models } from '../../../ciphers/models';
import type { Mistake } from '../verdict';
import { asconMistakes, permutationMistakes } from './ascon/mistakes';
import { type Moment, permutationOf, type Recipe, seal, standard } from './ascon/sponge';
import { cmacMistakes, standardCmac, tagWith } from './cmac';
import type { Outputs, Task, Values } from './records';
import { recipesOf } from './variations';

/** It adds the states on the way to `moments`, if it has any to show. */
export type Computation = (task: Task, moments?: Moment[]) => Outputs;

export interface Variant {
  mistakes: Mistake[];
  compute: Computation;
}

export interface Scheme {
  cipher: CipherModel;
  mode: ByteMode;
  title: string;
  /** Whether the values have its sizes. */
  fits: (values: Values) => boolean;
  compute: Computation;
  /** The scheme with each known mistake, the simplest first. `keepsRight` spares hopeless ones. */
  variants: (keepsRight: (compute: Computation) => boolean) => Iterable<Variant>;
}

function* variantsOf<Of>(
  recipes: Iterable<{ recipe: Of; mistakes: Mistake[] }>,
  computation: (recipe: Of) => Computation,
): Generator<Variant> {
  for (const { recipe, mistakes } of recipes) yield { mistakes, compute: computation(recipe) };
}

const asconVariants =
  (
    mistakes: typeof asconMistakes,
    computation: (recipe: Recipe) => Computation,
  ): Scheme['variants'] =>
  (keepsRight) => {
    const candidates = mistakes(({ change }) =>
      keepsRight(computation({ ...standard, ...change })),
    );
    return variantsOf(recipesOf(standard, candidates), computation);
  };

const sealing =
  (recipe: Recipe): Computation =>
  (task, moments) =>
    seal(task, recipe, moments);

export const ascon: Scheme = {
  cipher: asconAead128,
  mode: 'aead',
  title: cipherTitle(asconAead128),
  fits: ({ key, nonce }) => key?.length === 32 && nonce?.length === 32,
  compute: sealing(standard),
  variants: asconVariants(asconMistakes, sealing),
};

/** Ascon's permutation alone, as people test it before they write the rest. */
export function permutation(input: bigint[], rounds: number): Scheme {
  const permuting =
    (recipe: Recipe): Computation =>
    (_, moments) => {
      moments?.push(...permutationOf(input, rounds, recipe));
      return { text: '', tag: '' };
    };
  return {
    ...ascon,
    title: `the permutation p${rounds} of ${ascon.title}`,
    fits: () => true,
    compute: permuting(standard),
    variants: asconVariants(permutationMistakes, permuting),
  };
}

function blockScheme(cipher: CipherModel, mode: ByteMode, order: ByteOrder): Scheme {
  const keyOf = (task: Task): bigint => reorder(BigInt(`0x${task.key}`), cipher, 'key', order);
  const turned = (block: bigint): bigint => reorder(block, cipher, 'block', order);
  function encrypt(task: Task, digits: string): Outputs {
    const [nonce, ad, text] = [bytesOfHex(task.nonce), bytesOfHex(task.ad), bytesOfHex(digits)];
    const message = { mode, key: keyOf(task), nonce, ad, text, decrypt: false, order };
    const { output } = expectedPlan(cipher, message);
    return { text: hexOfBytes(output.text ?? noBytes), tag: hexOfBytes(output.tag ?? noBytes) };
  }
  const inOrder = order === 'paper' ? '' : ` (${cipher.storedOrder?.label.toLowerCase()})`;
  const isMac = mode === 'cmac';
  return {
    cipher,
    mode,
    title: `${cipherTitle(cipher)} in ${isMac ? 'CMAC' : 'CTR + CMAC (EAX)'}${inOrder}`,
    fits: ({ key, nonce, ciphertext, tag = '' }) =>
      key?.length === cipher.keyBits / 4 &&
      tag.length <= cipher.blockBits / 4 &&
      (isMac ? (nonce ?? ciphertext) === undefined : nonce !== undefined),
    compute(task) {
      const outputs = encrypt(task, task.text);
      // CTR undoes itself, and the tag is that of the ciphertext.
      return task.decrypt ? { ...outputs, tag: encrypt(task, outputs.text).tag } : outputs;
    },
    variants() {
      // Most variants encrypt the same blocks.
      const known = new Map<string, bigint>();
      const encrypter = (task: Task) => (block: bigint) => {
        const name = `${task.key} ${block.toString(16)}`;
        const result = known.get(name) ?? turned(cipher.crypt(keyOf(task), turned(block), false));
        known.set(name, result);
        return result;
      };
      return variantsOf(
        recipesOf(standardCmac, isMac ? cmacMistakes() : []),
        (recipe) => (task) => ({
          text: '',
          tag: tagWith(encrypter(task), cipher.blockBits, task, recipe),
        }),
      );
    },
  };
}

export const schemes: Scheme[] = [
  ascon,
  ...models
    .filter((cipher) => modesOf(cipher).includes('cmac'))
    .flatMap((cipher) =>
      (['paper', ...(cipher.storedOrder ? [cipher.storedOrder.name] : [])] as const).flatMap(
        (order) => [blockScheme(cipher, 'cmac', order), blockScheme(cipher, 'ctr-cmac', order)],
      ),
    ),
];
