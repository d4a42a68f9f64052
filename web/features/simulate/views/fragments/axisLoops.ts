// The loops of the ciphers inside axis_shell.sv, to the right of axisShell().
import { at } from '../../../../lib/arrays';
import type { Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import type { Content, Place, Sheet } from '../../../../ui/diagrams/sheet';
import type { Role } from '../../../../ui/roles';
import { blockLevel, keyLevel, stepsOrLoads } from './axisStreams';
import { cellRow, type GridLayout, stateGrid } from './stateGrid';

const loopLeft = 70;

interface KeyStep {
  lines: Content[];
  /** The signal that it gives. */
  gives?: string;
}

/** A key register, which `draw` makes, and the steps that lead to its next value, key_next. */
export function keyLoop(
  sheet: Sheet,
  draw: (place: Place) => Node,
  steps: KeyStep[],
): { register: Node; load: Pin } {
  const y = keyLevel - 10;
  const mux = sheet.mux({ left: loopLeft, y }, 'key', ({ frame }) => 1 - frame.number('running'), {
    caption: 'running',
  });
  const register = draw({ left: mux.box.right + 22, y });
  sheet.wire(mux.right(), register.left(), { value: 'key_q', label: false });

  const last = steps.reduce((from, { lines }, index) => {
    const value = steps[index - 1]?.gives;
    const left = from.box.right + 20 + (value ? sheet.widthOf(value) : 0);
    const box = sheet.box({ left, y }, 'key', lines);
    sheet.wire(from.right(), box.left(), { value });
    return box;
  }, register);
  sheet.wire(last.right(), mux.input(0), {
    name: 'next key',
    value: 'key_next',
    along: 0.3,
    via: [{ x: last.box.right + 12 }, { y: y - 40 }, { x: loopLeft - 14 }],
  });
  return { register, load: mux.input(1) };
}

/** A 64-bit state that runs down the sheet as rows of 16 nibbles, with their names on the right. */
export class NibbleStack {
  readonly x: number;
  readonly state: Node;
  readonly load: Pin;
  private readonly mux: Node;
  private readonly names: Node[] = [];

  constructor(
    private readonly sheet: Sheet,
    readonly cellWidth: number,
    numberOf: GridLayout['numberOf'],
  ) {
    this.x = loopLeft - 14 + 8 * cellWidth;
    this.mux = sheet.mux({ x: this.x, y: blockLevel + 17 }, 'data', 'running', {
      facing: 'bottom',
      caption: 'running',
    });
    this.load = sheet.joint({ x: loopLeft - 14, y: blockLevel }, 'data');
    sheet.wire(this.load, this.mux.input(0), { name: 'new input', value: 'new_block' });
    const place = { x: this.x, y: blockLevel + 46 };
    const layout = cellRow(16, 4, numberOf);
    const options = { cellWidth, when: stepsOrLoads };
    this.state = this.named(stateGrid(sheet, place, 'data', 'state_q', layout, options), 'state');
    sheet.wire(this.mux.bottom(), this.state.top(), { value: 'state_q', label: false });
  }

  /** From the middle to a nibble, counted from the left. */
  across = (nibble: number): number => (nibble - 7.5) * this.cellWidth;

  name(y: number, name: string, tone: Role = 'data'): void {
    const left = this.x + 8 * this.cellWidth + 8;
    this.names.push(this.sheet.note({ left, y }, name, { size: 'small', tone }));
  }

  private named(row: Node, name: string): Node {
    this.name(row.y, name);
    return row;
  }

  row(top: number, signal: string, name: string): Node {
    const [{ sheet, x, cellWidth }, layout] = [this, cellRow(16, 4)];
    return this.named(
      stateGrid(sheet, { x, y: top + 8 }, 'data', signal, layout, { cellWidth }),
      name,
    );
  }

  /** Joins rows and wiring that touch, so that the paths in use run through them. */
  touch(...nodes: Node[]): void {
    nodes.slice(1).forEach((node, above) => this.sheet.wire(at(nodes, above).bottom(), node.top()));
  }

  feedBack(from: Pin): void {
    const right = Math.max(...this.names.map(({ box }) => box.right)) + 8;
    this.sheet.wire(from, this.mux.input(1), {
      via: [{ y: from.y + 10 }, { x: right }, { y: blockLevel }],
    });
  }
}
