import { Sheet } from '../../../ui/diagrams/sheet';
import type { SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { waitSentence } from '../../../ui/diagrams/narration';
import { railGap, simonRound } from './fragments/simonRound';

const wires: SignalRow[] = [
  { label: 'x', signal: 'u_round.x_i', role: 'data' },
  { label: 'y', signal: 'u_round.y_i', role: 'data' },
  { label: 'round key', signal: 'key_i', role: 'key' },
  { label: 'f(x)', signal: 'u_round.f', role: 'data' },
  { label: 'new x', signal: 'u_round.x_o', role: 'data' },
  { label: 'new y', signal: 'u_round.y_o', role: 'data' },
];

export default function simonComponent({ signals }: ViewContext): View {
  const sheet = new Sheet(signals);
  sheet.group('One round, with no registers', 'data', () => {
    const round = simonRound(sheet, 'u_round', { x: 0, y: 0 });
    const input = sheet.input({ x: -96, y: railGap / 2 }, 'data', 'data_i', 'data_i');
    const output = sheet.output({ x: round.xOut.x + 120, y: railGap / 2 }, 'result_o');
    const key = sheet.input({ x: round.key.x, y: railGap + 50 }, 'key', 'key_i', 'key_i');
    sheet.wire(input.top(), round.x, { name: 'x', value: 'u_round.x_i' });
    sheet.wire(input.bottom(), round.y, { name: 'y', value: 'u_round.y_i' });
    sheet.wire(round.xOut, output.top(), { name: 'new x', value: 'u_round.x_o' });
    sheet.wire(round.yOut, output.bottom(), { name: 'new y', value: 'u_round.y_o' });
    sheet.wire(key.top(), round.key);
  });
  return {
    diagram: sheet.finish('One SIMON round as plain logic'),
    narrate: ({ frame }) =>
      frame.high('data_valid_i')
        ? 'One round, with no clock edge in between: the new x is y ^ f(x) ^ k, and the new y is the old x.'
        : waitSentence,
    registers: wires,
    waves: wires,
  };
}
