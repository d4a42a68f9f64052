// One round of simon_unrolled.sv, opened, and the part of the key schedule that serves it.
import type { Box, Point } from '../../../../ui/diagrams/geometry';
import type { Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import type { Sheet } from '../../../../ui/diagrams/sheet';
import type { ViewContext } from '../../../../ui/diagrams/view';
import { simonKeyStep } from './simonKeyStep';
import { railGap } from './simonRound';
import { beforeRise, splitRound } from './splitRound';
import { swapLines } from './swappedLoop';
import { works } from './units';

export const roundScope = (round: number): string => `g_round[${round}].`;

/** The x and y that a round starts from: registers in a pipeline, and otherwise wires. */
function operands(sheet: Sheet, { design, unit }: ViewContext, origin: Point): Node[] {
  const registered = Boolean(design.parameters.Pipelined) && unit > 0;
  const middle = { x: origin.x - (unit ? 42 : 72), y: origin.y + railGap / 2 };
  const source = unit
    ? sheet.tag(middle, 'data', `from round ${unit - 1}`)
    : sheet.box(middle, 'data', swapLines('u_swap_in'));
  if (!unit) {
    const port = sheet.input({ left: source.box.right + 16, y: middle.y }, 'data', 'data_i');
    sheet.wire(port.left(), source.right());
  }
  return ['x', 'y'].map((word, rail) => {
    const place = { left: origin.x, y: origin.y + rail * railGap };
    const value = roundScope(unit) + word;
    const node = registered
      ? sheet.register(
          place,
          'data',
          word,
          `${roundScope(unit)}g_registered.${word}_q`,
          beforeRise(works(unit - 1)),
        )
      : sheet.tag(place, 'data', word, { value });
    sheet.wire(rail ? source.bottom() : source.top(), node.left());
    return node;
  });
}

/** With its upper rail from `origin`. Gives the round's key input. */
export function unrolledRound(sheet: Sheet, context: ViewContext, origin: Point): Pin {
  const { design, unit } = context;
  const scope = roundScope(unit);
  const sources = operands(sheet, context, origin);
  const start = { x: Math.max(...sources.map((node) => node.box.right)) + 14, y: origin.y };
  const pins = splitRound(
    sheet,
    `${scope}u_round`,
    design.parameters.InnerRegisters ?? 0,
    start,
    works(unit),
  );
  sources.forEach((node, rail) => sheet.wire(node.right(), rail ? pins.y : pins.x));

  const middle = { x: pins.xOut.x + 116, y: origin.y + railGap / 2 };
  const last = unit === design.cipher.rounds - 1;
  const sink = last
    ? sheet.box(middle, 'data', swapLines('u_swap_out'))
    : sheet.tag(middle, 'data', `to round ${unit + 1}`, { when: beforeRise(works(unit)) });
  sheet.wire(pins.xOut, sink.bottom(), { name: 'new x', value: `${scope}x_next` });
  sheet.wire(pins.yOut, sink.top(), { name: 'new y', value: `${scope}y_next`, along: 1 });
  if (last) sheet.wire(sink.right(), sheet.output({ left: sink.box.right + 16, y: sink.y }).left());
  return pins.key;
}

const keySignal = (index: number): string => `g_key[${index}].word`;

/** Where k[unit] comes from, along the line through `origin`: the port or a key step. */
function keySource(sheet: Sheet, { design, unit }: ViewContext, origin: Point): Pin {
  const keyWords = design.cipher.keyWords.length;
  if (unit < keyWords) {
    const left = origin.x - 50;
    sheet.note(
      { left, y: origin.y + 31 },
      `k0 to k${keyWords - 1} are the words of the key itself, from the right.`,
    );
    return sheet.input({ left, y: origin.y - 29 }, 'key', 'key_i', 'key_i').bottom();
  }

  const step = simonKeyStep(sheet, `g_key[${unit}].g_new.u_step`, keyWords, origin, origin.x + 112);
  const taps = [
    [step.newest, 1],
    [step.second, keyWords - 1],
    [step.oldest, keyWords],
  ] as const;
  for (const [pin, back] of taps) {
    if (!pin) continue;
    const word = sheet.value(keySignal(unit - back), 'key', `k${unit - back} `);
    sheet.wire(sheet.box({ x: pin.x, y: origin.y - 36 }, 'key', word).bottom(), pin, {
      value: keySignal(unit - back),
      label: false,
    });
  }
  return step.out;
}

/** Below the frame of the open round, and wired to it. */
export function unrolledKey(sheet: Sheet, context: ViewContext, round: Box, into: Pin): void {
  const { design, unit } = context;
  const partner = design.cipher.rounds - 1 - unit;
  const y = round.bottom + 80;
  const [trade] = sheet.group('Its round key, from plain logic', 'key', () => {
    const own = keySource(sheet, context, { x: round.left + 60, y });
    const gate = sheet.gate(
      { x: round.left + 6 * sheet.widthOf(keySignal(unit)) + 270, y },
      'key',
      'xor',
    );
    sheet.wire(own, gate.left(), { name: `k${unit}`, value: keySignal(unit), along: 1 });

    const difference = `g_pair[${Math.min(unit, partner)}].difference`;
    const lines = [`to decrypt: k${unit} into k${partner}`, sheet.value(difference, 'key')];
    const box = sheet.box({ left: gate.box.right + 20, y }, 'key', lines);
    sheet.wire(box.left(), gate.right(), { value: difference, label: false, when: 'backwards' });
    return gate;
  });
  sheet.wire(trade.top(), into, {
    value: `${roundScope(unit)}key`,
    label: 0,
    via: [{ y: round.bottom + 26 }],
  });
}
