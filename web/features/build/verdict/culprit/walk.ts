// Walks back from a wrong value, through cells and cycles, to where right values first give a wrong one.
import { greatest } from 'd3-array';
import { at } from '../../../../lib/arrays';
import { bitOf, mask } from '../../../../lib/bits';
import { isStorage } from '../../../../netlist/storage';
import { netsOf, type YosysCell } from '../../../../netlist/yosys';
import { beforeLayer } from './layers';
import { isChoice, outputOf } from './netlist';
import { hasOperands, wrongOperand } from './operands';
import { wideBits } from './rightValues';
import { isRightBit, isRightWord, type Setting, type Suspect, wrongBitsOf } from './suspect';
import { isRightLookUp, lookUpIn } from './tables';

export interface Trail {
  /** From the start back to the last that is wrong. */
  suspects: Suspect[];
  /**
   * The last is `wired` wrongly from right values, or is a state or key that is `misplaced`, or a
   * `constant`, or a `cell` makes it from right values.
   */
  end: 'wired' | 'misplaced' | 'constant' | 'cell';
  /** One of its wrong bits. */
  bit: number;
}

/** The same fault, as it stands at the output of a cell. */
function atOutput(setting: Setting, suspect: Suspect, cell: YosysCell): Suspect {
  const [nets, { cycle }] = [outputOf(cell), suspect];
  if (suspect.due === undefined) return { nets, cycle };
  const wrong = new Set(wrongBitsOf(setting, suspect).map((bit) => suspect.nets[bit]));
  const flips = nets.reduceRight<bigint>((all, net) => 2n * all + BigInt(wrong.has(net)), 0n);
  return { nets, cycle, due: setting.netlist.valueOf(nets, cycle) ^ flips };
}

/** The part of a suspect that a register or a multiplexer gives, and the nets from which it takes that. */
function passedOn(
  { netlist }: Setting,
  suspect: Suspect,
  cell: YosysCell,
): [Suspect, Suspect] | undefined {
  const { nets, cycle, due } = suspect;
  const inputs = isStorage(cell)
    ? netsOf(cell, 'D')
    : isChoice(cell)
      ? netlist.chosenBy(cell, cycle)
      : [];
  const isTable = /^\$[pb]mux/.test(cell.type) && !inputs.some(netlist.isLive);
  if (!inputs.length || isTable || (isStorage(cell) && !cycle)) return undefined;
  const places = new Map(outputOf(cell).map((net, place) => [net, place]));
  const bits = [...nets.keys()].filter((bit) => places.has(at(nets, bit)));
  const part = {
    nets: bits.map((bit) => at(nets, bit)),
    cycle,
    due:
      due === undefined
        ? due
        : bits.reduceRight((all, bit) => 2n * all + BigInt(bitOf(due, bit)), 0n),
  };
  const sources = part.nets.map((net) => at(inputs, places.get(net) ?? 0));
  return [
    part,
    { ...part, nets: sources, cycle: cycle - Number(isStorage(cell)), reader: { cell, pin: 'D' } },
  ];
}

/** What a cell has its wrong value from, unless it is to blame itself. */
function behind(setting: Setting, cell: YosysCell, output: Suspect): Suspect | undefined {
  const { netlist, sbox } = setting;
  const { cycle, due } = output;
  const on = (pin: string, nets = netsOf(cell, pin)): Suspect => ({
    nets,
    cycle,
    due,
    reader: { cell, pin },
  });

  if (hasOperands(cell)) return wrongOperand(setting, cell, output);

  const lookUp = sbox && lookUpIn(netlist, cell, cycle, sbox);
  if (lookUp) {
    const wanted = due === undefined ? due : BigInt(sbox.indexOf(Number(due)));
    return isRightLookUp(lookUp) ? { ...on('S', lookUp.input), due: wanted } : undefined;
  }
  if (isStorage(cell) || isChoice(cell)) return undefined;
  if (cell.type.startsWith('$memrd')) {
    const { cell: port, cycle: then = 0 } = netlist.writeBefore(cell, cycle) ?? {};
    return (
      port && { nets: netsOf(port, 'DATA'), due, cycle: then, reader: { cell: port, pin: 'DATA' } }
    );
  }

  const source = netsOf(cell, 'A');
  const cut = on('A', source.slice(0, output.nets.length));
  if (/^\$(buf|pos)$/.test(cell.type)) return cut;
  if (cell.type === '$not')
    return { ...cut, due: due === undefined ? due : due ^ mask(cut.nets.length) };
  // A shift, or the choice of a slice.
  const isWrong = source.some((net) => netlist.isLive(net) && !isRightBit(setting, net, cycle));
  return isWrong && source.length >= wideBits ? { ...on('A'), due: undefined } : undefined;
}

