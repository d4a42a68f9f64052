// A register, and under it the layers that make its next value.
import { at, range } from '../../../../lib/arrays';
import { bitOf } from '../../../../lib/bits';
import type { Bound, Live, Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import { type Content, gateSize, type Sheet } from '../../../../ui/diagrams/sheet';
import type { Role } from '../../../../ui/roles';
import { permutation } from './permutation';
import { type GridLayout, type GridOptions, stateGrid } from './stateGrid';

const gap = 12;
const rowHeight = 16;
const muxDepth = 14;

export interface Lane {
  role: Role;
  /** Its middle. */
  x: number;
  /** How a value is cut into the cells of one row. */
  layout: GridLayout;
  cellWidth: number;
}

/** Each call adds a layer under the last, and wires it in. */
export class Layers {
  readonly width: number;
  /** The left edge of all that is drawn, names included. */
  protected left: number;

  /** `ends` are the parts of the last layer. */
  constructor(
    readonly sheet: Sheet,
    readonly lane: Lane,
    protected ends: Node[],
  ) {
    this.width = lane.layout.columns * lane.cellWidth;
    this.left = lane.x - this.width / 2;
  }

  get last(): Node {
    return at(this.ends, 0);
  }

  protected below(height: number, space = gap): { x: number; y: number } {
    return { x: this.lane.x, y: this.last.box.bottom + space + height / 2 };
  }

  /** Straight down wherever the two parts allow it. */
  private wireTo(pin: Pin, from: Node): void {
    const isWide = from.box.right - from.box.left > 40;
    const isAbove = isWide && from.box.left < pin.x && pin.x < from.box.right;
    if (isAbove || from.x === pin.x) this.sheet.wire(from.bottom(pin.x - from.x), pin);
    else this.sheet.wire(from.bottom(), pin, { via: [{ y: pin.y - gap + 2 }] });
  }

  private append(node: Node): Node {
    for (const end of this.ends)
      this.wireTo(node.top(this.ends.length > 1 ? end.x - node.x : 0), end);
    this.ends = [node];
    return node;
  }

  /** Names what stands at this height. */
  name(y: number, name: string, tone = this.lane.role): void {
    const right = this.lane.x - this.width / 2 - 8;
    const { box } = this.sheet.note({ right, y }, name, { size: 'small', tone });
    this.left = Math.min(this.left, box.left);
  }

  /** The value at this point. With `draw`, that makes the wires into it, within `space`. */
  row(signal: string, name?: string, custom?: { space: number; draw: (row: Node) => void }): Node {
    const { role, layout, cellWidth } = this.lane;
    const touches = this.last.part.shape.kind === 'permutation';
    const place = this.below(rowHeight, custom?.space ?? (touches ? 0 : gap));
    const plain = { ...layout, numberOf: undefined };
    const row = stateGrid(this.sheet, place, role, signal, plain, { cellWidth });
    if (name) this.name(row.y, name);
    if (!custom) return this.append(row);
    custom.draw(row);
    this.ends = [row];
    return row;
  }

  /** Logic across the whole value. */
  band(...lines: Content[]): Node {
    const place = this.below(6 + 14 * lines.length);
    return this.append(this.sheet.box(place, this.lane.role, lines, { width: this.width }));
  }

  /** Equal boxes side by side, each on its own part of the value. A row must follow. */
  boxes(count: number, label: string): void {
    const [{ x, y }, pitch] = [this.below(20), this.width / count];
    this.ends = range(count).map((index) => {
      const place = { x: x + (index + 0.5 - count / 2) * pitch, y };
      const box = this.sheet.box(place, this.lane.role, label, { width: pitch - 6 });
      this.wireTo(box.top(), this.last);
      return box;
    });
  }

  /** Moves place i, from the left, to `targets[i]`. With `bits`, the ones of that signal are bold. */
  wiring(targets: number[], height: number, options: { name?: string; bits?: string } = {}): void {
    const { name, bits } = options;
    const lit: Live<boolean[]> | undefined = bits
      ? ({ frame }) => {
          const value = frame.value(bits);
          return targets.map((_, place) => bitOf(value, targets.length - 1 - place) === 1);
        }
      : undefined;
    const { box } = this.last;
    const touches = box.right - box.left === this.width;
    const centre = this.below(height, touches ? 0 : gap + 8);
    const size = { width: this.width, height, facing: 'bottom', lit } as const;
    this.append(permutation(this.sheet, centre, this.lane.role, targets, size));
    if (name) this.name(centre.y, name);
  }

  /** XORs in what the tag of this name carries. */
  xor(name: string, value?: Bound, options: { role?: Role; when?: Live<boolean> } = {}): Node {
    const { role = 'key', when } = options;
    const gate = this.append(this.sheet.gate(this.below(gateSize), this.lane.role, 'xor'));
    const room = value ? this.sheet.widthOf(value, role) : 0;
    const tag = this.sheet.tag({ right: gate.box.left - room - 24, y: gate.y }, role, name);
    this.sheet.wire(tag.right(), gate.left(), { value, when });
    this.left = Math.min(this.left, tag.box.left);
    return gate;
  }

  private muxBelow(select: string | Live<number>, caption: string, bottom: number): Node {
    const place = { x: this.lane.x, y: bottom + 2 * gap + muxDepth / 2 };
    return this.sheet.mux(place, this.lane.role, select, { facing: 'bottom', caption });
  }

  /** A mux that takes the port while `running` is low. */
  load(port: string, running: string): void {
    const mux = this.muxBelow(running, running, this.last.box.bottom - 4);
    const input = this.sheet.input(
      { right: mux.box.left - 24, y: mux.y - 13 },
      this.lane.role,
      port,
    );
    this.sheet.wire(input.right(-3), mux.input(0), { value: port, label: false });
    this.wireTo(mux.input(1), this.last);
    this.ends = [mux];
  }

  /** A mux that takes an earlier row while `skips` holds, over a wire so far to the right. */
  bypass(row: Node, skips: Live<boolean>, caption: string, distance = gap): void {
    const mux = this.muxBelow((moment) => Number(skips(moment)), caption, this.last.box.bottom);
    this.wireTo(mux.input(0), this.last);
    const via = [{ x: row.box.right + distance }, { y: mux.box.top - gap + 2 }];
    this.sheet.wire(row.right(), mux.input(1), { via });
    this.ends = [mux];
  }

  /** Two narrower stacks side by side, and a mux that takes the right one while `select` is high. */
  either(select: string, cellWidth: number, ...draw: ((branch: Layers) => void)[]): void {
    const shift = (this.width - this.lane.layout.columns * cellWidth) / 2;
    const ends = draw.map((each, side) => {
      const lane = { ...this.lane, cellWidth, x: this.lane.x + (side ? shift : -shift) };
      const branch = new Layers(this.sheet, lane, this.ends);
      each(branch);
      this.left = Math.min(this.left, branch.left);
      return branch.last;
    });
    const mux = this.muxBelow(select, select, Math.max(...ends.map(({ box }) => box.bottom)));
    ends.forEach((end, side) => this.wireTo(mux.input(side), end));
    this.ends = [mux];
  }
}

export class LayerLoop extends Layers {
  readonly register: Node;

  constructor(sheet: Sheet, lane: Lane, signal: string, options: GridOptions) {
    const { role, x, layout, cellWidth } = lane;
    const place = { x, y: 0 };
    super(sheet, lane, [stateGrid(sheet, place, role, signal, layout, { ...options, cellWidth })]);
    this.register = this.last;
  }

  /** Closes the loop, round the left. */
  feedBack(value: string): void {
    const { last, register } = this;
    this.sheet.wire(last.bottom(), register.top(), {
      ...{ value, label: false },
      via: [{ y: last.box.bottom + 10 }, { x: this.left - 10 }, { y: register.box.top - 16 }],
    });
  }
}
