import { at, range } from '../../../lib/arrays';
import type { Live, Pin } from '../../../ui/diagrams/model';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { chainSentence } from './fragments/chainNarration';
import { takes } from '../../../ui/diagrams/narration';
import { openedSimonKeyStep } from './fragments/openedKeyStep';
import { controlRows, keyWindowRows, stateRows } from './fragments/rows';
import { railGap, simonRound } from './fragments/simonRound';
import { stateRegisters } from './fragments/stateRegisters';
import { closedRound } from './fragments/units';

interface Chain {
  keyWords: number;
  units: number;
  /** The unit that computes a block's last round. */
  final: number;
  open: number;
}

const stored = 'u_registers.';
const working: Live<boolean> = (moment) =>
  moment.frame.high('run_q') ? !moment.frame.high('last') : takes('data', moment);

/** Gives the key input of each round. */
function datapath(sheet: Sheet, { units, final, open }: Chain): Pin[] {
  const state = stateRegisters(sheet, {
    origin: { x: 0, y: 0 },
    railGap,
    running: 'run_q',
    when: working,
    scope: stored,
  });
  const port = sheet.input({ x: -53, y: railGap / 2 }, 'data', 'data_i');
  sheet.wire(port.top(), state.xLoad);
  sheet.wire(port.bottom(), state.yLoad);

  // The first gap clears the key registers below, and another holds the result port.
  const gapBefore = (unit: number): number =>
    unit === 0 && open ? 44 : unit === final + 1 ? 84 : 16;
  let rails = { x: state.x.right(), y: state.y.right() };
  const keys = range(units).map((unit) => {
    const scope = `u_rounds.g_round[${unit}]`;
    const left = rails.x.x + gapBefore(unit);
    const pins =
      unit === open
        ? simonRound(sheet, `${scope}.u_round`, { x: left, y: 0 })
        : closedRound(sheet, unit, { x: left, y: 0 }, railGap, 'bottom');
    for (const word of ['x', 'y'] as const) {
      sheet.wire(rails[word], pins[word], { value: `${scope}.${word}`, label: false });
    }
    rails = { x: pins.xOut, y: pins.yOut };
    if (unit === final) {
      const result = sheet.output({ x: rails.x.x + 44, y: railGap / 2 });
      sheet.wire(rails.x, result.top(), { value: `${scope}.x_next`, label: false });
      sheet.wire(rails.y, result.bottom(), { value: `${scope}.y_next`, label: false });
    }
    return pins.key;
  });
  if (final === units - 1) {
    // The feedback has to clear the result port.
    const beyond = (word: 'x' | 'y'): Pin => {
      const joint = sheet.joint({ x: rails[word].x + 72, y: rails[word].y }, 'data');
      sheet.wire(rails[word], joint, { value: `${word}_next`, label: false });
      return joint;
    };
    rails = { x: beyond('x'), y: beyond('y') };
  }
  state.feedBack(rails.x, rails.y, ['x_next', 'y_next']);
  return keys;
}

/** The key words pass through a step after each round has taken the oldest. Gives those points. */
function keyChain(sheet: Sheet, { keyWords, open }: Chain, keys: Pin[], y: number): Pin[] {
  const mux = sheet.mux({ left: 0, y }, 'key', 'run_q', { caption: 'run_q', captionSide: 'top' });
  sheet.wire(sheet.input({ right: -26, y: y - 10 }, 'key', 'key_i').right(), mux.input(0));
  const lines = keyWindowRows(keyWords, stored).map((row) =>
    sheet.value(row.signal, 'key', row.label.padEnd(7)),
  );
  const registers = sheet.memory({ left: 30, y }, 'key', lines.reverse(), working);
  sheet.wire(mux.right(), registers.left());

  let window = registers.right();
  const sources = keys.map((key, unit) => {
    const source = window;
    const step = sheet.box(
      { left: key.x + 8, y },
      'key',
      unit === open ? ['see below', 'step'] : 'step',
    );
    sheet.wire(source, step.left());
    window = step.right();
    return source;
  });
  const via = [{ x: window.x + 14 }, { y: registers.box.bottom + 10 }, { x: -14 }];
  sheet.wire(window, mux.input(1), { value: 'key_next', label: false, via });
  return sources;
}

export default function simonMultiRound({ design, signals, unit: open }: ViewContext): View {
  const { KeyWords = 0, RoundsPerCycle = 1 } = design.parameters;
  const final = (design.cipher.rounds - 1) % RoundsPerCycle;
  const chain = { keyWords: KeyWords, units: RoundsPerCycle, final, open };

  const sheet = new Sheet(signals);
  const [keys, data] = sheet.group('Datapath', 'data', () => datapath(sheet, chain));
  const [sources] = sheet.group('Key schedule', 'key', () => {
    const line = data.bottom + 66;
    const scope = `u_rounds.g_key[${KeyWords + open}].g_new.u_step`;
    openedSimonKeyStep(
      sheet,
      { scope, origin: { x: 30, y: line + 54 }, when: 'run_q' },
      KeyWords,
      open,
    );
    return keyChain(sheet, chain, keys, line);
  });
  keys.forEach((key, unit) => {
    const value = `u_rounds.g_key[${unit}].word`;
    sheet.wire(at(sources, unit), key, { value, label: false });
  });

  const words = [...stateRows(stored), ...keyWindowRows(KeyWords, stored)];
  const z: SignalRow = { label: 'z bits', signal: 'z', role: 'key' };
  return {
    diagram: sheet.finish(
      `A chain of ${RoundsPerCycle} SIMON rounds and key steps, one of each opened`,
    ),
    narrate: (moment) => chainSentence(moment, RoundsPerCycle),
    registers: [...words, z, ...controlRows('run_q', 'last')],
    waves: [...controlRows('run_q'), ...words, z],
  };
}
