import { at, range } from '../../../lib/arrays';
import type { Live, Pin } from '../../../ui/diagrams/model';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { chainSentence } from './fragments/chainNarration';
import { takes } from '../../../ui/diagrams/narration';
import { controlRows, keyWindowRows, speckKeyName, stateRows } from './fragments/rows';
import { speckRailGap, speckRound } from './fragments/speckRound';
import { stateRegisters } from './fragments/stateRegisters';
import { closedRound } from './fragments/units';

interface Chain {
  rounds: number;
  /** The result is taken after this many. */
  lastRounds: number;
  open: number;
}

const registers = 'u_registers.';
const scopeOf = (unit: number): string => `u_rounds.g_round[${unit}].`;
const working: Live<boolean> = (moment) =>
  (moment.frame.high('run_q') && !moment.frame.high('last')) || takes('data', moment);

/** Gives the key input of each round. */
function datapath(sheet: Sheet, { rounds, lastRounds, open }: Chain): Pin[] {
  const railGap = 88;
  const state = stateRegisters(sheet, {
    origin: { x: 0, y: 0 },
    railGap,
    running: 'run_q',
    when: working,
    scope: registers,
  });
  const input = sheet.input({ x: -53, y: railGap / 2 }, 'data', 'data_i');
  sheet.wire(input.top(), state.xLoad);
  sheet.wire(input.bottom(), state.yLoad);

  let [x, y] = [state.x.right(), state.y.right()];
  const keys = range(rounds).map((unit) => {
    const scope = scopeOf(unit);
    const left = y.x + (unit === lastRounds ? 84 : 26);
    const pins =
      unit === open
        ? speckRound(sheet, `${scope}u_round`, { x: left, y: 0 })
        : closedRound(sheet, unit, { x: left, y: 0 }, speckRailGap);
    sheet.wire(x, pins.x, { value: `${scope}x`, label: false });
    sheet.wire(y, pins.y, {
      value: `${scope}y`,
      label: false,
      via: [{ x: y.x + 12 }, { y: pins.y.y }],
    });
    [x, y] = [pins.xOut, pins.yOut];

    if (unit === lastRounds - 1) {
      const output = sheet.output({ x: y.x + 42, y: speckRailGap / 2 });
      sheet.wire(x, output.top(), { value: `${scope}x_next`, label: false });
      sheet.wire(y, output.bottom(), { value: `${scope}y_next`, label: false });
    }
    return pins.key;
  });
  state.feedBack(x, y, [`${scopeOf(rounds - 1)}x_next`, `${scopeOf(rounds - 1)}y_next`]);
  return keys;
}

/** Each step sits just after the point where its round takes k. Gives those points' pins. */
function keySchedule(sheet: Sheet, words: SignalRow[], keys: Pin[], y: number): Pin[] {
  const mux = sheet.mux({ left: 0, y }, 'key', ({ frame }) => Number(!frame.high('run_q')), {
    caption: 'run_q',
  });
  const port = sheet.input({ right: -26, y: y + 10 }, 'key', 'key_i');
  const lines = words
    .map(({ label, signal }) => sheet.value(signal, 'key', label.padEnd(7)))
    .reverse();
  const register = sheet.memory({ left: mux.box.right + 16, y }, 'key', lines, working);
  sheet.wire(port.right(), mux.input(1));
  sheet.wire(mux.right(), register.left());

  const steps = keys.map(({ x }, unit) => {
    const number = sheet.value(`${scopeOf(unit)}round`, 'control', 'i = ');
    return sheet.box({ left: x + 14, y }, 'key', ['step', number]);
  });
  const sources = [register, ...steps].map((node) => node.right());
  steps.forEach((step, unit) => sheet.wire(at(sources, unit), step.left()));
  const end = at(sources, steps.length);
  sheet.wire(end, mux.input(0), {
    value: 'key_next',
    label: false,
    via: [{ x: end.x + 14 }, { y: Math.min(register.box.top - 10, y - 30) }, { x: -14 }],
  });
  return sources;
}

export default function speckMultiRound({ design, signals, unit: open }: ViewContext): View {
  const { cipher, parameters } = design;
  const rounds = parameters.RoundsPerCycle ?? 1;
  const chain = { rounds, lastRounds: ((cipher.rounds - 1) % rounds) + 1, open };
  const words = keyWindowRows(cipher.keyWords.length, registers, speckKeyName);

  const sheet = new Sheet(signals);
  const [keys, data] = sheet.group('Datapath', 'data', () => datapath(sheet, chain));
  const [sources] = sheet.group(
    'Key schedule: a step is a round on l and k, with i as its key',
    'key',
    () => keySchedule(sheet, words, keys, data.top - 76),
  );
  keys.forEach((key, unit) => {
    const label = unit === open && -1;
    sheet.wire(at(sources, unit), key, { value: `${scopeOf(unit)}k`, label, along: 0.45 });
  });

  const rows = [...stateRows(registers), ...words];
  const control = controlRows('run_q', 'round_q');
  return {
    diagram: sheet.finish(`A chain of ${rounds} SPECK rounds and key steps, with one round opened`),
    narrate: (moment) => chainSentence(moment, rounds),
    registers: [...rows, ...control],
    waves: [...control, ...rows],
  };
}
