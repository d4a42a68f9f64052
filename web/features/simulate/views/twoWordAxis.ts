// SIMON and SPECK with keys of two words, inside axis_shell.sv.
import type { Box, Point } from '../../../ui/diagrams/geometry';
import type { Live, Pin } from '../../../ui/diagrams/model';
import type { Node } from '../../../ui/diagrams/node';
import type { Move } from '../../../ui/diagrams/routing';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { axisNarration } from './fragments/axisNarration';
import { axisRows, axisShell, resultLevel, stepsOrLoads } from './fragments/axisStreams';
import { simonRoundSentence, speckRoundSentence } from '../../../ui/diagrams/narration';
import { stateRows } from './fragments/rows';
import { simonKeyStep } from './fragments/simonKeyStep';
import { railGap, type RoundPins, simonRound } from './fragments/simonRound';
import { roundNumberInto, speckRailGap, speckRound } from './fragments/speckRound';
import { stateRegisters } from './fragments/stateRegisters';

const unit = 'g_cipher.u_rounds.g_round[0].';
const muxLeft = 150;

interface Family {
  keyRows: [upper: SignalRow, roundKey: SignalRow];
  railGap: number;
  keySchedule: (sheet: Sheet) => { loads: Pin[]; roundKey: Pin };
  /** From the key schedule's frame down to the upper rail. */
  headroom: number;
  round: (sheet: Sheet, origin: Point) => RoundPins;
  /** The round key's way to the round. */
  keyRoute: (keys: Box, data: Box) => Move[];
  sentence: (round: number) => string;
}

const keyRow = (label: string, signal: string): SignalRow => ({ label, signal, role: 'key' });

function keyWord(
  sheet: Sheet,
  { label, signal }: SignalRow,
  { x, y }: Point,
  load: 0 | 1,
): { register: Node; load: Pin; loop: Pin } {
  const select: Live<number> = ({ frame }) => (frame.high('running') ? 1 - load : load);
  const mux = sheet.mux({ left: x, y }, 'key', select, {
    caption: 'running',
    captionSide: load ? 'top' : 'bottom',
  });
  const register = sheet.register({ left: x + 30, y }, 'key', label, signal, stepsOrLoads);
  sheet.wire(mux.right(), register.left(), { value: signal, label: false });
  return { register, load: mux.input(load), loop: mux.input(1 - load) };
}

const simon: Family = {
  keyRows: [keyRow('k[i+1]', 'k1_q'), keyRow('k[i]', 'k0_q')],
  railGap,
  headroom: 62,
  keySchedule(sheet) {
    const [y, scope] = [32, 'g_cipher.u_rounds.g_key[2].g_new.u_step'];
    const newer = keyWord(sheet, this.keyRows[0], { x: muxLeft, y }, 0);
    const step = simonKeyStep(sheet, scope, 2, { x: newer.register.x, y: y + 56 });
    const x = step.oldest.x - (newer.register.x - muxLeft);
    const older = keyWord(sheet, this.keyRows[1], { x, y }, 0);

    const load = sheet.joint({ x: muxLeft - 26, y: newer.load.y }, 'key');
    sheet.wire(load, newer.load);
    sheet.wire(load, older.load, { via: [{ y: y - 32 }, { x: x - 14 }] });
    sheet.wire(newer.register.right(10), older.loop);
    sheet.wire(newer.register.bottom(), step.newest);
    sheet.wire(older.register.bottom(), step.oldest);
    sheet.wire(step.out, newer.loop, {
      name: 'k[i+2]',
      value: 'k1_next',
      along: 0.02,
      via: [{ x: step.out.x + 12 }, { y: y + 108 }, { x: muxLeft - 26 }],
    });
    return { loads: [{ ...load, side: 'left' }], roundKey: older.register.right() };
  },
  round: (sheet, origin) => simonRound(sheet, `${unit}u_round`, origin, false),
  keyRoute: (keys, data) => [{ x: Math.max(keys.right, data.right) + 8 }, { y: data.bottom + 8 }],
  sentence: simonRoundSentence,
};

