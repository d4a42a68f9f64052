// A whole SIMON round in a flat strip, so that several shares or copies fit above each other.
import type { Live, Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import type { Condition, Sheet } from '../../../../ui/diagrams/sheet';

export interface LaneOptions {
  /** It ends the name of each value, as in x0. */
  index: number;
  /** The line of y. That of x, and the AND, are further in. */
  top: number;
  /** Inwards is up, so that two lanes can face each other. */
  mirrored?: boolean;
  /** The prefix of x_q, y_q, x_d, y_d and x_next. */
  scope: string;
  /** The prefix of rol2, f and mixed. */
  round: string;
  key: string;
  loads: Live<boolean>;
  /** The cycles in which the registers' input matters. */
  works: Live<boolean>;
  /** If a round takes several cycles: the one that ends it. In the others x is held. */
  steps?: Live<boolean>;
  /** Where the XORs start, to the right of the AND. */
  xorsAt: number;
  /** Draws what x and y leave through. */
  result: (place: { left: number; y: number }) => Node;
}

export interface Lane {
  /** The line that is so far in from that of y. */
  line: (inwards: number) => number;
  inner: 'top' | 'bottom';
  outer: 'top' | 'bottom';
  x: Node;
  /** The caller wires it to a register. */
  xMux: Node;
  /** For the output of the AND. */
  product: Pin;
  /** Draws a rotation of x. */
  rotation: (y: number, text: string) => Node;
}

const rotationsAt = 192;

export function simonLane(sheet: Sheet, options: LaneOptions): Lane {
  const { index, top, mirrored, scope, round, loads, works, steps, xorsAt } = options;
  const line = (inwards: number): number => top + (mirrored ? -inwards : inwards);
  const [inner, outer] = mirrored ? (['top', 'bottom'] as const) : (['bottom', 'top'] as const);
  const xLine = line(steps ? 64 : 54);
  const advances: Condition = (moment) =>
    works(moment) && (loads(moment) || !steps || steps(moment));

  /** Its inputs are counted from the outside. */
  function mux(y: number, inputs: number, select: Live<number>): [Node, (input: number) => Pin] {
    const place = (input: number): number => (mirrored ? inputs - 1 - input : input);
    const node = sheet.mux({ left: -38, y }, 'data', (moment) => place(select(moment)), { inputs });
    return [node, (input) => node.input(place(input))];
  }
  const [yMux, yInput] = mux(top, 2, (moment) => Number(!loads(moment)));
  const [xMux, xInput] = mux(xLine, steps ? 3 : 2, (moment) =>
    loads(moment) ? 1 : !steps || steps(moment) ? 0 : 2,
  );
  const y = sheet.register({ left: 0, y: top }, 'data', `y${index}`, `${scope}y_q`, advances);
  const x = sheet.register({ left: 0, y: xLine }, 'data', `x${index}`, `${scope}x_q`, works);
  const input = sheet.input({ right: -66, y: line(27) }, 'data', 'data_i');
  sheet.wire(input.pin(outer), yInput(0));
  sheet.wire(input.pin(inner), xInput(1));
  sheet.wire(yMux.right(), y.left(), { value: `${scope}y_d`, label: false });
  sheet.wire(x.pin(outer), yInput(1), { via: [{ y: line(27) }, { x: -48 }] });
  if (steps) sheet.wire(x.pin(inner, -24), xInput(2), { via: [{ y: line(102) }, { x: -48 }] });

  const result = options.result({ left: 96, y: line(27) });
  sheet.wire(y.right(), result.pin(outer));
  sheet.wire(x.right(), result.pin(inner));

  function rotation(y: number, text: string): Node {
    const box = sheet.box({ left: rotationsAt, y }, 'data', text);
    sheet.wire(x.right(), box.left(), { via: [{ x: rotationsAt - 13 }] });
    return box;
  }
  const f = sheet.gate({ x: xorsAt, y: line(30) }, 'data', 'xor');
  const mix = sheet.gate({ x: xorsAt, y: top }, 'data', 'xor');
  const addKey = sheet.gate({ x: xorsAt + 88, y: top }, 'data', 'xor');
  const key = sheet.register(
    { x: addKey.x, y: xLine },
    'key',
    `key${index}`,
    options.key,
    advances,
  );
  sheet.wire(rotation(f.y, '<<<2').right(), f.left(), { value: `${round}rol2`, along: 0.9 });
  sheet.wire(f.pin(outer), mix.pin(inner), { value: `${round}f`, label: false });
  sheet.wire(y.right(), mix.left());
  sheet.wire(mix.right(), addKey.left(), { value: `${round}mixed` });
  sheet.wire(key.pin(outer), addKey.pin(inner));
  sheet.wire(addKey.right(), xInput(0), {
    name: `new x${index}`,
    value: `${scope}x_next`,
    along: 0.7,
    via: [{ x: addKey.x + 28 }, { y: line(-27) }, { x: -56 }],
  });
  return { line, inner, outer, x, xMux, product: f.pin(inner), rotation };
}
