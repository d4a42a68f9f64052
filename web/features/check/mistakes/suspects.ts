// Recomputes the block with each known mistake, and finds those that give the pasted values.
import { least } from 'd3-array';
import {
  type ByteOrder,
  type Cipher,
  type CipherModel,
  reorder,
  type RoundValues,
  type Word,
} from '../../../ciphers/cipher';
import { type Order, orderMistakes, ordersOf, paperOrder } from './orders';
import {
  align,
  type Alignment,
  explainsAll,
  type ListKind,
  listKinds,
  type Series,
  seriesOf,
  stepPhrase,
} from './series';
import type { Mistake } from './variant';
import { variantsOf } from './variants';

/** One block that the simulated core has worked on. Values are in the paper's order. */
export interface Subject {
  cipher: CipherModel;
  key: bigint;
  decrypt: boolean;
  /** The order in which the user typed the key and the block. */
  order: ByteOrder;
  rounds: RoundValues[];
  /** What a mode XORs onto the cipher's result. */
  mask: bigint;
  /** The outputs of all typed blocks, and which block this is. */
  stream?: { outputs: bigint[]; block: number };
}

export interface Suspect {
  mistake?: Mistake;
  /** The inputs that it takes in a wrong order. */
  taken: [part: string, order: Order][];
  series: Record<ListKind, Series[]>;
}

/** For a pasted list: each suspect that gives it, where, and the order it is printed in, if wrong. */
export type Explanations = Map<Suspect, { alignment: Alignment; order?: Order }>;

export const wordsOf = (cipher: Cipher, kind: ListKind): Word[] =>
  kind === 'keys' ? cipher.roundKeyWords : cipher.blockWords;

const printed = { output: 'the output', states: 'the states', keys: 'the round keys' };

export class Lineup {
  /** The simulated core. All the others are computed by the models. */
  readonly innocent: Suspect;
  private readonly orders: Order[];
  private readonly typedOrder: Order;
  private byValue?: Map<bigint, Set<Suspect>>;

  constructor(readonly subject: Subject) {
    const { cipher, rounds, decrypt, order } = subject;
    const telltale = BigInt.asUintN(cipher.blockBits, 0x0f1e2d3c4b5a69780123456789abcdefn);
    const typed = reorder(telltale, cipher, 'block', order);
    this.orders = ordersOf(cipher);
    this.typedOrder =
      this.orders.find(({ apply }) => apply(telltale, cipher.blockWords) === typed) ?? paperOrder;
    this.innocent = { taken: [], series: seriesOf(cipher, rounds, decrypt) };
  }

  /** Whoever types bytes prints the output as bytes, but the rounds in either order. */
  rightOrders(kind: ListKind): Order[] {
    return kind === 'output' ? [this.typedOrder] : [...new Set([paperOrder, this.typedOrder])];
  }

  private *suspects(): Generator<Suspect> {
    const { cipher, decrypt, key, rounds } = this.subject;
    const input = rounds[0]?.before ?? 0n;
    const { typedOrder, orders, innocent } = this;
    const taken = (order: Order, value: bigint, words: Word[]): bigint =>
      order.apply(typedOrder.apply(value, words), words);

    yield innocent;
    for (const variant of [undefined, ...variantsOf(cipher, decrypt)]) {
      for (const keyOrder of orders) {
        // With a mistake in the arithmetic too, only the likely pairs of orders are worth the time.
        for (const blockOrder of variant ? new Set([typedOrder, keyOrder]) : orders) {
          const steps = (variant ?? cipher).steps(
            taken(keyOrder, key, cipher.keyWords),
            taken(blockOrder, input, cipher.blockWords),
            decrypt,
          );
          const parts: Suspect['taken'] = [
            ['the key', keyOrder],
            ['the block', blockOrder],
          ];
          yield {
            mistake: variant && { name: variant.name, detail: variant.detail },
            taken: parts.filter(([, order]) => order !== typedOrder),
            series: seriesOf(cipher, steps, decrypt),
          };
        }
      }
    }
    const giving = (value: bigint, step: number, mistake: Mistake): Suspect => ({
      mistake,
      taken: [],
      series: { ...innocent.series, output: [[{ value, title: '', step }]] },
    });
    yield giving(input, 0, {
      name: 'The block comes out unchanged',
      detail: 'The output is the input. It may be read before the rounds have started.',
    });
    for (const [step, { after }] of rounds.slice(0, -1).entries()) {
      const detail = `The output is the right state after ${stepPhrase(cipher, step)}. It should go on to ${stepPhrase(cipher, rounds.length - 1)}.`;
      yield giving(after, step, { name: 'It stops early', detail });
    }
  }

  private index(): Map<bigint, Set<Suspect>> {
    const index = new Map<bigint, Set<Suspect>>();
    for (const suspect of this.suspects()) {
      for (const { value } of listKinds.flatMap((kind) => suspect.series[kind].flat())) {
        index.set(value, (index.get(value) ?? new Set<Suspect>()).add(suspect));
      }
    }
    return index;
  }

  explanations(kind: ListKind, values: (bigint | undefined)[]): Explanations {
    const words = wordsOf(this.subject.cipher, kind);
    const right = this.rightOrders(kind);
    const found: Explanations = new Map();
    const last = values.at(-1);
    if (last === undefined) return found;
    for (const order of new Set([...right, ...this.orders])) {
      const suspects = (this.byValue ??= this.index()).get(order.apply(last, words));
      if (!suspects) continue;
      const ordered = values.map((value) => value && order.apply(value, words));
      for (const suspect of suspects) {
        const alignment = found.has(suspect) ? undefined : align(ordered, suspect.series[kind]);
        if (!alignment || !explainsAll(alignment, values.length)) continue;
        found.set(suspect, { alignment, order: right.includes(order) ? undefined : order });
      }
    }
    return found;
  }
}

/** The fewest mistakes that give all the lists at once, or none if we know no such mistakes. */
export function simplestCause(lists: { kind: ListKind; explanations: Explanations }[]): Mistake[] {
  const causes = [...(lists[0]?.explanations.keys() ?? [])]
    .filter((suspect) => lists.every(({ explanations }) => explanations.has(suspect)))
    .map((suspect) => {
      const given = lists.flatMap(({ kind, explanations }): Suspect['taken'] => {
        const order = explanations.get(suspect)?.order;
        return order ? [[printed[kind], order]] : [];
      });
      const ofOrder = orderMistakes(suspect.taken, given);
      const mistakes = [...(suspect.mistake ? [suspect.mistake] : []), ...ofOrder];
      return { mistakes, weight: 10 * mistakes.length + suspect.taken.length + given.length };
    });
  return least(causes, ({ weight }) => weight)?.mistakes ?? [];
}
