import { at, range } from '../../../lib/arrays';
import type { Live } from '../../../ui/diagrams/model';
import type { Node } from '../../../ui/diagrams/node';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { resultSentence, takes } from '../../../ui/diagrams/narration';
import { keyGate, layerStack, roundLayers, shownGrid } from './fragments/rectangleLayers';
import { muxLoop, registerTop } from './fragments/rectangleLoop';
import { rowsOf, keyedStateLabels } from './fragments/rectangleRows';
import { controlRows } from './fragments/rows';
import { stateMachine, type Transition } from '../../../ui/diagrams/stateMachine';
import { inputName } from '../../../ui/diagrams/terms';
import { aboutWork, roundCaption, works } from './fragments/units';

const units = 5;
const unitPitch = 48;

const transitions: Transition[] = [
  ...range(4).map((pass): Transition => [`PASS${pass}`, `PASS${pass + 1}`]),
  ['PASS4', 'IDLE', 'no data'],
  ['PASS4', 'PASS0'],
  ['IDLE', 'PASS0'],
];

const keyOf = (unit: number): string => `g_unit[${unit}].next_key`;

function keyRom(sheet: Sheet, rounds: Node[]): void {
  const middle = at(rounds, 2);
  const lines = ['round keys,', 'fixed', 'when the', 'hardware', 'is built', '', 'ROM'];
  const place = { left: middle.box.right + 140, y: middle.y };
  const rom = sheet.box(place, 'key', lines, { height: (units - 1) * unitPitch + 16 });
  rounds.forEach((round, unit) =>
    sheet.wire(rom.left(round.y - rom.y), round.right(), { value: keyOf(unit) }),
  );
}

function chain(sheet: Sheet): void {
  const state = shownGrid(sheet, { x: 0, y: registerTop }, 'data', {
    name: 'state ^ K[i]',
    signal: 'state',
    when: (moment) => !moment.frame.high('data_ready_o') || takes('data', moment),
  });
  const rounds = range(units).map((unit) => {
    const top = state.box.bottom + 24 + unit * unitPitch;

    return sheet.unit({ left: -40, right: 40, top, bottom: top + 24 }, unit, roundCaption(unit));
  });
  rounds.forEach((round, unit) => {
    sheet.wire((rounds[unit - 1] ?? state).bottom(), round.top());
    const leaving = sheet.value(`g_unit[${unit}].leaving`);
    sheet.note({ right: round.box.left - 8, y: round.y }, leaving, { tone: 'data' });
  });
  const last = at(rounds, units - 1);
  const input: Live<number> = ({ frame }) => frame.number('data_ready_o');
  muxLoop(sheet, state, [last], { caption: 'data_ready_o', input }, { key: 'K0' });
  const result = sheet.output({ left: 60, y: last.box.bottom + 24 }, 'result_o');
  sheet.wire(last.bottom(), result.left());
  keyRom(sheet, rounds);
}

function openedRound(sheet: Sheet, x: number, unit: number): void {
  const scope = `g_unit[${unit}].u_round`;
  const input = { name: 'state ^ K[i]', signal: `${scope}.state_i` };
  const stack = layerStack(
    sheet,
    shownGrid(sheet, { x, y: -32 }, 'data', input),
    roundLayers(scope),
  );
  const gate = keyGate(stack);
  const key = sheet.tag({ left: gate.box.right + 16, y: gate.y }, 'key', 'K[i+1]');
  sheet.wire(key.left(), gate.right(), { value: keyOf(unit), label: false });
  const name = unit < units - 1 ? 'to the next round' : 'to the state and result_o';
  const sink = sheet.tag({ x: x - 30, y: stack.last.box.bottom + 30 }, 'data', name, {
    when: works(0),
  });
  sheet.wire(stack.last.bottom(), sink.top(30));
}

function narrate(moment: Moment): string {
  const { phase, round } = moment.segment;
  if (phase === 'load')
    return `Load: the state takes the ${inputName(moment)} XOR K0. This page filled the ROM from your key; in hardware the key is fixed when it is built.`;
  if (phase !== 'round')
    return 'The core waits: no data is on offer. Its key is in ROM, fixed when the hardware is built.';
  if (moment.frame.high('result_valid_o'))
    return `Rounds ${round} to ${round + units - 1} end with the final key from the ROM. ${resultSentence(moment)}`;
  return `Rounds ${round} to ${round + units - 1} in one cycle. K${round + 1} to K${round + units} come from the ROM, so the key is fixed when the hardware is built.`;
}

export default function rectangleUnrolled({ signals, unit }: ViewContext): View {
  // The final key addition has a probe of its own, but is part of the last unit.
  const open = Math.min(unit, units - 1);

  const sheet = new Sheet(signals);
  const [, data] = sheet.group('Datapath', 'data', () => chain(sheet));
  const title = aboutWork(open, ({ round }) => `Inside round ${round}`, 'Inside a round');
  const [, opened] = sheet.group(title, 'data', () => openedRound(sheet, data.right + 216, open));
  stateMachine(sheet, { left: opened.right + 10, top: opened.top }, 'phase_q', transitions);

  const keys = range(units).map((each): SignalRow => ({
    label: `K[i+${each + 1}]`,
    signal: keyOf(each),
    role: 'key',
  }));
  const rows = rowsOf('u_state', 'data', keyedStateLabels);
  return {
    diagram: sheet.finish(
      'Five RECTANGLE rounds in a row with their keys in ROM, one of them opened',
    ),
    narrate,
    registers: [...rows, ...controlRows('phase_q')],
    waves: [...controlRows('phase_q'), ...rows, ...keys],
  };
}
