import { at, range } from '../lib/arrays';
import type { BitOrigin, BitPlace, CipherModel, Layered, RoundValues, Word } from './cipher';
import { keptSchedule } from './keySchedule';
import type { Layer } from './layers';

interface Definition
  extends Omit<CipherModel, 'name' | 'size' | 'steps' | 'crypt' | 'originOf'>, Layered<Layer> {
  /** Which steps add no key, if there are such. */
  keyless?: boolean[];
}

/** "1", "2", and so on. */
export const roundNames = (rounds: number): string[] =>
  range(rounds).map((round) => String(round + 1));

function stored(side: BitPlace['side'], words: Word[], bit: number): BitOrigin {
  const word = at(
    words.filter(({ offset }) => offset <= bit),
    0,
  );
  return { formula: [{ side, word: word.name, bit: bit - word.offset }], indirect: [] };
}

const through = (layers: Layer[], state: bigint, key: bigint): bigint =>
  layers.reduce((value, layer) => layer.apply(value, key), state);

/** A cipher whose steps are stacks of layers, such as AES and PRESENT. */
export function layeredCipher({ plan, expand, ...shared }: Definition): CipherModel {
  const { family, blockBits, keyBits, blockWords, roundKeyWords } = shared;
  // On first use, since every link that needs the catalogue would wait for all ciphers' plans.
  const plans: Layer[][][] = [];
  const planFor = (decrypt: boolean): Layer[][] => (plans[Number(decrypt)] ??= plan(decrypt));

  const keysOf = keptSchedule(expand);

  function crypt(key: bigint, block: bigint, decrypt: boolean): bigint {
    const keys = keysOf(key, decrypt);
    return planFor(decrypt).reduce(
      (state, layers, step) => through(layers, state, at(keys, step)),
      block,
    );
  }

  function steps(key: bigint, block: bigint, decrypt: boolean): RoundValues[] {
    const keys = keysOf(key, decrypt);
    let state = block;
    return planFor(decrypt).map((layers, step) => {
      const before = state;
      state = through(layers, before, at(keys, step));
      return { before, key: at(keys, step), after: state };
    });
  }

  function explain(layers: Layer[], round: RoundValues, bit: number): BitOrigin {
    const last = layers.at(-1);
    if (!last) return stored('before', blockWords, bit);
    const earlier = layers.slice(0, -1);
    const before = through(earlier, round.before, round.key);
    return last.explain(bit, {
      input: (source) => explain(earlier, round, source),
      key: (source) => stored('key', roundKeyWords, source),
      before,
      after: last.apply(before, round.key),
    });
  }

  function originOf(place: BitPlace, round: RoundValues, decrypt: boolean): BitOrigin {
    // Steps differ in their layers, and the values tell which step this is.
    const stacks = planFor(decrypt);
    const layers = stacks.find((each) => through(each, round.before, round.key) === round.after);
    const offset = blockWords.find(({ name }) => name === place.word)?.offset ?? 0;
    return explain(layers ?? at(stacks, 1), round, offset + place.bit);
  }

  return {
    ...shared,
    name: `${family.toLowerCase()}${keyBits}`,
    size: `${blockBits}/${keyBits}`,
    steps,
    crypt,
    originOf,
    layers: { plan: planFor, expand },
  };
}
