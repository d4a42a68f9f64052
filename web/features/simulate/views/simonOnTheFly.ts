import { at, range } from '../../../lib/arrays';
import type { Diagram, Live } from '../../../ui/diagrams/model';
import type { Node } from '../../../ui/diagrams/node';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, View, ViewContext } from '../../../ui/diagrams/view';
import { controlPanel } from './fragments/controlPanel';
import { keyRegisters, type KeyWindowOptions, simonKeyWindow } from './fragments/keyWindow';
import {
  loadBothSentence,
  resultSentence,
  simonRoundSentence,
  takes,
  waitSentence,
} from '../../../ui/diagrams/narration';
import { openedSimonKeyStep } from './fragments/openedKeyStep';
import { controlRows, keyWindowRows, stateRows } from './fragments/rows';
import { railGap, type RoundPins, simonRound } from './fragments/simonRound';
import { stateRegisters } from './fragments/stateRegisters';

const roundScope = (round: number): string => `u_rounds.g_round[${round}].u_round`;
const stepScope = (word: number): string => `u_rounds.g_key[${word}].g_new.u_step`;
const working: Live<boolean> = (moment) => moment.frame.high('busy_q') || takes('data', moment);

function datapath(sheet: Sheet, wordBits: number, roundCount: number): RoundPins[] {
  const single = roundCount === 1;
  const state = stateRegisters(sheet, {
    origin: { x: 0, y: 0 },
    railGap,
    running: 'busy_q',
    when: working,
  });
  const input = sheet.input(
    { x: -53 - (single ? sheet.widthOf('x_q') : 0), y: railGap / 2 },
    'data',
    'data_i',
  );
  const half = (offset: number): { signal: string; offset: number; bits: number } => ({
    signal: 'data_i',
    offset,
    bits: wordBits,
  });
  sheet.wire(input.top(), state.xLoad, { value: half(wordBits), label: single && 1, along: 0.3 });
  sheet.wire(input.bottom(), state.yLoad, { value: half(0), label: single && 1, along: 0.3 });

  const output = sheet.output({ x: state.x.x, y: railGap / 2 });
  sheet.wire(state.x.bottom(), output.top());
  sheet.wire(state.y.top(), output.bottom());

  let [x, y] = [state.x.right(), state.y.right()];
  const rounds = range(roundCount).map((round) => {
    const pins = simonRound(
      sheet,
      roundScope(round),
      { x: x.x + 10, y: 0 },
      round < roundCount - 1,
    );
    sheet.wire(x, pins.x, { value: `${roundScope(round)}.x_i`, label: false });
    sheet.wire(y, pins.y, { value: `${roundScope(round)}.y_i`, label: false });
    [x, y] = [pins.xOut, pins.yOut];
    return pins;
  });
  state.feedBack(x, y, ['x_next', 'y_next']);
  return rounds;
}

/** With several steps a cycle each word moves several places, so tags stand in for the wires. */
function steppedSchedule(sheet: Sheet, options: KeyWindowOptions, steps: number): Node[] {
  const { origin, keyWords } = options;
  const words = keyRegisters(sheet, { ...options, spacing: 62 });
  words.forEach(({ shiftIn }, word) => {
    const source = sheet.tag(
      { right: shiftIn.x - 20, y: shiftIn.y },
      'key',
      `k[i+${word + steps}]`,
    );
    sheet.wire(source.right(), shiftIn);
  });
  const pitch = 4 * sheet.widthOf(`${stepScope(keyWords)}.t`) + 300;
  for (const step of range(steps)) {
    const place = { x: origin.x - 130 + step * pitch, y: origin.y + 40 };
    openedSimonKeyStep(
      sheet,
      { scope: stepScope(keyWords + step), origin: place, when: 'busy_q' },
      keyWords,
      step,
    );
  }
  return words.map((word) => word.register);
}

function diagram({ design, signals }: ViewContext): Diagram {
  const { WordBits = 0, KeyWords = 0, RoundsPerCycle = 1 } = design.parameters;
  const sheet = new Sheet(signals);
  const [rounds, data] = sheet.group('Datapath', 'data', () =>
    datapath(sheet, WordBits, RoundsPerCycle),
  );

  const single = RoundsPerCycle === 1;
  const schedule: KeyWindowOptions = {
    origin: { x: single ? -4 : 58, y: data.bottom + (single ? 76 : 84) },
    keyWords: KeyWords,
    scope: '',
    select: { signal: 'busy_q', loads: false },
    when: working,
    showPort: single,
  };
  const [sources] = sheet.group('Key schedule', 'key', () =>
    single
      ? [simonKeyWindow(sheet, stepScope(KeyWords), schedule)]
      : steppedSchedule(sheet, schedule, RoundsPerCycle),
  );
  rounds.forEach(({ key }, round) => {
    const via = [{ y: data.bottom + (round ? 30 : single ? 28 : 18) }];
    sheet.wire(at(sources, round).top(), key, {
      value: `${roundScope(round)}.key_i`,
      label: false,
      via,
    });
  });

  if (single)
    controlPanel(sheet, { left: data.right + 12, top: data.top }, [
      'busy_q',
      'round_q',
      'last',
      'done_q',
    ]);
  return sheet.finish(`Datapath and key schedule of ${design.architecture}`);
}

function narrate(moment: Moment): string {
  const { phase, round, rounds } = moment.segment;
  if (phase === 'load') return loadBothSentence(moment);
  if (phase === 'out') return resultSentence(moment);
  if (phase !== 'round') return waitSentence;
  if (rounds === 1) return simonRoundSentence(round);
  return `Rounds ${round} and ${round + 1} in one cycle: the second works on the wires of the first, with k${round} and k${round + 1}.`;
}

export default function simonOnTheFly(context: ViewContext): View {
  const { KeyWords = 0 } = context.design.parameters;
  const words = [...stateRows(), ...keyWindowRows(KeyWords)];
  const z = { label: 'z bit', signal: 'z', role: 'key' } as const;
  return {
    diagram: diagram(context),
    narrate,
    registers: [...words, z, ...controlRows('busy_q', 'round_q', 'done_q')],
    waves: [...controlRows('round_q'), ...words, z],
  };
}
