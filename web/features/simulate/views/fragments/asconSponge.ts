// The mode as its designers draw it, with the step that the core is at lit.
import type { Live, Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import { type Content, type Sheet, textAt } from '../../../../ui/diagrams/sheet';
import type { Role } from '../../../../ui/roles';
import { lamp, oneOf } from './asconParts';
import { all, any, decrypts, not, steps } from './asconSteps';

export const [spongeWidth, spongeHeight] = [890, 106];
const rails = { rate: 53, capacity: 75 };
const middle = (rails.rate + rails.capacity) / 2;
const [above, below] = [26, 101];

type Rail = keyof typeof rails;

/** Lays steps along the two rails, from left to right. */
class Rails {
  private readonly ends: Partial<Record<Rail, Pin>> = {};

  constructor(private readonly sheet: Sheet) {}

  private join(rail: Rail, node: Node, down = 0): void {
    const from = this.ends[rail];
    if (from) this.sheet.wire(from, node.left(down), { role: 'data' });
    this.ends[rail] = node.right(down);
  }

  /** A step that takes the whole state. */
  box(x: number, lines: [string, Content], acts: Live<boolean>): void {
    const node = this.sheet.add({
      shape: { kind: 'state' },
      box: { left: x - 32, right: x + 32, top: rails.rate - 9, bottom: rails.capacity + 9 },
      role: 'data',
      texts: [
        textAt({ x, y: middle - 7 }, lines[0]),
        textAt({ x, y: middle + 8 }, lines[1], { size: 'small' }),
      ],
      ...{ acts, takes: acts, given: true },
    });
    for (const rail of ['rate', 'capacity'] as const) this.join(rail, node, rails[rail] - middle);
  }

  permutation(x: number, rounds: number, acts: Live<boolean>): void {
    const caption: Content = {
      length: '12 rounds'.length,
      text: (moment) =>
        acts(moment) ? `round ${moment.frame.number('round')}` : `${rounds} rounds`,
    };
    this.box(x, [`p${rounds}`, caption], acts);
  }

  /** Data comes from above, and all else from below. */
  xor(x: number, rail: Rail, role: Role, name: Content, acts: Live<boolean>): void {
    const { sheet } = this;
    const gate = sheet.gate({ x, y: rails[rail] }, role, 'xor');
    Object.assign(gate.part, { acts, takes: acts });
    this.join(rail, gate);
    if (rail === 'rate')
      sheet.wire(lamp(sheet, { x, y: above }, role, name, acts).bottom(), gate.top());
    else sheet.wire(lamp(sheet, { x, y: below }, role, name, acts).top(), gate.bottom());
  }

  /** A value that leaves the core, upwards from a rail. */
  output(x: number, rail: Rail, name: Content, acts: Live<boolean>): void {
    const port = lamp(this.sheet, { x, y: above }, 'data', name, acts);
    port.part.takes = acts;
    const from = this.ends[rail];
    if (from) this.sheet.wire(from, port.bottom(), { role: 'data' });
  }
}

/** `addsKeyAfter` says when the core adds the key that follows twelve rounds. */
export function asconSponge(sheet: Sheet, addsKeyAfter: Live<boolean>): void {
  const phase = (left: number, right: number, name: Content, ...acts: Live<boolean>[]): Node =>
    lamp(sheet, { left, y: 5 }, 'control', name, any(...acts), right - left);
  const { absorbsData, absorbsText, absorbsLastText, permutesData, permutesText } = steps;
  const { initialises, finalises, loadsKey, loadsNonce, givesTag } = steps;
  const either = (encrypting: string, decrypting: string): Content =>
    oneOf([encrypting, decrypting], decrypts);

  phase(0, 240, 'Initialisation, with key K and nonce N', loadsKey, loadsNonce, initialises);
  phase(246, 386, 'Associated data A', absorbsData, permutesData);
  const text = either('Plaintext P becomes ciphertext C', 'Ciphertext C becomes plaintext P');
  phase(392, 690, text, absorbsText, permutesText, absorbsLastText);
  phase(696, spongeWidth, 'Finalisation, for the tag T', finalises, givesTag);

  const sponge = new Rails(sheet);
  sponge.box(32, ['IV,K,N', 'load'], loadsNonce);
  sheet.note({ left: 68, y: rails.rate - 8 }, 'rate');
  sheet.note({ left: 68, y: rails.capacity - 8 }, 'capacity');
  sponge.permutation(158, 12, initialises);
  sponge.xor(218, 'capacity', 'key', 'K', all(addsKeyAfter, not(steps.textHasBegun)));

  sponge.xor(282, 'rate', 'data', 'A, padded', absorbsData);
  sponge.permutation(346, 8, permutesData);
  sheet.note({ x: 306, y: below }, 'each block, if any');

  sponge.xor(408, 'capacity', 'control', 'separate', steps.separates);
  sponge.xor(438, 'rate', 'data', either('P', 'C'), absorbsText);
  sponge.output(464, 'rate', either('C', 'P'), absorbsText);
  sponge.permutation(516, 8, permutesText);
  sheet.note({ x: 504, y: below }, 'each full block');
  sponge.xor(608, 'rate', 'data', either('last P, padded', 'last C, padded'), absorbsLastText);
  sponge.output(672, 'rate', either('C', 'P'), absorbsLastText);

  sponge.xor(712, 'capacity', 'key', 'K', steps.addsKeyBefore);
  sponge.permutation(772, 12, finalises);
  sponge.xor(830, 'capacity', 'key', 'K', all(addsKeyAfter, steps.textHasBegun));
  sponge.output(858, 'capacity', either('tag T', 'T right?'), givesTag);
}
