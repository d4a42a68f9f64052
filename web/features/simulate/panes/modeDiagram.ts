// The XOR that CTR and CBC put round a core. It lies outside the RTL, so it is the same for every design.
import type { Cipher } from '../../../ciphers/cipher';
import { blockAt, feedsBack, type Message, usesDecryption } from '../../../ciphers/message';
import type { BlockResult } from '../../../engine/runs/seeded';
import type { SignalTable } from '../../../engine/signals';
import { blockName, inputName, resultName } from '../../../ui/diagrams/terms';
import { toHex } from '../../../lib/bits';
import { titled } from '../../../ui/diagrams/lettering';
import type { Diagram } from '../../../ui/diagrams/model';
import type { Node } from '../../../ui/diagrams/node';
import { Sheet } from '../../../ui/diagrams/sheet';

type Term = [name: string, digits: string];

/** `left` XOR `right` gives `sum`. `port` is the core's other end. */
interface Terms {
  left: Term;
  right: Term;
  sum: Term;
  port: Term;
}

/** A result is `awaited` until its last word is out, and `hidden` from a room that guesses. */
export type ResultState = 'awaited' | 'hidden' | 'out';

interface Passage {
  cipher: Cipher;
  message: Message;
  passing: BlockResult;
  state: ResultState;
}

function termsOf({ cipher, message, passing, state }: Passage): Terms {
  const { block, input, result, output } = passing;
  const hex = (value: bigint): string => toHex(value, cipher.blockBits);
  const later = (value: bigint): string =>
    state === 'out' ? hex(value) : hex(value).replace(/./g, state === 'hidden' ? '?' : '·');

  const use = { mode: message.mode, decrypt: usesDecryption(message) };
  const [given, made] = message.decrypt ? ['ciphertext', 'plaintext'] : ['plaintext', 'ciphertext'];
  const { value } = blockAt(message, cipher, block);
  const chained = block ? `ciphertext ${block}` : 'IV';
  const leaving: Term = [resultName(use), later(result)];
  if (feedsBack(message)) {
    const sum: Term = [inputName(use), hex(input)];
    return { left: [given, hex(value)], right: [chained, hex(input ^ value)], sum, port: leaving };
  }
  const counts = message.mode === 'ctr';
  return {
    left: leaving,
    right: [counts ? given : chained, hex(result ^ output)],
    sum: [made, later(output)],
    port: [counts ? inputName(use) : given, hex(input)],
  };
}

const rowPitch = 24;

/** Values are in the paper's order, as in the core. The title says all of it in a sentence. */
export function modeDiagram(signals: SignalTable, passage: Passage): Diagram {
  const { message, passing, state } = passage;
  const { left, right, sum, port } = termsOf(passage);
  const order = message.order === 'paper' ? '' : ', paper order';
  const heading = `${message.mode.toUpperCase()}, ${blockName(passing.block)}${order}`;
  const sheet = new Sheet(signals);

  const box = (x: number, lines: string[], takes?: boolean): Node =>
    sheet.add({
      ...titled('box', { left: x, y: 0 }, 'data', lines),
      takes: takes ? () => true : undefined,
    });

  function core(from: Node, then: (x: number) => Node): void {
    const node = box(
      from.box.right + 62,
      [heading, usesDecryption(message) ? 'core decrypts' : 'core encrypts'],
      true,
    );
    sheet.wire(from.right(), node.left(), { name: 'data_i' });
    sheet.wire(node.right(), then(node.box.right + 76).left(), { name: 'result_o' });
  }

  /** One above the other, so that the XOR can be checked digit by digit. */
  function xor(x: number, takes: boolean): [first: Node, total: Node] {
    // With room for the block's number, so that the values stay in place from block to block.
    const least = message.mode === 'cbc' ? 'ciphertext 256'.length : 0;
    const width = Math.max(left[0].length, right[0].length, least);
    const row = ([name, digits]: Term, y: number): Node =>
      sheet.box({ left: x, y }, 'data', `${name.padEnd(width)} ${digits}`);
    const [first, second] = [row(left, 0), row(right, rowPitch)];
    const gate = sheet.gate({ x: first.box.right + 24, y: 0 }, 'data', 'xor');
    const total = box(gate.box.right + 16, sum, takes);
    sheet.wire(first.right(), gate.left());
    sheet.wire(second.right(), gate.bottom());
    sheet.wire(gate.right(), total.left());
    return [first, total];
  }

  const isOut = state !== 'awaited';
  if (feedsBack(message)) core(xor(0, false)[1], (x) => box(x, port, isOut));
  else core(box(0, port), (x) => xor(x, isOut)[0]);

  const told = (term: Term): string => term.join(' ');
  const [into, from] = feedsBack(message) ? [sum, port] : [port, left];
  return sheet.finish(
    `${heading}: the core takes ${told(into)} and gives ${told(from)}. ` +
      `Outside it, ${told(left)} XOR ${told(right)} is ${told(sum)}.`,
  );
}