/** The cell to ask next, or how the trail ends and at which bit. */
function stepFrom(setting: Setting, suspect: Suspect): YosysCell | [Trail['end'], number?] {
  const { netlist, right } = setting;
  const { nets, cycle, due, reader } = suspect;
  const wrong = wrongBitsOf(setting, suspect);
  const live = wrong.filter((bit) => netlist.isLive(at(nets, bit)));
  const first = netlist.driverOf(nets[live[0] ?? -1] ?? '0');
  if (!live.length) return ['constant', wrong[0]];
  // A register at the start is wrong even if it holds a value of the model, unless it is only cut wrongly.
  const isWired = suspect.isOutput && !netlist.isPortRegister(at(nets, at(live, 0)));
  if (first && !reader && !isWired && isStorage(first)) {
    const stored = outputOf(first);
    if (stored.length <= nets.length || !isRightWord(setting, stored, cycle)) return first;
  }

  const isWhole = first !== undefined && String(outputOf(first)) === String(nets);
  const isOfOne = live.every((bit) => netlist.driverOf(at(nets, bit)) === first);
  const kind = right.spotOf(netlist.valueOf(nets, cycle), nets.length)?.track.kind;
  if (kind === 'states' || kind === 'keys' || kind === 'register')
    return first && /^\$(p|bw)?mux/.test(first.type) && isOfOne ? first : ['misplaced', live[0]];
  // Two shifts and an OR are only wiring, whose amount stands where a function is called.
  if (isWhole && !/^\$(s?sh[lr]|or)$/.test(first.type)) return first;

  if (first && isOfOne && isChoice(first) && !isRightWord(setting, outputOf(first), cycle))
    return first;

  const sound = live.filter((bit) => isRightBit(setting, at(nets, bit), cycle));
  if (due === undefined ? sound.length === live.length : sound.length) return ['wired', sound[0]];
  const cells = live
    .filter((bit) => !sound.includes(bit))
    .flatMap((bit) => netlist.driverOf(at(nets, bit)) ?? []);
  return greatest(cells, (cell) => outputOf(cell).length) ?? ['wired', live[0]];
}

/** A value may wait in a register, or pass down a shift register, for very many cycles. */
const mostSteps = 100_000;

export function walkBack(setting: Setting, start: Suspect): Trail {
  const suspects = [start];
  for (let suspect: Suspect | undefined = start; ; suspects.push(suspect)) {
    const before = beforeLayer(setting, suspect);
    if (before === 'needless')
      return { suspects, end: 'misplaced', bit: wrongBitsOf(setting, suspect)[0] ?? 0 };
    if (before) {
      suspect = before;
      continue;
    }
    const step = stepFrom(setting, suspect);
    if (Array.isArray(step)) return { suspects, end: step[0], bit: step[1] ?? 0 };
    const passed = passedOn(setting, suspect, step);
    const output: Suspect = passed?.[0] ?? atOutput(setting, suspect, step);
    suspects.push(output);
    suspect =
      suspects.length < mostSteps ? (passed?.[1] ?? behind(setting, step, output)) : undefined;
    output.due ??= suspect?.mended;
    if (!suspect) return { suspects, end: 'cell', bit: wrongBitsOf(setting, output)[0] ?? 0 };
  }
}
