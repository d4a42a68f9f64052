import { at } from '../../../lib/arrays';
import type { Diagram } from '../../../ui/diagrams/model';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { controlPanel } from './fragments/controlPanel';
import { fillingSentence, ramRoutedKeys, scheduleRows, storedKeyRow } from './fragments/keyRam';
import { takes, waitSentence } from '../../../ui/diagrams/narration';
import { controlRows, stateRows } from './fragments/rows';
import { type Cut, cutRound } from './fragments/splitRound';
import { swappedLoop } from './fragments/swappedLoop';
import { blockName, inputName, resultName } from '../../../ui/diagrams/terms';
import { aboutWork } from './fragments/units';

const stages = [
  { label: 'stage a', unit: 0 },
  { label: 'stage b', unit: 1 },
];

const cut: Cut = {
  scope: '',
  registers: { carried: 'carried_q', phi: 'phi_q', gamma: 'gamma_q' },
  edge: 'rising',
  when: 'a_valid_q',
};

/** A band over each stage's logic, in the colour of the block that it holds. */
function stageBands(sheet: Sheet, edges: [left: number, right: number][]): void {
  edges.forEach(([left, right], unit) => {
    const name = at(stages, unit).label;
    const caption = aboutWork(
      unit,
      ({ block, round }) => `${name}: ${blockName(block)}, round ${round}`,
      `${name}: empty`,
    );
    sheet.unit({ left, right, top: -72, bottom: -52 }, unit, caption);
  });
}

function diagram(context: ViewContext): Diagram {
  const sheet = new Sheet(context.signals);
  const [key, data] = sheet.group('Datapath', 'data', () => {
    const pin = swappedLoop(sheet, {
      running: 'again',
      when: 'a_valid_d',
      round: (origin) => cutRound(sheet, cut, origin),
      next: ['psi', 'carried_q'],
    });
    const boundary = pin.x + sheet.widthOf('psi') + 24;
    stageBands(sheet, [
      [30, boundary - 6],
      [boundary, boundary + 260],
    ]);
    return pin;
  });
  ramRoutedKeys(sheet, context, data, key);
  controlPanel(sheet, { left: data.right + 12, top: data.top }, [
    'expanding_q',
    'a_valid_q',
    'a_round_q',
    'b_valid_q',
    'b_round_q',
  ]);
  return sheet.finish('The two stages, the key schedule and the key RAM of the interleaved core');
}

function narrate(moment: Moment): string {
  const { frame, workAt } = moment;
  if (frame.high('expanding_q')) return fillingSentence(moment, false);
  if (takes('key', moment))
    return 'Key load: the ring is empty, so the key registers take the new key.';

  const [a, b] = [workAt(0), workAt(1)];
  const enters = takes('data', moment);
  if (!a && !b)
    return enters
      ? `Load: x and y take the ${inputName(moment)}, and the RAM reads its first round key.`
      : waitSentence;

  const first = a
    ? `starts round ${a.round} of ${blockName(a.block)}: phi = f(x), gamma = y ^ k`
    : 'is empty';
  const second = b
    ? `ends round ${b.round} of ${blockName(b.block)}: new x = phi ^ gamma`
    : 'is empty';
  const leaves = frame.high('result_valid_o') ? `, onto result_o as the ${resultName(moment)}` : '';
  return `Stage a ${first}. Stage b ${second}${leaves}${enters ? `; the next ${inputName(moment)} loads` : ''}.`;
}

export default function simonInterleaved(context: ViewContext): View {
  const stageB = Object.entries(cut.registers).map(([label, signal]): SignalRow => ({
    label,
    signal,
    role: 'data',
  }));
  const words = [...stateRows(), ...stageB, storedKeyRow, ...scheduleRows(context)];
  const rounds = controlRows('a_round_q', 'b_round_q');
  return {
    diagram: diagram(context),
    narrate,
    registers: [...words, ...rounds, ...controlRows('a_decrypt_q', 'b_decrypt_q')],
    waves: [...rounds, ...words],
    stages,
  };
}
