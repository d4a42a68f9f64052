// The blocks with which a core is tried: eight in each lane, in one of a few rhythms.
import type { CipherModel } from '../../../ciphers/cipher';
import type { Design } from '../../../designs/design';
import type { Case } from '../../../engine/case';
import { laneCount } from '../../../engine/gates/lanes';
import { cuesFor, type Job } from '../../../engine/job';
import { at, range } from '../../../lib/arrays';
import { mask } from '../../../lib/bits';
import type { Run } from '../../check/model/tracks';
import { Random } from '../../lab/experiments/random';

/** A block, the idle cycles before it, and the reference model's result. */
export interface Offer extends Run {
  gap: number;
  expected: bigint;
}

/** All that a core is given after one power-up. */
export interface Attempt {
  offers: Offer[];
  /** Registers that are left out hold their initial values, or zeros. */
  powerUp?: Map<string, bigint>;
  stallRate?: number;
  /** Of a masked core's shares and random bits. */
  seed?: number;
}

/**
 * For each block: `k` for a new key, `d` to decrypt, and the idle cycles before it in rounds. A long
 * first pause lets a core that powers up busy come to its end.
 */
const rhythms = [
  'k - - k - d d k',
  'k2.2 1.2 - k1.2 - kd d1.2 -',
  'kd kd k k k k k k',
  'k0.1 k0.5 3 - kd0.1 - k2 0.05',
].map((rhythm) => rhythm.split(' '));

export const rhythmCount = rhythms.length;
const rhythmOf = (lane: number): number => lane % rhythmCount;

export const offerOf = (model: CipherModel, run: Run, gap = 0): Offer => ({
  ...run,
  gap,
  expected: model.crypt(run.key, run.block, run.decrypt),
});

/** What a core can be asked. */
export interface Scope {
  model: CipherModel;
  /** Whether it decrypts, for each direction that it has. */
  directions: boolean[];
  /** Its key is in ROM, so each power-up has one. */
  keepsKey: boolean;
  fixedKey?: bigint;
  isMasked?: boolean;
  seed: number;
}

const edgesOf = (bits: number): bigint[] => [0n, mask(bits), 1n, 1n << BigInt(bits - 1)];

function drawn({ model, directions, keepsKey, fixedKey, seed }: Scope): Offer[][] {
  const random = new Random(seed);
  return range(laneCount).map((lane) => {
    let key = 0n;
    // The last lanes start with each pair of edge values.
    const pair = laneCount - 1 - lane;
    const edgeKey = edgesOf(model.keyBits)[pair >> 2];
    return at(rhythms, rhythmOf(lane)).map((beat, index) => {
      const isEdge = index === 0 && edgeKey !== undefined;
      if (keepsKey ? !index : beat.includes('k'))
        key = fixedKey ?? (isEdge ? edgeKey : random.bits(model.keyBits));
      const block = isEdge ? at(edgesOf(model.blockBits), pair & 3) : random.bits(model.blockBits);
      const gap = Math.ceil(model.rounds * Number(beat.replace(/[kd-]/g, '')));
      return offerOf(
        model,
        { key, block, decrypt: Boolean(directions.at(beat.includes('d') ? -1 : 0)) },
        gap,
      );
    });
  });
}

// The model takes longer than the core, and an edit seldom changes what is asked.
let kept: { question: string; offers: Offer[][] } | undefined;

/** Each of `first` goes before the blocks of a lane of its own. */
export function attemptsFor(scope: Scope, first: Run[]): Attempt[] {
  const { model, directions, keepsKey, fixedKey, isMasked, seed } = scope;
  const question = [model.name, model.rounds, directions, keepsKey, fixedKey, seed].join();
  if (kept?.question !== question) kept = { question, offers: drawn(scope) };
  return kept.offers.map((offers, lane) => {
    const run = first[lane];
    const under = (key: bigint): Offer[] =>
      offers.map((offer) => offerOf(model, { ...offer, key }, offer.gap));
    return {
      offers: run ? [offerOf(model, run), ...(keepsKey ? under(run.key) : offers)] : offers,
      stallRate: rhythmOf(lane) === 3 ? 0.3 : 0,
      // The driver's seeds have 24 bits, of which it uses the highest three itself.
      ...(isMasked && { seed: (seed + lane) % 2 ** 21 }),
    };
  });
}

/** Random values, which signals do not have by chance. */
export function plainRun(
  { model, fixedKey, directions }: Scope,
  seed: number,
  decrypt = at(directions, 0),
): Run {
  const random = new Random(seed);
  const key = random.bits(model.keyBits);
  return { key: fixedKey ?? key, block: random.bits(model.blockBits), decrypt };
}

export const lastOffer = ({ offers }: Attempt): Offer => at(offers, offers.length - 1);

export const jobOf = (design: Design, { offers, powerUp, stallRate, seed }: Attempt): Job => ({
  blocks: offers.map(({ block }) => block),
  cues: cuesFor(design, offers),
  preload: powerUp,
  stallRate,
  seed,
});

export function caseOf(attempt: Attempt): Case {
  const { offers, powerUp = [] } = attempt;
  const { key, decrypt } = lastOffer(attempt);
  const held = [...powerUp];
  return {
    ...{ key, decrypt, blocks: offers.map(({ block }) => block) },
    ...(offers.some((each) => each.key !== key) && { keys: offers.map((each) => each.key) }),
    ...(offers.some(({ gap }) => gap) && { gaps: offers.map(({ gap }) => gap) }),
    ...(held.length > 0 && { powerUp: Object.fromEntries(held) }),
  };
}
