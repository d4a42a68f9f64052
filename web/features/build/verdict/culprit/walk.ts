// Walks back from a wrong value, through cells and cycles, to where right values first give a wrong one.
import { greatest, sort } from 'd3-array';
import { at, range } from '../../../../lib/arrays';
import { bitOf, mask } from '../../../../lib/bits';
import { isStorage } from '../../../../netlist/storage';
import { type Net, netsOf, type YosysCell } from '../../../../netlist/yosys';
import { isChoice, type Netlist, outputOf } from './netlist';
import { type RightValues, wideBits } from './rightValues';
import { isRightLookUp, lookUpIn } from './tables';

/** Nets with a wrong value in a cycle. */
export interface Suspect {
  nets: Net[];
  cycle: number;
  /** The value that they should have, as long as that can be told. */
  due?: bigint;
  /** The cell that reads them, and on which pin. */
  reader?: { cell: YosysCell; pin: string };
}

export interface Trail {
  /** From the start back to the last that is wrong. */
  suspects: Suspect[];
  /**
   * The last is `wired` wrongly from right values, or is a right value that is `misplaced`, or a
   * `constant`, or a `cell` makes it from right values.
   */
  end: 'wired' | 'misplaced' | 'constant' | 'cell';
  /** One of its wrong bits. */
  bit: number;
}

type Operation = (a: bigint, b: bigint) => bigint;
const xor: Operation = (a, b) => a ^ b;

/** Each cell's operation, and how A and B follow from its result and the other, where they do. */
const operations: Record<string, [apply: Operation, a?: Operation, b?: Operation]> = {
  $xor: [xor, xor, xor],
  $xnor: [(a, b) => ~(a ^ b), (y, b) => ~y ^ b, (y, a) => ~y ^ a],
  $add: [(a, b) => a + b, (y, b) => y - b, (y, a) => y - a],
  $sub: [(a, b) => a - b, (y, b) => y + b, (y, a) => a - y],
  $and: [(a, b) => a & b],
  $or: [(a, b) => a | b],
};

/** A value may wait in a register, or pass down a shift register, for very many cycles. */
const mostSteps = 100_000;

export class Walk {
  constructor(
    private readonly netlist: Netlist,
    private readonly right: RightValues,
    private readonly sbox?: number[],
  ) {}

  private valueOf({ nets, cycle }: Suspect): bigint {
    return this.netlist.valueOf(nets, cycle);
  }

  private isAllowed(nets: Net[], cycle: number): boolean {
    return this.right.allows(this.netlist.valueOf(nets, cycle), nets.length);
  }

  /** Whether a net is a bit of a right word, or a shift or a right table only passes such bits on. */
  private isRight(net: Net, cycle: number, depth = 0): boolean {
    const { netlist, sbox } = this;
    if (!netlist.isLive(net)) return false;
    const cell = netlist.driverOf(net);
    if (!cell || this.isAllowed(outputOf(cell), cycle)) return true;
    if (netlist.carriersOf(net).some(({ nets }) => this.isAllowed(nets, cycle))) return true;
    if (isStorage(cell) || depth > 4) return false;
    const lookUp = sbox && lookUpIn(netlist, cell, cycle, sbox);
    if (lookUp)
      return (
        isRightLookUp(lookUp) && lookUp.input.every((each) => this.isRight(each, cycle, depth + 1))
      );
    const same = netlist
      .inputsOf(cell)
      .flat()
      .find((each) => netlist.literalOf(each) === netlist.literalOf(net));
    return same !== undefined && this.isRight(same, cycle, depth + 1);
  }

  private wrongBits(suspect: Suspect): number[] {
    const { nets, due } = suspect;
    const difference = due === undefined ? -1n : due ^ this.valueOf(suspect);
    return range(nets.length).filter((bit) => bitOf(difference, bit));
  }

  /** The same fault, as it stands at the output of a cell. */
  private atOutput(suspect: Suspect, cell: YosysCell): Suspect {
    const nets = outputOf(cell);
    const wrong = new Set(this.wrongBits(suspect).map((bit) => suspect.nets[bit]));
    const flips = nets.reduce<bigint>(
      (all, net, bit) => all | (BigInt(wrong.has(net)) << BigInt(bit)),
      0n,
    );
    const due =
      suspect.due === undefined ? undefined : this.netlist.valueOf(nets, suspect.cycle) ^ flips;
    return { nets, cycle: suspect.cycle, due };
  }

