// What closes a stack of layers into a loop: the way in from a port, and the way back to the top.
import type { Live, Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import type { Condition, Sheet } from '../../../../ui/diagrams/sheet';
import type { Role } from '../../../../ui/roles';
import { takes } from '../../../../ui/diagrams/narration';

/** The top of the register that a loop starts from. */
export const registerTop = 20;
const entryLine = -22;

export interface Entry {
  /** The name of a key that is added on the way in. */
  key?: string;
  /** The port is narrow, and its words shift into the register. */
  shifts?: boolean;
}

/** From the port of a register's role, on the right, to a pin above that register. */
function enter(sheet: Sheet, register: Node, to: Pin, { key, shifts }: Entry): void {
  const { role } = register.part;
  let [pin, left] = [to, register.x + 46];
  const chain = (node: Node): void => {
    sheet.wire(node.left(), pin);
    [pin, left] = [node.right(), node.box.right + 16];
  };
  if (shifts) {
    const shift = sheet.box({ x: register.x + 68, y: entryLine }, role, 'shift in');
    sheet.wire(register.top(68), shift.bottom());
    chain(shift);
  }
  if (key) {
    const gate = sheet.gate({ x: Math.max(left + 9, register.x + 110), y: entryLine }, role, 'xor');
    sheet.wire(sheet.tag({ x: gate.x, y: entryLine + 33 }, 'key', key).top(), gate.bottom());
    chain(gate);
  }
  chain(sheet.input({ left, y: entryLine }, role, `${role}_i`));
}

/** The way back runs clear of the captions, which data has on its left. */
const laneOf = ({ box, part }: Node): number => box.left - (part.role === 'data' ? 136 : 24);

/** A multiplexer's select lines, and the input that they choose. */
export interface Select {
  caption: string;
  input: Live<number>;
}

/** A multiplexer above `register`. Its inputs are `sources`, from the top down, and then the port. */
export function muxLoop(
  sheet: Sheet,
  register: Node,
  sources: Node[],
  { caption, input }: Select,
  entry: Entry = {},
): void {
  const mux = sheet.mux({ x: register.x, y: 0 }, register.part.role, input, {
    caption,
    captionSide: 'left',
    inputs: sources.length + 1,
    facing: 'bottom',
  });
  sheet.wire(mux.bottom(), register.top());
  sources.forEach((source, index) => {
    const via = [
      { y: source.box.bottom + (index < sources.length - 1 ? 5 : 10) },
      { x: laneOf(register) - 8 * index },
      { y: entryLine - 8 * index },
    ];
    sheet.wire(source.bottom(), mux.input(index), { via });
  });
  enter(sheet, register, mux.input(sources.length), entry);
}

/** An instance of rectangle_block_ram above its output register. */
export function ramLoop(
  sheet: Sheet,
  register: Node,
  source: Node,
  scope: string,
  written: Condition,
): void {
  const role: Role = register.part.role;
  const words = [0, 1].map((word) => sheet.value(`${scope}.ram_q[${word}]`, role, `${word}: `));
  const ram = sheet.memory({ x: register.x, y: -17 }, role, [...words, 'block RAM'], () => true);
  const port = sheet.input({ left: ram.box.right + 26, y: ram.y }, role, `${role}_i`);
  sheet.wire(port.left(), ram.right(), { name: 'A', when: (moment) => takes('data', moment) });
  sheet.wire(ram.bottom(), register.top());
  sheet.wire(source.bottom(), ram.left(), {
    name: 'B',
    label: -1,
    along: 1,
    when: written,
    via: [{ y: source.box.bottom + 10 }, { x: laneOf(register) - 10 }],
  });
}

/** The result port, to the right of the grid that it shows. */
export function resultPort(sheet: Sheet, grid: Node): void {
  const port = sheet.output({ left: grid.box.right + 18, y: grid.y + 6 }, 'result_o');
  sheet.wire(grid.right(6), port.left());
}
