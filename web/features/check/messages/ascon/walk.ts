// Follows a message through states alone. What comes into the rate is read off the states themselves.
import { groups } from 'd3-array';
import { at } from '../../../../lib/arrays';
import type { Inputs } from '../records';
import { digitsOf, type Moment, type Recipe, Sponge } from './sponge';
import { digestOf, type Sighting } from './states';

/** The states of all signals from one load to the next. */
export class Pool<State extends Sighting> {
  private readonly whole: Map<bigint, State>;
  private readonly byCapacity: Map<bigint, State[]>;

  constructor(states: State[]) {
    this.whole = new Map(states.toReversed().map((state) => [digestOf(state.words), state]));
    this.byCapacity = new Map(groups(states, ({ words }) => digestOf(words.slice(2))));
  }

  find = (words: bigint[]): State | undefined => this.whole.get(digestOf(words));

  /** Those that differ from the words in the rate alone, the latest first. */
  beside = (words: bigint[]): State[] =>
    this.byCapacity.get(digestOf(words.slice(2)))?.toReversed() ?? [];
}

export interface Walk {
  /** Up to where no state goes on. */
  moments: Moment[];
  /** Set if it gets to the tag. */
  message?: Inputs;
  /** It gets to the tag, but a last block is not padded as the recipe says. */
  isUnpadded?: boolean;
}

/** Nothing, if the digits do not end with the padding. */
function unpadded(blocks: string[], { padding }: Recipe): string | undefined {
  const [, last] = new RegExp(`^((?:..)*?)${padding}(00)*$`).exec(blocks.at(-1) ?? padding) ?? [];
  return last === undefined || padding === '00' ? undefined : blocks.slice(0, -1).join('') + last;
}

export function walk(loaded: bigint[], pool: Pool<Sighting>, recipe: Recipe): Walk {
  const key = loaded.slice(1, 3);
  const moments: Moment[] = [];
  const sponge = new Sponge(recipe, loaded.with(0, recipe.iv), moments);
  sponge.note('the loaded state');
  sponge.permute(recipe.outerRounds, 'initialisation');
  sponge.add(recipe.firstKey, key);
  sponge.note('the state with the key added after initialisation');

  /** Takes the block after which the dump shows a round of this permutation, if there is one. */
  function takeBlock(
    prepare: (trial: Sponge) => void,
    rounds: number,
    name: string,
    phase = name,
  ): string | undefined {
    const trial = new Sponge(recipe, sponge.words);
    prepare(trial);
    const taken = pool.beside(trial.words).find(({ words }) => {
      const later: Moment[] = [];
      new Sponge(recipe, words, later).permute(rounds, phase);
      return later.some(({ kind, words }) => /round|permutation/.test(kind) && pool.find(words));
    });
    if (!taken) return undefined;
    const added = taken.words
      .slice(0, recipe.rateBytes / 8)
      .map((word, index) => word ^ at(trial.words, index));
    sponge.words = taken.words;
    sponge.note(`the state before ${phase === name ? `the rounds of ${name}` : phase}`);
    sponge.permute(rounds, phase);
    return digitsOf(added, recipe.bigData);
  }

  const [ad, text]: [string[], string[]] = [[], []];
  const separate = (trial: Sponge): void => void (text.length || trial.separate(ad.length > 0));
  for (
    let block;
    (block = takeBlock(
      () => undefined,
      recipe.blockRounds,
      `block ${ad.length + 1} of the associated data`,
    ));
  )
    ad.push(block);
  for (
    let block;
    (block = takeBlock(separate, recipe.blockRounds, `block ${text.length + 1} of the text`));
  )
    text.push(block);
  const finish = (trial: Sponge): void => {
    separate(trial);
    trial.add(recipe.finalKey, key);
  };
  const last = takeBlock(finish, recipe.outerRounds, 'the last block', 'finalisation');
  if (!last) return { moments };
  const end = sponge.words;
  sponge.add(recipe.tagKey, key);
  sponge.note('the state that holds the tag');
  if (!pool.find(end) && !pool.find(sponge.words)) return { moments };

  const [itsAd, itsText] = [unpadded(ad, recipe), unpadded([...text, last], recipe)];
  if (itsAd === undefined || itsText === undefined) return { moments, isUnpadded: true };
  const [keyDigits, nonce] = [
    digitsOf(key, recipe.bigKey),
    digitsOf(loaded.slice(3), recipe.bigNonce),
  ];
  return { moments, message: { key: keyDigits, nonce, ad: itsAd, text: itsText, decrypt: false } };
}
