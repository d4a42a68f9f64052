// One block or message from power-up, driven as wasm/harness/driver.h drives it, on literals.
import type { Design, Stream } from '../../designs/design';
import { cycleLimit, type Work } from '../../engine/work';
import { at, range } from '../../lib/arrays';
import {
  afterEdge,
  type Circuit,
  type FlipFlop,
  type PortValues,
  settle,
} from '../../netlist/circuit';
import { type Bits, copyOf, type Graph, high, type Literal, low } from '../../netlist/graph';
import type { Masks } from './masks';

/** For a core with `data_label_i`. */
export interface Offer {
  value: Bits;
  label: Bits;
  /** It gives no result. */
  silent?: boolean;
}

export interface Stimulus {
  key: Bits;
  block: Bits;
  decrypt: boolean;
  /** The blocks of a message, which go in in place of `block`. That then lists their variables. */
  offers?: Offer[];
  /** A literal for each flip-flop. */
  powerUp: Bits;
  /** The words of each ROM, end to end. */
  roms: PortValues;
  /** Gives each x anew at each clock edge. */
  unknown: () => Literal;
  /** Only a core with shares or random bits needs them. */
  masks?: Masks;
}

/** Gives the level that the driver is to act on. Cycle 0 is the first after reset. */
export type Observer = (literal: Literal, port: string, cycle: number) => boolean;

/** The shares of one word, side by side. */
const wordOf = (shares: Bits[], { width, offsets }: Stream, word: number): Bits =>
  shares.flatMap((share) => share.slice(at(offsets, word), at(offsets, word) + width));

export interface Finished {
  /** Several are end to end, the first lowest. */
  result: Bits;
  lastCycle: number;
}

export const limitOf = (design: Design, { offers }: Stimulus): number =>
  cycleLimit(design) * (offers?.length ?? 1);

/**
 * Yields after each cycle, and gives nothing if the result is not complete within `limitOf`.
 * `store` can replace what a flip-flop is about to hold.
 */
export function* runBlock(
  graph: Graph,
  circuit: Circuit,
  design: Design,
  stimulus: Stimulus,
  observe: Observer,
  store: (literal: Literal, flipFlop: FlipFlop) => Literal = (literal) => literal,
): Work<Finished | undefined> {
  const { key, block, decrypt, powerUp, roms, unknown, masks: given } = stimulus;
  const { offers = [{ value: block, label: [] }] } = stimulus;
  const { ports } = design;
  const { shares = 1, randomBits = 0 } = ports;
  const masks = shares > 1 || randomBits ? given : undefined;
  const keyShares = masks?.split('key', key, shares) ?? [key];
  const dataWords = offers.flatMap(({ value, label }) => {
    const blockShares = masks?.split('block', value, shares) ?? [value];
    return ports.data.offsets.map((_, word) => ({
      bits: wordOf(blockShares, ports.data, word),
      label,
    }));
  });
  const copies = new Int32Array(circuit.logic.size);
  let state = circuit.flipFlops.map((flipFlop, index) => store(at(powerUp, index), flipFlop));
  const output = (port: string): Bits =>
    (circuit.outputs[port] ?? []).map((bit) => copyOf(copies, bit));

  /** The outputs then still show the moment before the rising edge. */
  function clock(inputs: PortValues): void {
    for (const edge of circuit.edges) {
      settle(circuit, graph, { edge, inputs: { ...roms, ...inputs }, state, unknown }, copies);
      circuit.flipFlops.forEach((flipFlop, index) => {
        state[index] = store(copyOf(copies, afterEdge(flipFlop, edge)), flipFlop);
      });
      state = masks?.align(state) ?? state;
    }
  }

  function resultBits(): Bits {
    const [bits, { width }] = [output('result_o'), ports.result];
    const sharesOf = (bit: number): Bits =>
      range(shares).map((share) => at(bits, share * width + bit));
    return masks ? range(width).map((bit) => masks.join(sharesOf(bit))) : bits;
  }

  clock({ rst_i: [high] });
  const answered = offers.filter(({ silent }) => !silent);
  const result = answered.flatMap(({ value }) => value.map(() => low));
  const resultPlaces = answered.flatMap(({ value }, index) =>
    ports.result.offsets.map((offset) => index * value.length + offset),
  );
  const keyWords = ports.key.offsets.length;
  let [keyWord, dataWord, resultWord] = [ports.keyLifetime === 'fixed' ? keyWords : 0, 0, 0];
  for (let cycle = 0; cycle < limitOf(design, stimulus); cycle++) {
    yield Math.min(1, cycle / design.cycles.atMost);
    const keyDue = keyWord < keyWords;
    const dataDue = dataWord < dataWords.length && keyWord >= ports.keyLead;
    const idleKey = ports.keyLifetime === 'held' ? keyShares.flat() : [];
    clock({
      key_valid_i: [Number(keyDue)],
      key_i: keyDue ? wordOf(keyShares, ports.key, keyWord) : idleKey,
      data_valid_i: [Number(dataDue)],
      data_i: dataDue ? at(dataWords, dataWord).bits : [],
      data_label_i: dataWords[dataWord]?.label ?? [],
      decrypt_i: [Number(decrypt)],
      result_ready_i: [high],
      random_i: masks?.variables(`random_i in cycle ${cycle}`, randomBits) ?? [],
    });
    const isHigh = (port: string): boolean => observe(at(output(port), 0), port, cycle);
    if (isHigh('key_ready_o') && keyDue) keyWord++;
    if (isHigh('data_ready_o') && dataDue) dataWord++;
    if (!isHigh('result_valid_o')) continue;
    result.splice(at(resultPlaces, resultWord), ports.result.width, ...resultBits());
    if (++resultWord === resultPlaces.length) return { result, lastCycle: cycle };
  }
  return undefined;
}
