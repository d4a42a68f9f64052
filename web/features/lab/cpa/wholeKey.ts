// Correlation power analysis to the whole key. It stops when a key encrypts the known pair.
import { sort, sum } from 'd3-array';
import type { Cipher } from '../../../ciphers/cipher';
import { modelOf } from '../../../ciphers/models';
import type { Design } from '../../../designs/design';
import { at, range } from '../../../lib/arrays';
import { field } from '../../../lib/bits';
import { countsUpTo } from '../bench/counts';
import { seededKey } from '../bench/seededKey';
import { askOnce } from '../crew/askOnce';
import type { Crew, Study, Task } from '../crew/crew';
import { attackOn, type Question } from './attack/attacks';
import type { Attack, Model } from './attack/model';
import { rankOf } from './attack/ranking';
import { scoresOf, standsOut } from './attack/scores';
import { type RoundFound, search } from './attack/search';
import type { HeldTraces, Pair } from './source';
import { Reader, withProgress } from './sums/reader';
import type { Summing } from './sums/summing';

export interface Simulated {
  /** At most. */
  traces: number;
  noise: number;
  seed: number;
  unmasked?: boolean;
}

export type KeySettings = Simulated | { held: HeldTraces; pair: Pair };

/** The state of the attack after a number of traces. Ranks and doubts are in bits. */
export interface Standing {
  traces: number;
  /** The id of the model that leads. */
  model: string;
  /** What the scores leave open. */
  doubt: number;
  /** Only if the key is known. */
  rank?: number;
}

export interface WholeKey {
  cipher: Cipher;
  pair: Pair;
  /** Of a trace. */
  cycles: number;
  history: Standing[];
  /** No more traces will come. */
  isOver: boolean;
  /** The one that leads comes first. */
  models: (Pick<Model, 'id' | 'title' | 'idea'> & { evidence: number })[];
  /** `right` is there only if the key is known. */
  rounds: { name: string; bits: number; found?: RoundFound; right?: bigint }[];
  /** How many keys have been tried on the pair. */
  tried: number;
  key?: bigint;
  /** The core's own key does not encrypt the pair that the core gave. */
  isCoreWrong: boolean;
}

/** A model that only resembles the core may lead at first, so the next is followed too. */
const modelsFollowed = 2;
/** A trace goes on for so many steps after the last that is attacked. */
const stepsBeyond = 2;
const keysInOrder = 16;

interface Supply {
  traces: Summing['traces'];
  count: number;
  pair: Pair;
  /** Only for marking. */
  secret?: bigint;
}

async function supplyFor(crew: Crew, design: Design, settings: KeySettings): Promise<Supply> {
  const { rounds, readsCiphertext: texts } = attackOn(design.cipher);
  if ('held' in settings) {
    const { held, pair } = settings;
    return { traces: { held }, count: held.count, pair };
  }
  const { traces, ...chosen } = settings;
  const key = seededKey(design, chosen.seed);
  const { through, pair } = await askOnce(crew, 'outline', design, key);
  const mostCycles = through[rounds.length - 1 + stepsBeyond];
  return {
    traces: { setup: { ...chosen, key, mostCycles, texts, powerOnly: true } },
    count: traces,
    pair,
    secret: key,
  };
}

/** Each round is scored as if the keys of those before it were right, which flatters the attack. */
async function* rankUnder(
  attack: Attack,
  reader: Reader<Question>,
  model: number,
  right: bigint[],
  count: number,
): AsyncGenerator<number, number> {
  const chosen = at(attack.models, model);
  const { partBits, coding } = chosen;
  const sums = yield* reader.read(
    right.map((_, round) => ({ model, keys: right.slice(0, round) })),
    count,
  );
  const guesses = right.flatMap((key, round) =>
    range(at(attack.rounds, round).bits / partBits).map((part) =>
      Number(field(coding?.guessesOf(key) ?? key, part * partBits, partBits)),
    ),
  );
  return rankOf(
    sums.flatMap((each) => scoresOf(each, chosen).parts),
    guesses,
  );
}

