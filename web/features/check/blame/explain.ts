// Looks for the fewest mistakes under which the matcher finds nothing wrong and nothing unexplained.
import { cross, least } from 'd3-array';
import { at } from '../../../lib/arrays';
import { field } from '../../../lib/bits';
import { inWords } from '../../../lib/text';
import { type Evidence, weigh } from '../match/evidence';
import type { Series } from '../match/series';
import type { Order } from '../model/orders';
import { recipeOf } from '../model/recipe';
import { Reference } from '../model/reference';
import { type Run, type Track, tracksOf } from '../model/tracks';
import type { FirstWrong, Mistake } from '../verdict';
import { stepPhrase } from './lists';
import type { Variant } from './peculiar';
import { furtherVariants, variantsOf } from './variants';

/** Series that do not depend on the model, or a reading of them that does. */
export type Source = Series[] | ((reference: Reference) => Series[]);

export const seriesFor = (source: Source, reference: Reference): Series[] =>
  Array.isArray(source) ? source : source(reference);

/** A program: its mistake of arithmetic, and the orders in which it takes its key and its block. */
type Suspect = [variant: Variant | undefined, key: Order, block: Order];

export interface Explanation {
  mistakes: Mistake[];
  /** Missing if it computes rightly, and only prints in another order. */
  firstWrong?: FirstWrong;
  /** All that a program with these mistakes computes. */
  suspected: Reference;
}

/** One mistake for each order, however many values it applies to. */
function orderMistakes(usual: Order, key: Order, block: Order, output: Order): Mistake[] {
  return [...new Set([key, block, output])]
    .filter((order) => order !== usual)
    .map((order) => {
      const taken = [key === order && 'the key', block === order && 'the block'].filter(
        (part) => part !== false,
      );
      const deeds = [
        taken.length && `takes ${inWords(taken)}`,
        output === order && 'gives the output',
      ];
      return {
        name: order.name,
        detail: `It ${deeds.filter(Boolean).join(', and ')} with ${order.how}.`,
      };
    });
}

function firstDifference(right: Track[], wrong: Track[]): FirstWrong | undefined {
  const [state = Infinity, key = Infinity] = [0, 1].map((track) => {
    const [ours, theirs] = [at(right, track).entries, at(wrong, track).entries];
    const entry = ours.find(({ value }, index) => value !== theirs[index]?.value);
    const surplus = !track && theirs.length > ours.length ? ours.at(-1) : undefined;
    // A program that stops early has no later keys, and is not to blame for them.
    return track && entry && ours.indexOf(entry) >= theirs.length
      ? undefined
      : (entry ?? surplus)?.step;
  });
  const step = Math.max(0, Math.min(state, key));
  return step < Infinity ? { part: key <= Math.max(0, state) ? 'key' : 'state', step } : undefined;
}

/** If the output is a right state, the program may have stopped there. */
function earlyStops(
  { cipher, tracks, runs }: Reference,
  run: number,
  values: Set<bigint>,
): Variant[] {
  const { plan, keys } = recipeOf(cipher, at(runs, run).decrypt);
  const states = tracks.find((track) => track.run === run)?.entries.slice(0, -1) ?? [];
  return states
    .filter(({ value }) => values.has(value))
    .map(({ step }) => ({
      name: step < 0 ? 'The block comes out unchanged' : 'It stops early',
      detail:
        step < 0
          ? 'The output is the input. It may be read before the rounds have started.'
          : `The output is the right state after ${stepPhrase(cipher, step)}. It should go on to ${stepPhrase(cipher, plan.length - 1)}.`,
      keys,
      plan: plan.map((stages, each) => (each > step ? [] : stages)),
    }));
}

/** So many of the values to be explained serve to pick the suspects that are worth a whole match. */
const mostWitnesses = 6;
const mostPromising = 8;

