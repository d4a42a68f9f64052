import { signalNamed, type SignalTable } from '../../engine/signals';
import { range } from '../../lib/arrays';
import type { Role } from '../roles';
import { formatValue, valueLength } from '../values';
import { type Condition, live, nameOf, reader, shapeOf } from './bindings';
import { alignFrames, extentOf, frameAround } from './frames';
import {
  boundsOf,
  type Box,
  boxAround,
  grown,
  type Point,
  type Side,
  type TextSize,
  textWidth,
} from './geometry';
import { placeLabels } from './labels';
import { boxAt, type Content, type Place, textAt, type TextStyle, titled } from './lettering';
import type { Bound, Diagram, Live, Operation, Part, Pin, Wire } from './model';
import { Node, opposite, pointOn } from './node';
import { junctionsOf, type Move, route } from './routing';

export { boxAt, type Condition, type Content, live, type Place, textAt };

export interface WireOptions {
  /** The wire then shows this value and selects this signal. */
  value?: Bound;
  /** Goes before the value, or stands alone. */
  name?: string;
  /** `false` leaves the value out; a number puts it on that segment, counted from 0 or from -1. */
  label?: false | number;
  /** Where on the segment the label would best be: from 0, its left or top, to 1. */
  along?: number;
  via?: Move[];
  /** By default, that of the part where it starts. */
  role?: Role;
  when?: Condition;
}

export const gateSize = 18;
const muxDepth = 14;
const muxPitch = 20;

/**
 * Declares a diagram from a small set of parts, bound to signals of the RTL. A signal that does not
 * exist throws. Labels, junction dots and the paths in use are worked out from the wiring.
 */
export class Sheet {
  private readonly parts: Part[] = [];
  private readonly wires: Wire[] = [];
  private readonly labelHints = new Map<Wire, { segment?: number; along?: number }>();

  constructor(readonly signals: SignalTable) {}

  /** For fragments that make parts of their own. */
  add(part: Part): Node {
    this.parts.push(part);
    return new Node(part);
  }

  /** A signal's value as text, after an optional prefix. */
  value(bound: Bound, role: Role = 'data', prefix = ''): Exclude<Content, string> {
    const [shape, read] = [shapeOf(this.signals, bound), reader(bound)];
    return {
      length: prefix.length + valueLength(shape, role),
      text: (moment) => prefix + formatValue(read(moment), shape, role),
      signal: role === 'control' ? undefined : nameOf(bound),
      given: role === 'control',
    };
  }

  /** The width of a value as a label, for spacing a layout at any size of the cipher. */
  widthOf(bound: Bound, role: Role = 'data'): number {
    return textWidth(this.value(bound, role).length);
  }

  /** Flip-flops, with their name and value. `when` says in which cycles their input matters. */
  register(
    place: Place,
    role: Role,
    name: Content,
    value: Bound,
    when: Condition = () => true,
  ): Node {
    const part = titled('register', place, role, [name, this.value(value, role)]);
    return this.add({ ...part, signal: nameOf(value), takes: live(when) });
  }

  /** A memory, with any lines of text. Paths end here when it is written. */
  memory(
    place: Place,
    role: Role,
    lines: Content[],
    written: Condition,
    least?: { width?: number; height?: number },
  ): Node {
    return this.add({
      ...titled('register', place, role, lines, least),
      takes: live(written),
    });
  }

  /**
   * A shift register as a row of bits, the highest on the left. Cells of 9 units or more show their
   * digit. `marked` picks out bits, such as those at the taps.
   */
  cells(
    place: Place,
    role: Role,
    value: Bound,
    options: { cellWidth: number; when?: Condition; marked?: Live<number[]> },
  ): Node {
    const { bits } = shapeOf(this.signals, value);
    return this.add({
      shape: { kind: 'cells', bits, value: reader(value), marked: options.marked },
      box: boxAt(place, bits * options.cellWidth, 20),
      role,
      texts: [],
      signal: nameOf(value),
      takes: live(options.when ?? (() => true)),
    });
  }

  /** Logic that is drawn as a box: a rotation, an S-box, a table. */
  box(
    place: Place,
    role: Role,
    lines: Content | Content[],
    least?: { width?: number; height?: number },
  ): Node {
    return this.add(titled('box', place, role, [lines].flat(), least));
  }

  gate(place: Point, role: Role, operation: Operation): Node {
    const box = boxAround(place, gateSize, gateSize);
    return this.add({ shape: { kind: 'gate', operation }, box, role, texts: [] });
  }