/** The key that encrypts the pair, if any does. Those that are tried are added to `tried`. */
async function confirmed(
  task: Task<'tryKeys'>,
  keys: bigint[],
  tried: Set<bigint>,
): Promise<bigint | undefined> {
  const fresh = keys.filter((key) => !tried.has(key));
  const orders = range(Math.ceil(fresh.length / keysInOrder)).map((index) =>
    fresh.slice(index * keysInOrder, (index + 1) * keysInOrder),
  );
  let index = 0;
  for await (const place of task.each(orders)) {
    const some = at(orders, index++);
    for (const key of place < 0 ? some : some.slice(0, place + 1)) tried.add(key);
    if (place >= 0) return some[place];
  }
  return undefined;
}

export const wholeKey: Study<KeySettings, WholeKey> = async function* (crew, design, settings) {
  const { cipher } = design;
  const attack = attackOn(cipher);
  const { traces, count: most, pair, secret } = await supplyFor(crew, design, settings);
  const right = secret === undefined ? undefined : attack.roundKeysOf(secret);
  const isCoreWrong =
    secret !== undefined &&
    modelOf(cipher).crypt(secret, pair.plaintext, false) !== pair.ciphertext;
  const summing = crew.task('keySums', { design, traces });
  const trying = crew.task('tryKeys', { design, pair });
  const reader = new Reader(summing, crew.size);
  const tried = new Set<bigint>();

  async function* attackWith(
    count: number,
  ): AsyncGenerator<number, Pick<WholeKey, 'models' | 'rounds' | 'key'> & { standing: Standing }> {
    const sums = yield* reader.read(
      attack.models.map((_, model) => ({ model, keys: [] })),
      count,
    );
    const models = sort(
      attack.models.map((model, index) => {
        const { id, title, idea } = model;
        return { index, id, title, idea, evidence: scoresOf(at(sums, index), model).evidence };
      }),
      ({ evidence }) => -evidence,
    );
    let leader = at(models, 0);
    let found: RoundFound[] = [];
    let key: bigint | undefined;
    for (const model of models.filter(standsOut).slice(0, modelsFollowed)) {
      const { rounds, candidates } = yield* search(attack, reader, model.index, count);
      key = await confirmed(trying, [...candidates.keys()], tried);
      if (model === leader) found = rounds;
      if (key === undefined) continue;
      [leader, found] = [model, candidates.get(key) ?? rounds];
      break;
    }
    // A guess may be wrong in bits that the key does not need.
    const settled = key === undefined ? [] : attack.roundKeysOf(key);
    const rounds = attack.rounds.map((round, index) => {
      const best = found[index];
      return {
        ...round,
        found: best && { ...best, key: settled[index] ?? best.key },
        right: right?.[index],
      };
    });
    const rank = right && (yield* rankUnder(attack, reader, leader.index, right, count));
    const doubt = sum(rounds, ({ found, bits }) => found?.doubt ?? bits);
    const standing = {
      traces: count,
      model: leader.id,
      doubt: Math.min(doubt, cipher.keyBits),
      rank: rank && Math.min(rank, cipher.keyBits),
    };
    return {
      standing,
      models: [leader, ...models.filter((model) => model !== leader)],
      rounds,
      key,
    };
  }

  try {
    let history: Standing[] = [];
    for (const count of [...countsUpTo(most).filter((each) => each < most), most]) {
      let done = history.at(-1)?.traces ?? 0;
      const { standing, ...found } = yield* withProgress(
        attackWith(count),
        (read) => (done = Math.max(done, read)) / most,
      );
      reader.forget();
      history = [...history, standing];
      const isOver = found.key !== undefined || count === most;
      const cycles = reader.firstTrace.length;
      const result = {
        ...found,
        cipher,
        pair,
        cycles,
        history,
        isOver,
        tried: tried.size,
        isCoreWrong,
      };
      yield { done: isOver ? 1 : count / most, result };
      if (isOver) return;
    }
  } finally {
    summing.close();
    trying.close();
  }
};
