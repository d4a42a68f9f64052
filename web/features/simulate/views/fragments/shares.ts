// What the views of the masked cores have in common.
import { range } from '../../../../lib/arrays';
import type { Box } from '../../../../ui/diagrams/geometry';
import type { Diagram, Live } from '../../../../ui/diagrams/model';
import { takes, waitSentence } from '../../../../ui/diagrams/narration';
import type { Sheet } from '../../../../ui/diagrams/sheet';
import { inputName, resultOf } from '../../../../ui/diagrams/terms';
import type { Moment, SignalRow } from '../../../../ui/diagrams/view';
import { controlPanel } from './controlPanel';
import { type Lane, type LaneOptions, simonLane } from './simonLane';
import './tones.css';

export const shareScope = (share: number): string => `g_share[${share}].`;

export const keyShare = (share: number): string => `${shareScope(share)}u_key.g_word[0].k_q`;

export const loads: Live<boolean> = ({ frame }) => frame.high('load');

/** One share of a core that takes a whole block at once. */
export const shareLane = (
  sheet: Sheet,
  options: Pick<LaneOptions, 'index' | 'top' | 'mirrored' | 'steps' | 'xorsAt'>,
): Lane =>
  simonLane(sheet, {
    ...options,
    scope: shareScope(options.index),
    round: `${shareScope(options.index)}u_round.`,
    key: keyShare(options.index),
    loads,
    works: (moment) => !loads(moment) || takes('data', moment),
    result: (place) => sheet.output(place),
  });

const joined = [
  { label: 'x', signal: 'u_teach.x_i', role: 'data', given: true },
  { label: 'y', signal: 'u_teach.y_i', role: 'data', given: true },
  { label: 'key', signal: 'u_teach.key_i', role: 'key', given: true },
  { label: 'new x', signal: 'u_teach.new_i', role: 'data', given: false },
] as const;

const joinedTitle = 'Shares joined';

/** To the right of the first share: the XOR of all shares, and under it the control signals. */
export function sidePanels(sheet: Sheet, beside: Box, control: string[]): void {
  const left = beside.right + 20;
  const warning = ['For teaching only.', 'These values exist', 'nowhere in the', 'hardware.'];
  const [, box] = sheet.group(joinedTitle, 'data', () => {
    joined.forEach(({ label, signal, role, given }, line) => {
      const content = sheet.value(signal, role, label.padEnd(6));
      const place = { left, y: beside.top + 30 + 16 * line };
      Object.assign(sheet.note(place, content, { tone: role }).part, { given, signal, role });
    });
    warning.forEach((text, line) => sheet.note({ left, y: beside.top + 100 + 12 * line }, text));
  });
  controlPanel(sheet, { left: box.left, top: box.bottom + 10 }, control);
}

/** The frame of the joined values is dashed, as it is no part of the circuit. */
export function finishMasked(sheet: Sheet, title: string): Diagram {
  const diagram = sheet.finish(title);
  for (const text of diagram.parts.flatMap(({ texts }) => texts)) {
    if (text.content === joinedTitle) text.tone = 'teaching';
  }
  return diagram;
}

const rowsOf = (
  shares: number,
  label: string,
  signalOf: (share: number) => string,
  role: SignalRow['role'],
): SignalRow[] =>
  range(shares).map((share) => ({ label: `${label}${share}`, signal: signalOf(share), role }));

/** A signal of each share. */
export const shareRows = (shares: number, label: string, name: string): SignalRow[] =>
  rowsOf(shares, label, (share) => shareScope(share) + name, 'data');

export const keyRows = (shares: number): SignalRow[] => rowsOf(shares, 'key', keyShare, 'key');

export const joinedRow = (word: (typeof joined)[number]['label']): SignalRow[] =>
  joined
    .filter(({ label }) => label === word)
    .map(({ signal, role }) => ({ label: `${word} joined`, signal, role }));

/** The shares of x, of y and of the round key. Those of x are followed by their XOR. */
export const wordRows = (shares: number): SignalRow[] => [
  ...shareRows(shares, 'x', 'x_q'),
  ...joinedRow('x'),
  ...shareRows(shares, 'y', 'y_q'),
  ...keyRows(shares),
];

/** For the cycles that are no part of a round. `shares` is their number, in words. */
export function betweenRounds(shares: string, moment: Moment): string {
  const { phase, block } = moment.segment;
  if (phase === 'load') {
    return `Load: the ${inputName(moment)} and the key each arrive as ${shares} random shares, whose XOR is the value. No share alone says anything about it.`;
  }
  if (phase !== 'out') return waitSentence;
  const next = takes('data', moment) ? `, while the next ${inputName(moment)} loads` : '';
  return `The ${shares} shares of ${resultOf(moment, block)} are on result_o${next}. They are joined only outside the core.`;
}
