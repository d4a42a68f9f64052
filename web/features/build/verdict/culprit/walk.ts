// Walks back from a wrong value, through cells and cycles, to where right values first give a wrong one.
import { greatest } from 'd3-array';
import { at } from '../../../../lib/arrays';
import { mask } from '../../../../lib/bits';
import { isStorage } from '../../../../netlist/storage';
import { netsOf, type YosysCell } from '../../../../netlist/yosys';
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
  if (isStorage(cell)) return cycle > 0 ? { ...on('D'), cycle: cycle - 1 } : undefined;
  if (hasOperands(cell)) return wrongOperand(setting, cell, output);

  const lookUp = sbox && lookUpIn(netlist, cell, cycle, sbox);
  if (lookUp) {
    const wanted = due === undefined ? due : BigInt(sbox.indexOf(Number(due)));
    return isRightLookUp(lookUp) ? { ...on('S', lookUp.input), due: wanted } : undefined;
  }
  if (isChoice(cell)) {
    const nets = netlist.chosenBy(cell, cycle);
    return nets.some(netlist.isLive) || cell.type === '$mux' ? on('B', nets) : undefined;
  }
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
  if (first && !reader && !suspect.isOutput && isStorage(first)) {
    const stored = outputOf(first);
    if (stored.length <= nets.length || !isRightWord(setting, stored, cycle)) return first;
  }

  const isWhole = first !== undefined && String(outputOf(first)) === String(nets);
  const kind = right.spotOf(netlist.valueOf(nets, cycle), nets.length)?.track.kind;
  if (kind === 'states' || kind === 'keys' || kind === 'register')
    return isWhole && /^\$p?mux/.test(first.type) ? first : ['misplaced', live[0]];
  // Two shifts and an OR are only wiring, whose amount stands where a function is called.
  if (isWhole && !/^\$(s?sh[lr]|or)$/.test(first.type)) return first;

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
    const step = stepFrom(setting, suspect);
    if (Array.isArray(step)) return { suspects, end: step[0], bit: step[1] ?? 0 };
    const output = atOutput(setting, suspect, step);
    suspects.push(output);
    suspect = suspects.length < mostSteps ? behind(setting, step, output) : undefined;
    output.due ??= suspect?.mended;
    if (!suspect) return { suspects, end: 'cell', bit: wrongBitsOf(setting, output)[0] ?? 0 };
  }
}
