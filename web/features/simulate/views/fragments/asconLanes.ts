// The five words as lanes, on which the parts of a datapath stand from left to right.
import { asconRotations } from '../../../../ciphers/ascon';
import { at, range } from '../../../../lib/arrays';
import { type Box, centreOf, textWidth } from '../../../../ui/diagrams/geometry';
import type { Bound, Live, Part, Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import { boxAt, type Content, type Sheet, textAt } from '../../../../ui/diagrams/sheet';
import type { SignalRow } from '../../../../ui/diagrams/view';
import type { Role } from '../../../../ui/roles';
import { lamp, oneOf } from './asconParts';
import { spongeHeight } from './asconSponge';
import { all, high, not, phaseSignal, steps } from './asconSteps';
import { controlRows } from './rows';

export const words = range(5);

export const datapathTop = spongeHeight + 8;
export const captionLine = datapathTop + 10;
/** A gap sets the rate apart from the capacity. */
export const laneOf = (word: number): number => datapathTop + 28 + 18 * word + (word > 1 ? 5 : 0);
export const middleLane = (laneOf(0) + laneOf(4)) / 2;
export const footLine = laneOf(4) + 19;
export const loopLine = footLine + 13;
export const datapathBottom = loopLine + 6;

const gap = 11;

/** One word's part of a signal that holds so many bits of each, S0 highest. */
export const partOf = (signal: string, word: number, bits = 64): Bound => ({
  signal,
  offset: bits * (4 - word),
  bits,
});

export class Lanes {
  private readonly ends: { pin: Pin; when?: Live<boolean> }[] = [];

  /** `left` is where the next part begins. */
  constructor(
    private readonly sheet: Sheet,
    public left: number,
  ) {}

  private enter(word: number, node: Node, when?: Live<boolean>): void {
    const [from, down] = [this.ends[word], laneOf(word) - node.y];
    if (from) this.sheet.wire(from.pin, node.left(down), { role: 'data', when: from.when });
    this.ends[word] = { pin: node.right(down), when };
  }

  /** A part on each lane for which `make` gives one. */
  each(make: (place: { left: number; y: number }, word: number) => Node | undefined): Node[] {
    const nodes = words.flatMap((word) => {
      const node = make({ left: this.left, y: laneOf(word) }, word);
      if (node) this.enter(word, node);
      return node ?? [];
    });
    this.left = Math.max(...nodes.map(({ box }) => box.right)) + gap;
    return nodes;
  }

  /** One part across all lanes. `when` narrows the cycles in which its outputs are used. */
  across(width: number, make: (box: Box) => Node, when?: Live<boolean>): Node {
    const node = make(boxAt({ left: this.left, y: middleLane }, width, laneOf(4) - laneOf(0) + 16));
    for (const word of words) this.enter(word, node, when);
    this.left = node.box.right + gap;
    return node;
  }

  /** Where the lanes part from one bus, or meet in one. */
  bus(when?: Live<boolean>): Node {
    return this.across(
      3,
      (box) => this.sheet.add({ shape: { kind: 'join' }, box, role: 'data', texts: [] }),
      when,
    );
  }

  /** A box of one line on each lane. */
  boxes(
    content: (word: number) => Content,
    more: (word: number) => Partial<Part> = () => ({}),
    size: 'normal' | 'small' = 'normal',
  ): Node[] {
    return this.each((place, word) => {
      const [text, rest] = [content(word), more(word)];
      const box = boxAt(place, textWidth(text.length, size) + (rest.takes ? 18 : 8), 16);
      const texts = [textAt(centreOf(box), text, { size })];
      return this.sheet.add({ shape: { kind: 'box' }, box, role: 'data', texts, ...rest });
    });
  }

  values(signal: string, bits = 64): Node[] {
    return this.boxes(
      (word) => this.sheet.value(partOf(signal, word, bits)),
      () => ({ signal }),
    );
  }

  /** The XORs before the registers. */
  additions(addsKeyAfter: Live<boolean>): void {
    const isSecond = high('word');
    const inRate = (acts: Live<boolean>, name: Content): Addition[] =>
      [not(isSecond), isSecond].map((isItsWord) => ['data', name, all(acts, isItsWord)]);
    const columns: (Addition | undefined)[][] = [
      [
        ...inRate(high('absorb'), oneOf(['^data', '=data'], all(high('absorb'), high('replace')))),
        ['key', '^K0', steps.addsKeyBefore],
        ['key', '^K1', steps.addsKeyBefore],
        ['control', '^sep', steps.separates],
      ],
      [
        ...inRate(steps.pads, '^pad'),
        undefined,
        ['key', '^K0', addsKeyAfter],
        ['key', '^K1', addsKeyAfter],
      ],
    ];
    for (const column of columns) {
      this.each((place, word) => column[word] && lamp(this.sheet, place, ...column[word], 38));
    }
  }

  /** The round's constant, and then so many S-boxes. */
  sboxes(count: number, constant: string, adds: Live<boolean>, acts: Live<boolean>): Node {
    const { sheet } = this;
    this.each((place, word) =>
      word === 2 ? lamp(sheet, place, 'data', sheet.value(constant, 'data', '^'), adds) : undefined,
    );
    return this.across(52, (box) => {
      const { x, y } = centreOf(box);
      const texts = [
        textAt({ x, y: y - 7 }, String(count)),
        textAt({ x, y: y + 7 }, 'S-boxes', { size: 'small' }),
      ];
      return sheet.add({ shape: { kind: 'box' }, box, role: 'data', texts, acts });
    });
  }
}

type Addition = [role: Role, name: Content, acts: Live<boolean>];

export const rotationsOf = (word: number): string =>
  at(asconRotations, word)
    .map((amount) => `^>>>${amount}`.padEnd(6))
    .join(' ');

export function caption(sheet: Sheet, column: Node[], text: string): void {
  sheet.note({ x: at(column, 0).x, y: captionLine }, text);
}

/** Names the two parts of the state, and lists the key and the data on the same line. */
export function stateCaptions(sheet: Sheet, registers: Node[], data: string, from: number): void {
  const { x } = at(registers, 0);
  caption(sheet, registers, 'rate, 128 bits');
  sheet.note({ x, y: footLine }, 'capacity, 192 bits');
  let left = from;
  for (const [name, signal, role] of [
    ['K0', 'k0_q', 'key'],
    ['K1', 'k1_q', 'key'],
    ['data', data, 'data'],
  ] as const) {
    const { part } = sheet.note({ left, y: footLine }, sheet.value(signal, role, `${name} `), {
      tone: role,
      size: 'small',
    });
    Object.assign(part, { signal, role, given: true });
    left = part.box.right + 14;
  }
}

export const wordRows = words.map((word): SignalRow => ({
  label: `S${word}`,
  signal: `s${word}_q`,
  role: 'data',
}));

export const keyRows = [0, 1].map((word): SignalRow => ({
  label: `K${word}`,
  signal: `k${word}_q`,
  role: 'key',
}));

export const phaseRows = controlRows(phaseSignal, 'round');