/** With `several`, it also tries up to three mistakes of stages together, which takes longer. */
export function explain(
  reference: Reference,
  source: Source,
  { faults, doubts, agreed, finished }: Evidence,
  several = false,
): Explanation | undefined {
  const { cipher, orders, typedOrder: usual, subject } = reference;
  const number = faults[0]?.track.run ?? 0;
  const run = at(reference.runs, number);
  const recipes = [recipeOf(cipher, false), recipeOf(cipher, true)];
  const right = at(recipes, +run.decrypt);

  const witnesses = new Map<bigint, Order[]>();
  const suspicious = [
    ...faults.map(({ match, seen }) => ({
      series: match.series,
      observation: at(match.seen, seen),
    })),
    ...doubts.slice(0, mostWitnesses),
    ...doubts.slice(-mostWitnesses),
  ];
  for (const [{ series, observation }, order] of cross(suspicious, orders)) {
    if (observation.value === undefined) continue;
    const value = order.apply(observation.value, series.bits);
    for (const each of new Set([value, value ^ (run.mask ?? 0n)]))
      witnesses.set(each, [...(witnesses.get(each) ?? []), order]);
  }
  const wordBits = at(cipher.blockWords, 0).bits;
  const needsInner =
    faults.some(({ track }) => !['states', 'keys', 'output'].includes(track.kind)) ||
    !faults.length;

  const promising: Variant[] = [];
  function explanationBy([variant, keyOrder, blockOrder]: Suspect): Explanation[] {
    const taken = (order: Order, value: bigint, bits: number): bigint =>
      order.apply(usual.apply(value, bits), bits);
    const takes = (each: Run): Run => ({
      ...each,
      key: taken(keyOrder, each.key, cipher.keyBits),
      block: taken(blockOrder, each.block, cipher.blockBits),
    });
    const recipe = { ...right, ...variant };
    const tracks = tracksOf(cipher, recipe, takes(run), needsInner);
    const shown = new Set<Order>();
    for (const { value } of tracks.flatMap(({ entries }) => entries)) {
      for (const order of witnesses.get(value) ?? witnesses.get(field(value, 0, wordBits)) ?? [])
        shown.add(order);
    }
    if (!shown.size) return [];
    if (variant?.earlier) promising.push(variant);

    const recipeFor = (decrypt: boolean): typeof recipe =>
      decrypt === run.decrypt
        ? recipe
        : {
            ...at(recipes, +decrypt),
            keys:
              variant?.plan && recipe.plan.length !== right.plan.length ? right.keys : recipe.keys,
          };
    const suspected = new Reference(subject, recipeFor, takes);
    const series = seriesFor(source, suspected);
    const printed = [usual, ...(finished.size ? [] : shown)].find((order) => {
      const evidence = weigh(suspected, series, [order]);
      return !evidence.faults.length && !evidence.doubts.length && evidence.agreed >= agreed;
    });
    if (!printed) return [];
    const own = variant
      ? [...(variant.earlier ?? []), { name: variant.name, detail: variant.detail }]
      : [];
    const mistakes = [...own, ...orderMistakes(usual, keyOrder, blockOrder, printed)];
    const firstWrong = firstDifference(tracksOf(cipher, right, run, false), tracks);
    return mistakes.length && (firstWrong || !variant) ? [{ mistakes, firstWrong, suspected }] : [];
  }

  const variants = [
    ...variantsOf(cipher, run.decrypt),
    ...earlyStops(reference, number, new Set(witnesses.keys())),
  ];
  const others = orders.filter((order) => order !== usual);
  const further = (bases: Variant[]): Suspect[] =>
    bases
      .flatMap((base) => furtherVariants(cipher, run.decrypt, base))
      .map((variant) => [variant, usual, usual]);
  const tiers: (() => Suspect[])[] = [
    () => [
      ...variants.map((variant): Suspect => [variant, usual, usual]),
      ...cross([usual, ...others], [usual, ...others], (key, block): Suspect => [
        undefined,
        key,
        block,
      ]),
    ],
    // Inputs in a wrong order leave nothing right. With a second mistake, only the likeliest orders are worth the time.
    () =>
      agreed
        ? []
        : cross(others.slice(0, 2), variants).flatMap(([order, variant]): Suspect[] => [
            [variant, order, usual],
            [variant, order, order],
          ]),
    () => (several ? further(furtherVariants(cipher, run.decrypt)) : []),
    // A third is tried only on two that give some of the wrong values.
    () => further(promising.slice(0, mostPromising)),
  ];
  for (const tier of witnesses.size ? tiers : []) {
    const found: Explanation[] = [];
    for (const suspect of tier()) {
      found.push(...explanationBy(suspect));
      if (found.at(-1)?.mistakes.length === 1) break;
    }
    if (found.length) return least(found, ({ mistakes }) => mistakes.length);
  }
  return undefined;
}
