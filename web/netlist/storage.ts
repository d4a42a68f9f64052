// Flip-flops and latches. An asynchronous reset becomes logic on both sides of a plain flip-flop, so
// that it shows at once and is stored at the next edge. A latch is the same with no input of its own.
import { at } from '../lib/arrays';
import { type Bits, high, type Literal, low } from './graph';
import type { Nets, Part } from './nets';
import { digitsOf, isSet, type Net, netsOf, type YosysCell } from './yosys';

/** A bit of state, before it is known which input is the clock. */
export interface StoredBit {
  value: Literal;
  /** What the logic sees of it. */
  shown: Literal;
  next: Literal;
  /** Its rising edge stores `next`. For a latch: its enable. */
  trigger: Literal;
  isLatch?: boolean;
  initial?: Literal;
  cell: YosysCell;
}

/** Gives its bits once all parts have been lowered. */
export type Store = () => StoredBit[];

const flipFlops = /^(\$(a|al)?dffe?|\$dffsre?|(ENABLE_)?DFF)$/;
const latches = /^\$a?dlatch(sr)?$/;

export const isStorage = ({ type }: YosysCell): boolean =>
  flipFlops.test(type) || latches.test(type);

/** A pin's bits, as high while it is active. The cells whose areas we count have no polarities. */
export function activeOf(nets: Nets, cell: YosysCell, pin: string): Bits {
  const polarity = `${pin}_POLARITY`;
  const inverted = polarity in cell.parameters && !isSet(cell, polarity);
  return netsOf(cell, pin).map((net) => nets.read(net) ^ Number(inverted));
}

export function addStorage(nets: Nets, cell: YosysCell, initials: Map<Net, Literal>): Store {
  const { logic, read } = nets;
  const isLatch = latches.test(cell.type);
  const outputs = netsOf(cell, 'Q');
  const values = logic.variables(outputs.length);
  const level = (...pins: string[]): Literal | undefined =>
    pins.flatMap((pin) => activeOf(nets, cell, pin))[0];

  // A bit that is to keep its value is given its own output, which is no loop.
  const loaded = (...pins: string[]): Bits =>
    netsOf(cell, ...pins).map((net, bit) => (net === outputs[bit] ? at(values, bit) : read(net)));

  function overridden(word: Bits): Bits {
    const forcing = level('ARST', 'ALOAD') ?? low;
    const forced = [...digitsOf(cell.parameters.ARST_VALUE).map(read), ...loaded('AD')];
    const [sets, clears] = [activeOf(nets, cell, 'SET'), activeOf(nets, cell, 'CLR')];
    return word.map((literal, bit) => {
      const unlessCleared = logic.or(
        sets[bit] ?? low,
        logic.mux(forcing, forced[bit] ?? low, literal),
      );
      return logic.mux(clears[bit] ?? low, low, unlessCleared);
    });
  }

  function taken(data: Bits): Bits {
    const enable = level('EN', 'E') ?? high;
    return overridden(data.map((literal, bit) => logic.mux(enable, literal, at(values, bit))));
  }

  let shown: Bits = [];
  const part: Part = {
    inputs: netsOf(cell, 'ARST', 'ALOAD', 'AD', 'SET', 'CLR', ...(isLatch ? ['EN', 'D'] : [])),
    outputs,
    lower: () => (shown = isLatch ? taken(loaded('D')) : overridden(values)),
    attributes: cell.attributes,
  };
  nets.add(part);

  return () => {
    const next = isLatch ? shown : taken(netsOf(cell, 'D').map(read));
    const trigger = (isLatch ? level('EN') : level('CLK', 'C')) ?? low;
    return values.map((value, bit) => ({
      ...{ value, shown: at(shown, bit), next: at(next, bit), trigger, isLatch, cell },
      initial: initials.get(at(outputs, bit)),
    }));
  };
}