  /** The operand to blame. One is cleared by being right, and another accused by a right value that would mend all. */
  private operandOf(cell: YosysCell, output: Suspect): Suspect | undefined {
    const { netlist, right } = this;
    const {
      cycle,
      due,
      nets: { length: bits },
    } = output;
    const [apply, ...inverses] = operations[cell.type] ?? [xor];
    const operands = ['A', 'B'].map((pin) => {
      const nets = netsOf(cell, pin).slice(0, bits);
      return {
        pin,
        nets,
        value: netlist.valueOf(nets, cycle),
        live: nets.filter(netlist.isLive).length,
      };
    });
    const isNarrow = (live: number): boolean => live <= 8 && bits > 8;

    const scored = operands.map(({ pin, nets, value, live }, side) => {
      const other = at(operands, 1 - side);
      const gives = (own: bigint): bigint =>
        BigInt.asUintN(bits, side ? apply(other.value, own) : apply(own, other.value));
      const inverse = inverses[side];
      const mends = (own: bigint): boolean =>
        due === undefined
          ? own !== other.value && right.terms.includes(gives(own))
          : gives(own) === due;
      const wanted =
        due !== undefined && inverse
          ? BigInt.asUintN(bits, inverse(due, other.value))
          : right.terms.find(mends);
      const isOtherRight =
        !other.live ||
        isNarrow(other.live) ||
        other.nets.every(
          (net) => !netlist.isLive(net) || (bits < wideBits && this.isRight(net, cycle)),
        ) ||
        right.allows(other.value, bits);
      const suspect: Suspect = { nets, cycle, reader: { cell, pin }, due: wanted };
      const isAllowed =
        right.allows(value, bits) ||
        (bits < wideBits && nets.every((net) => this.isRight(net, cycle)));
      const fits =
        wanted !== undefined &&
        this.wrongBits(suspect).every((bit) => netlist.isLive(at(nets, bit)));
      const reasons = [
        !isAllowed && !isNarrow(live),
        wanted !== undefined && !isNarrow(live) && Boolean(right.spotOf(wanted, bits)),
        isNarrow(live) && fits && wanted === (wanted & mask(nets.length)),
      ];
      const score = live && reasons.reduce((sum, holds) => 2 * sum + Number(holds), 0);
      return { score, suspect: isOtherRight ? suspect : { ...suspect, due: undefined } };
    });
    const best = greatest(scored, ({ score }) => score);
    return best?.score ? best.suspect : undefined;
  }

  /** What a cell has its wrong value from, unless it is to blame itself. */
  private behind(cell: YosysCell, output: Suspect): Suspect | undefined {
    const { netlist, sbox } = this;
    const { cycle, due } = output;
    const at = (pin: string, nets = netsOf(cell, pin)): Suspect => ({
      nets,
      cycle,
      due,
      reader: { cell, pin },
    });
    if (isStorage(cell)) return cycle > 0 ? { ...at('D'), cycle: cycle - 1 } : undefined;
    const lookUp = sbox && lookUpIn(netlist, cell, cycle, sbox);
    if (lookUp) {
      const wanted = due === undefined ? due : BigInt(sbox.indexOf(Number(due)));
      return isRightLookUp(lookUp) ? { ...at('S', lookUp.input), due: wanted } : undefined;
    }
    if (isChoice(cell)) {
      const nets = netlist.chosenBy(cell, cycle);
      return nets.some(netlist.isLive) || cell.type === '$mux' ? at('B', nets) : undefined;
    }
    if (cell.type.startsWith('$memrd')) {
      const write = netlist.writeBefore(cell, cycle);
      return (
        write && {
          nets: netsOf(write.cell, 'DATA'),
          due,
          cycle: write.cycle,
          reader: { cell: write.cell, pin: 'DATA' },
        }
      );
    }
    if (cell.type in operations) return this.operandOf(cell, output);
    const nets = netsOf(cell, 'A').slice(0, output.nets.length);
    if (/^\$(buf|pos)$/.test(cell.type)) return at('A', nets);
    if (cell.type === '$not')
      return { ...at('A', nets), due: due === undefined ? due : due ^ mask(nets.length) };
    // A shift, or a choice of a slice.
    const source = netsOf(cell, 'A');
    const isWrong =
      source.length >= wideBits &&
      source.some((net) => netlist.isLive(net) && !this.isRight(net, cycle));
    return isWrong ? { ...at('A'), due: undefined } : undefined;
  }

  from(start: Suspect): Trail {
    const { netlist, right } = this;
    const suspects = [start];
    for (let suspect = start; ;) {
      const { nets, cycle } = suspect;
      const wrong = this.wrongBits(suspect);
      const live = wrong.filter((bit) => netlist.isLive(at(nets, bit)));
      const ends = (end: Trail['end'], bit = live[0] ?? wrong[0] ?? 0): Trail => ({
        suspects,
        end,
        bit,
      });
      if (!live.length) return ends('constant');
      if (
        right.spotOf(this.valueOf(suspect), nets.length)?.track.kind.match(/states|keys|register/)
      )
        return ends('misplaced');

      // A cell that works out the whole of a value is asked even if that is right in itself.
      const first = netlist.driverOf(at(nets, at(live, 0)));
      const isWhole =
        first && !/^\$(s?sh[lr]|or)$/.test(first.type) && String(outputOf(first)) === String(nets);
      const [sound, unsound] = [true, false].map((holds) =>
        live.filter((bit) => this.isRight(at(nets, bit), cycle) === holds),
      );
      const isWired = suspect.due === undefined ? !unsound?.length : sound?.length;
      if (isWired && !isWhole) return ends('wired', sound?.[0]);

      const cells = [
        ...new Set(
          (isWhole ? live : (unsound ?? [])).flatMap(
            (bit) => netlist.driverOf(at(nets, bit)) ?? [],
          ),
        ),
      ];
      const cell = sort(cells, (each) => -outputOf(each).length)[0];
      if (!cell) return ends('wired');
      const output = this.atOutput(suspect, cell);
      const next = suspects.length < mostSteps ? this.behind(cell, output) : undefined;
      if (!next) {
        suspects.push(output);
        return ends('cell', this.wrongBits(output)[0] ?? 0);
      }
      suspects.push(output, (suspect = next));
    }
  }
}