  /**
   * A multiplexer. `select` gives the index of the input in use, counted from the top or left; a
   * signal's name means its value. `caption` names the select line, on `captionSide`.
   */
  mux(
    place: Place,
    role: Role,
    select: string | Live<number>,
    options: { inputs?: number; facing?: Side; caption?: string; captionSide?: Side } = {},
  ): Node {
    const { inputs = 2, facing = 'right', caption } = options;
    const level = facing === 'left' || facing === 'right';
    const span = inputs * muxPitch;
    const box = level ? boxAt(place, muxDepth, span) : boxAt(place, span, muxDepth);
    const { captionSide = level ? 'bottom' : 'right' } = options;
    const { x, y } = pointOn(box, captionSide);
    const captionPlace: Record<Side, Place> = {
      top: { x, y: y - 8 },
      bottom: { x, y: y + 8 },
      left: { right: x - 4, y },
      right: { left: x + 4, y },
    };
    return this.add({
      shape: {
        kind: 'mux',
        facing,
        inputs: range(inputs).map((index) =>
          pointOn(box, opposite[facing], (index + 0.5) * muxPitch - span / 2),
        ),
        select: typeof select === 'string' ? ({ frame }) => frame.number(select) : select,
      },
      box,
      role,
      texts: caption
        ? [textAt(captionPlace[captionSide], caption, { size: 'small', tone: 'control' })]
        : [],
      signal: typeof select === 'string' ? select : undefined,
    });
  }

  /** An input port of the core. With `value` it shows one. */
  input(place: Place, role: Role, port: string, value?: Bound): Node {
    signalNamed(this.signals, port);
    const lines = value ? [port, this.value(value, role)] : [port];
    return this.add({ ...titled('port', place, role, lines), signal: port });
  }

  /** The core's result port, in use while it is valid. */
  output(place: Place, value?: Bound): Node {
    const lines = value ? ['result_o', this.value(value)] : ['result_o'];
    const part = titled('port', place, 'data', lines);
    return this.add({ ...part, signal: 'result_o', takes: live('result_valid_o') });
  }

  /**
   * A named end of a wire. Tags of one name are connected, which spares a long wire. A tag that
   * leads off the diagram takes `when`: the cycles in which its value is used.
   */
  tag(
    place: Place,
    role: Role,
    name: string,
    options: { value?: Bound; when?: Condition } = {},
  ): Node {
    const { value, when } = options;
    const part = titled('tag', place, role, value ? [name, this.value(value, role)] : [name]);
    return this.add({
      ...part,
      tag: name,
      signal: nameOf(value),
      takes: when ? live(when) : undefined,
    });
  }

  /** A point where a wire can end and others can start. */
  joint(place: Point, role: Role): Pin {
    const { part } = this.add({
      shape: { kind: 'joint' },
      box: boxAround(place, 0, 0),
      role,
      texts: [],
    });
    return { x: place.x, y: place.y, part };
  }

  /** A round unit as a button that opens it. It takes the colour of the block that it holds. */
  unit(box: Box, unit: number, caption: Content, size: TextSize = 'normal'): Node {
    const centre = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
    const texts = [{ ...textAt(centre, caption, { size }), given: true }];
    const takes: Live<boolean> = ({ workAt }) => Boolean(workAt(unit));
    return this.add({ shape: { kind: 'unit', unit }, box, role: 'data', texts, takes });
  }

  note(place: Place, content: Content, style: TextStyle = { size: 'small', tone: 'muted' }): Node {
    const text = textAt(place, content, style);
    return this.add({ shape: { kind: 'note' }, box: text.box, role: 'control', texts: [text] });
  }

  /** Draws a titled frame round all that `draw` adds. Gives back its result and the frame's box. */
  group<T>(title: Content, role: Role, draw: () => T): [T, Box] {
    const [firstPart, firstWire] = [this.parts.length, this.wires.length];
    const result = draw();
    const frame = frameAround(
      this.parts.slice(firstPart),
      this.wires.slice(firstWire),
      title,
      role,
    );
    this.parts.splice(firstPart, 0, frame);
    return [result, frame.box];
  }

  wire(from: Pin, to: Pin, options: WireOptions = {}): void {
    const { value, name, label, via = [], role = from.part.role, when } = options;
    const content = value && label !== false ? this.value(value, role, name && `${name} `) : name;
    const wire: Wire = {
      from,
      to,
      role,
      path: route(from, to, via),
      signal: nameOf(value) ?? from.part.signal,
      bus: role !== 'control' && (!value || shapeOf(this.signals, value).bits > 1),
      when: when ? live(when) : undefined,
      label: content ? textAt(from, content, { tone: role }) : undefined,
    };
    this.wires.push(wire);
    this.labelHints.set(wire, {
      segment: label === false ? undefined : label,
      along: options.along,
    });
  }

  /** `title` describes the whole diagram to a screen reader. */
  finish(title: string): Diagram {
    const { parts, wires, signals } = this;
    alignFrames(parts);
    placeLabels(parts, wires, this.labelHints);
    const labels = wires.flatMap((wire) => wire.label?.box ?? []);
    const bounds = grown(boundsOf([extentOf(parts, wires), ...labels]), 6);
    return { title, signals, bounds, parts, wires, junctions: junctionsOf(wires) };
  }
}