const speck: Family = {
  keyRows: [keyRow('l[i]', 'k1_q'), keyRow('k[i]', 'k0_q')],
  railGap: 88,
  headroom: 76,
  keySchedule(sheet) {
    const y = 52;
    const l = keyWord(sheet, this.keyRows[0], { x: muxLeft, y }, 1);
    const k = keyWord(sheet, this.keyRows[1], { x: muxLeft, y: y + speckRailGap }, 0);
    const origin = { x: l.register.box.right + 24, y };
    const step = speckRound(sheet, `${unit}u_key_step`, origin, 'key');
    roundNumberInto(sheet, step.key, 'round');

    for (const [word, name, value, input, output, lane] of [
      [l, 'l', 'k1_next', step.x, step.xOut, y - 52],
      [k, 'k', 'k0_next', step.y, step.yOut, k.register.y + 40],
    ] as const) {
      sheet.wire(word.register.right(), input);
      sheet.wire(output, word.loop, {
        name: `new ${name}`,
        value,
        along: 0.4,
        via: [{ x: step.xOut.x + 24 }, { y: lane }, { x: muxLeft - 26 }],
      });
    }
    return { loads: [l.load, k.load], roundKey: k.register.bottom() };
  },
  round: (sheet, origin) => speckRound(sheet, `${unit}u_round`, origin),
  keyRoute: (keys) => [{ y: keys.bottom + 7 }],
  sentence: speckRoundSentence,
};

/** Gives the round's key input, and the loads of x and y. */
function datapath(sheet: Sheet, family: Family, top: number): [key: Pin, loads: Pin[]] {
  const state = stateRegisters(sheet, {
    origin: { x: muxLeft, y: top },
    railGap: family.railGap,
    running: 'running',
    when: stepsOrLoads,
  });
  const { right } = state.x.box;
  const round = family.round(sheet, { x: right + 24, y: top });
  sheet.wire(state.x.right(), round.x);
  sheet.wire(state.y.right(), round.y, { via: [{ x: right + 12 }, { y: round.y.y }] });
  state.feedBack(round.xOut, round.yOut, ['x_next', 'y_next']);

  const place = { x: round.xOut.x + 76, y: (round.xOut.y + round.yOut.y) / 2 };
  const finished = sheet.tag(place, 'data', 'result');
  for (const [pin, value] of [
    [round.xOut, 'x_next'],
    [round.yOut, 'y_next'],
  ] as const) {
    sheet.wire(pin, pin.y < place.y ? finished.top() : finished.bottom(), { value, label: false });
  }
  return [round.key, [state.xLoad, state.yLoad]];
}

export default function twoWordAxis({ design, signals }: ViewContext): View {
  const family = design.cipher.family === 'SIMON' ? simon : speck;
  const sheet = new Sheet(signals);
  const [key, keys] = sheet.group('Key schedule', 'key', () => family.keySchedule(sheet));
  const [[keyInput, loads], data] = sheet.group('Datapath', 'data', () =>
    datapath(sheet, family, keys.bottom + family.headroom),
  );
  sheet.wire(key.roundKey, keyInput, { via: family.keyRoute(keys, data) });
  const finished = sheet.tag({ left: 36, y: resultLevel }, 'data', 'result').left();
  axisShell(sheet, design, { key: key.loads, block: loads, finished }, muxLeft - 48);

  const words = [...stateRows(), ...family.keyRows];
  return {
    diagram: sheet.finish(`Stream buffers, key schedule and one round of ${design.cipher.family}`),
    narrate: axisNarration(design, {
      running: ({ frame }) => family.sentence(frame.number('round')),
      last: ({ frame }) => `Round ${frame.number('round')} is the last`,
    }),
    ...axisRows(words, ['round']),
  };
}
