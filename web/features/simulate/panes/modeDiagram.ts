// The XOR that a mode puts round a core. It lies outside the RTL, so it is the same for every design.
import { modeTitles } from '../../../ciphers/bytes/byteMessage';
import { usesDecryption } from '../../../ciphers/message';
import type { SignalTable } from '../../../engine/signals';
import { titled } from '../../../ui/diagrams/lettering';
import type { Diagram } from '../../../ui/diagrams/model';
import type { Node } from '../../../ui/diagrams/node';
import { Sheet } from '../../../ui/diagrams/sheet';
import { blockName } from '../../../ui/diagrams/terms';
import { byteTerms } from '../bytes/byteTerms';
import type { ByteResult } from '../session';
import { blockTerms, type Passage, type Term } from './modeTerms';

const rowPitch = 24;

/** Values are in the paper's order, as in the core. The title says all of it in a sentence. */
export function modeDiagram(signals: SignalTable, passage: Passage, bytes?: ByteResult): Diagram {
  const { message, passing, state } = passage;
  const { shape, left, right, sum, port } = bytes ? byteTerms(passage, bytes) : blockTerms(passage);
  const order = message.order === 'paper' ? '' : ', paper order';
  const heading = `${modeTitles[(bytes?.message ?? message).mode]}, ${blockName(passing.block)}${order}`;
  const sheet = new Sheet(signals);

  const box = (x: number, lines: string[], takes?: boolean, y = 0): Node =>
    sheet.add({
      ...titled('box', { left: x, y }, 'data', lines),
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

  /** One above the other, so that they can be checked digit by digit. */
  function rows(x: number, takes?: boolean): [Node, Node] {
    // With room for the block's number, so that the values stay in place from block to block.
    const least = message.mode === 'cbc' ? 'ciphertext 256'.length : 0;
    const width = Math.max(left[0].length, right[0].length, least);
    const row = ([name, digits]: Term, y: number): Node =>
      box(x, [`${name.padEnd(width)} ${digits}`], takes, y);
    return [row(left, 0), row(right, rowPitch)];
  }

  function doubling(x: number, takes: boolean): Node {
    const secret = box(x, sum, takes);
    const twice = box(secret.box.right + 32, ['double']);
    const again = box(twice.box.left, ['double twice'], false, rowPitch);
    const [first, second] = rows(again.box.right + 16, takes);
    sheet.wire(secret.right(), twice.left());
    sheet.wire(secret.right(), again.left(), { via: [{ x: secret.box.right + 14 }] });
    sheet.wire(twice.right(), first.left());
    sheet.wire(again.right(), second.left());
    return secret;
  }

  function xor(x: number, takes: boolean): [first: Node, total: Node] {
    const [first, second] = rows(x);
    const gate = sheet.gate({ x: first.box.right + 24, y: 0 }, 'data', 'xor');
    const total = box(gate.box.right + 16, sum, takes);
    sheet.wire(first.right(), gate.left());
    sheet.wire(second.right(), gate.bottom());
    sheet.wire(gate.right(), total.left());
    return [first, total];
  }

  const isOut = state !== 'awaited';
  if (shape === 'before') core(xor(0, false)[1], (x) => box(x, port, isOut));
  else core(box(0, port), (x) => (shape === 'after' ? xor(x, isOut)[0] : doubling(x, isOut)));

  const told = (term: Term): string => term.join(' ');
  const [into, from] = shape === 'before' ? [sum, port] : [port, shape === 'after' ? left : sum];
  const outside =
    shape === 'doubling'
      ? `doubling gives the subkeys ${told(left)} and ${told(right)}`
      : `${told(left)} XOR ${told(right)} is ${told(sum)}`;
  return sheet.finish(
    `${heading}: the core takes ${told(into)} and gives ${told(from)}. Outside it, ${outside}.`,
  );
}
