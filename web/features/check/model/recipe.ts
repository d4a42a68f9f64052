// A cipher taken apart, so that its inner values can be shown and any part can be made wrong.
import type { Cipher, CipherModel } from '../../../ciphers/cipher';
import { speckRotations } from '../../../ciphers/speck';
import { range } from '../../../lib/arrays';
import { field } from '../../../lib/bits';
import { evaluate, type Formula, formula, type Scope, type Term } from './formula';
import {
  aesSchedule,
  presentSchedule,
  type Schedule,
  simonSchedule,
  speckSchedule,
} from './schedules';

/** One part of a round, such as its S-boxes. A round of formulas is one stage, and has no name. */
export interface Stage {
  name?: string;
  apply: (state: bigint, key: bigint, show?: Scope['show']) => bigint;
}

/** Sees what a key schedule computes on its way to the key of a round. */
export interface KeyWatcher {
  register: (value: bigint) => void;
  term: (term: Term, value: bigint, bits: number, round: number) => void;
}

export interface Recipe {
  /** The stages of each step, in the order of execution. */
  plan: Stage[][];
  /** So many round keys, in the order of encryption. */
  keys: (key: bigint, count: number, watcher?: KeyWatcher) => bigint[];
}

/** For SIMON and SPECK. */
export function roundFormulas({ family, blockBits }: Cipher, decrypt: boolean): Formula[] {
  const [alpha, beta] = speckRotations(blockBits / 2);
  const [x, y] = decrypt ? 'yx' : 'xy';
  const rounds: Record<string, string[]> = {
    SIMON: [
      `f = (rol(${x}, 1) & rol(${x}, 8)) ^ rol(${x}, 2)`,
      `new_${x} = ${y} ^ f ^ k`,
      `new_${y} = ${x}`,
    ],
    SPECK: decrypt
      ? [`new_y = ror(y ^ x, ${beta})`, `new_x = rol((x ^ k) - new_y, ${alpha})`]
      : [`new_x = (ror(x, ${alpha}) + y) ^ k`, `new_y = rol(y, ${beta}) ^ new_x`],
  };
  return (rounds[family] ?? []).map((text) => formula(text));
}

export function planOfFormulas({ blockBits, rounds }: Cipher, formulas: Formula[]): Stage[][] {
  const bits = blockBits / 2;
  // Those are the words of the next state.
  const results = new Set(
    formulas.filter(({ target }) => target.op.startsWith('new_')).map(({ value }) => value),
  );
  const apply: Stage['apply'] = (state, k, show) => {
    const values: Scope['values'] = { x: state >> BigInt(bits), y: field(state, 0, bits), k };
    const showInner: typeof show =
      show && ((term, value) => results.has(term) || show(term, value));
    evaluate(formulas, { bits, i: 0, values, lists: {}, show: showInner });
    return ((values.new_x ?? 0n) << BigInt(bits)) | (values.new_y ?? 0n);
  };
  return range(rounds).map(() => [{ apply }]);
}

const schedules: Record<string, (cipher: Cipher) => Schedule> = {
  SIMON: simonSchedule,
  SPECK: speckSchedule,
  PRESENT: presentSchedule,
  AES: aesSchedule,
};

/** A single round has none. */
export const scheduleOf = (cipher: Cipher): Schedule | undefined =>
  cipher.rounds > 1 ? schedules[cipher.family]?.(cipher) : undefined;

/** A schedule runs on for so many rounds after the last, since its register holds later keys. */
const overrun = 4;

export const keysOfSchedule =
  ({ formulas, start, roundAt, roundKey, register, bits, sbox }: Schedule): Recipe['keys'] =>
  (key, count, watcher) => {
    const lists = start(key);
    for (let i = 0; roundAt(i) < count + overrun; i++) {
      const show: Scope['show'] =
        watcher && ((term, value) => watcher.term(term, value, bits, roundAt(i)));
      evaluate(formulas, { bits, sbox, i, values: {}, lists, show });
    }
    return range(count).map((round) => {
      if (register) watcher?.register(register(lists, round));
      return roundKey(lists, round);
    });
  };

export const keysOfModel =
  ({ layers }: CipherModel): Recipe['keys'] =>
  (key, count, watcher) =>
    (layers?.expand(key, watcher?.register) ?? [key]).slice(0, count);

export function recipeOf(cipher: CipherModel, decrypt: boolean): Recipe {
  const schedule = scheduleOf(cipher);
  return {
    plan: cipher.layers?.plan(decrypt) ?? planOfFormulas(cipher, roundFormulas(cipher, decrypt)),
    keys: schedule ? keysOfSchedule(schedule) : keysOfModel(cipher),
  };
}
