import { range } from '../../../../lib/arrays';
import { toHex } from '../../../../lib/bits';
import { reader } from '../../../../ui/diagrams/bindings';
import type { Node } from '../../../../ui/diagrams/node';
import type { Content, Sheet } from '../../../../ui/diagrams/sheet';

/** From the state down to the round key's nibbles, their gates, the S-boxes and the odd nibbles' gates. */
export const feistelDrop = { key: 15, addKey: 43, sbox: 78, mix: 104, mixed: 122 };

export const twineKeyLines = ['WK1 ^= S(WK0), WK4 ^= S(WK16)', 'WK7, WK19 ^= halves of CON'];

/** The even nibble passes, and its S-box goes into the odd one. */
function pair(sheet: Sheet, state: Node, mixed: Node, index: number): void {
  const across = (nibble: number): number =>
    ((nibble - 7.5) * (state.box.right - state.box.left)) / 16;
  const [even, odd] = [across(2 * index), across(2 * index + 1)];
  const [x, top, drop] = [state.x + (even + odd) / 2, state.box.bottom, feistelDrop];
  const nibble = (signal: string): Content => {
    const read = reader({ signal, offset: 28 - 4 * index, bits: 4 });
    return { length: 1, text: (moment) => toHex(read(moment), 4) };
  };

  const key = sheet.box({ x, y: top + drop.key }, 'key', nibble('round_key'));
  const addKey = sheet.gate({ x, y: top + drop.addKey }, 'data', 'xor');
  const sbox = sheet.box({ x, y: top + drop.sbox }, 'data', ['S', nibble('f')]);
  const mix = sheet.gate({ x: state.x + odd, y: top + drop.mix }, 'data', 'xor');
  sheet.wire(state.bottom(even), mixed.top(even));
  sheet.wire(state.bottom(even), addKey.left());
  sheet.wire(key.bottom(), addKey.top(), { value: 'round_key', label: false });
  sheet.wire(addKey.bottom(), sbox.top());
  sheet.wire(sbox.bottom(), mix.left(), { value: 'f', label: false });
  sheet.wire(state.bottom(odd), mix.top());
  sheet.wire(mix.bottom(), mixed.top(odd), { value: 'mixed', label: false });
}

/** The eight Feistel pairs, between two rows of nibbles. */
export const feistelPairs = (sheet: Sheet, state: Node, mixed: Node): void =>
  range(8).forEach((index) => pair(sheet, state, mixed, index));
