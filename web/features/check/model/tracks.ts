// Runs a recipe, and writes down every value that a program of it may show.
import { sum } from 'd3-array';
import { type Cipher, hasKey, type Word } from '../../../ciphers/cipher';
import { at } from '../../../lib/arrays';
import { type Term, termText } from './formula';
import type { Recipe } from './recipe';

/** One block under one key. Values are in the paper's order. */
export interface Run {
  key: bigint;
  block: bigint;
  decrypt: boolean;
  /** What a mode XORs onto the cipher's result. */
  mask?: bigint;
}

export interface Entry {
  value: bigint;
  /** The step that makes or uses it, as an index into the Rounds tab. The input's is -1. */
  step: number;
  /** Sorts the values of one step by when they are computed. */
  time: number;
  /** It is zero, or a piece of the block or the key, so showing it takes no work. The index marks it. */
  given: boolean;
  /** The stage that makes it, in a step of several, and the state that goes into that stage. */
  stage?: { name: string; before: bigint };
}

/** What one wire or variable of a right implementation holds, round after round. */
export interface Track {
  /** `states` starts with the input. `stage` and `term` are inside a round, or a key schedule. */
  kind: 'states' | 'keys' | 'register' | 'stage' | 'term' | 'output';
  part: 'state' | 'key';
  /** Of a stage or a term. */
  name: string;
  bits: number;
  /** Which of the reference's runs it belongs to. */
  run: number;
  /** It goes against the run's direction, as the second half of a round trip does. */
  back: boolean;
  entries: Entry[];
  /** Set if it has only this piece of each value. */
  piece?: Word;
}

export const roundKeyBits = (cipher: Cipher): number => sum(cipher.roundKeyWords, (w) => w.bits);

/** The states come first, and then the round keys. Without `inner`, they are all. */
export function tracksOf(
  cipher: Cipher,
  recipe: Recipe,
  { key, block, decrypt }: Run,
  inner = true,
): Track[] {
  const tracks = new Map<string | Term, Track>();
  let time = 0;

  function entriesOf(
    id: string | Term,
    kind: Track['kind'],
    part: Track['part'],
    bits: number,
  ): Entry[] {
    const known = tracks.get(id);
    if (known) return known.entries;
    const name = typeof id === 'string' ? id : termText(id);
    const entries: Entry[] = [];
    tracks.set(id, { kind, part, name, bits, run: 0, back: false, entries });
    return entries;
  }
  const entry = (value: bigint, step: number, stage?: Entry['stage']): Entry => ({
    value,
    step,
    stage,
    time: time++,
    given: false,
  });

  const { blockBits, keyBits, blockWords } = cipher;
  const count = recipe.plan.length;
  const states = entriesOf('states', 'states', 'state', blockBits);
  const keyEntries = entriesOf('keys', 'keys', 'key', roundKeyBits(cipher));
  const stepOf = (round: number): number => (decrypt ? count - 1 - round : round);
  // These registers hold later keys too, so the newest of them is the one that they can get wrong.
  const lead = ['SIMON', 'GIFT'].includes(cipher.family) ? keyBits / roundKeyBits(cipher) - 1 : 0;
  const watcher: Parameters<Recipe['keys']>[2] = {
    register: (value) => {
      const entries = entriesOf('register', 'register', 'key', keyBits);
      entries.push(entry(value, stepOf(entries.length && entries.length + lead)));
    },
    term: (term, value, bits, round) =>
      entriesOf(term, 'term', 'key', bits).push(entry(value, stepOf(round))),
  };
  const keys = recipe.keys(key, count, inner ? watcher : undefined);
  for (const { entries } of decrypt ? tracks.values() : []) entries.reverse();

  let state = block;
  states.push(entry(state, -1));
  recipe.plan.forEach((stages, step) => {
    const roundKey = keys[stepOf(step)] ?? 0n;
    if (hasKey(cipher, step)) keyEntries.push(entry(roundKey, step));
    const show = (term: Term, value: bigint): void =>
      void entriesOf(term, 'term', 'state', at(blockWords, 0).bits).push(entry(value, step));
    let stage: Entry['stage'];
    for (const { name, apply } of stages) {
      stage = name && stages.length > 1 ? { name, before: state } : undefined;
      state = apply(state, roundKey, inner ? show : undefined);
      if (name && inner)
        entriesOf(name, 'stage', 'state', blockBits).push(entry(state, step, stage));
    }
    states.push(entry(state, step, stage));
  });
  return [...tracks.values()];
}
