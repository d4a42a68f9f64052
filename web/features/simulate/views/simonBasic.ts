import type { Design } from '../../../designs/design';
import { at } from '../../../lib/arrays';
import type { Point } from '../../../ui/diagrams/geometry';
import type { Pin } from '../../../ui/diagrams/model';
import { simonRoundSentence } from '../../../ui/diagrams/narration';
import type { Node } from '../../../ui/diagrams/node';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { View, ViewContext } from '../../../ui/diagrams/view';
import { basicView, keyMoves, steppingOf } from './fragments/basicFrame';
import { reversingMux, wordLoop } from './fragments/basicWords';
import {
  keyRegisters,
  keyStepUnder,
  type KeyWindowOptions,
  shiftWords,
} from './fragments/keyWindow';
import { keyWindowRows, stateRows } from './fragments/rows';
import { simonKeyStep } from './fragments/simonKeyStep';
import { railGap, simonRound } from './fragments/simonRound';

/** The window with its muxes for the turn, and the step with those for its taps. Gives k[i]. */
function twoWayWindow(sheet: Sheet, options: KeyWindowOptions): Node {
  const words = keyRegisters(sheet, { ...options, spacing: 44 });
  const [last, { y }] = [words.length - 1, options.origin];
  const register = (word: number): Node => at(words, word).register;
  /** Each word has a lane under the registers. */
  const tap = (word: number, to: Pin, ...via: { x: number }[]): void =>
    sheet.wire(register(word).bottom(), to, { via: [{ y: y + 52 + 7 * word }, ...via] });

  const shiftIns = words.map(({ shiftIn }, word) => {
    const mux = reversingMux(sheet, shiftIn);
    tap(last - word, mux.input(1), { x: mux.box.left - 12 });
    if (word < last) sheet.wire(register(word + 1).right(), mux.input(0));
    return mux.input(0);
  });

  const choose = (x: number, forward: number, backward: number): Node => {
    const mux = sheet.mux({ x, y: y + 92 }, 'key', 'backward', {
      facing: 'bottom',
      caption: 'backward',
    });
    [forward, backward].forEach((word, input) => tap(word, mux.input(input)));
    return mux;
  };
  const newest = choose(register(last).x + 10, last, 1);
  const second = choose(register(last - 1).x + 30, 1, last);
  const step = simonKeyStep(sheet, 'u_step', words.length, { x: newest.x, y: y + 122 }, second.x);
  sheet.wire(newest.bottom(), step.newest, { value: 'newest', label: false });
  if (step.second) sheet.wire(second.bottom(), step.second, { value: 'second', label: false });
  sheet.wire(register(0).bottom(), step.oldest, { via: [{ y: y + 92 }] });
  const newestIn = at(shiftIns, last);
  sheet.wire(step.out, newestIn, {
    name: 'new word',
    value: 'fresh',
    along: 0.05,
    via: [{ x: step.out.x + 12 }, { y: step.out.y + 48 }, { x: newestIn.x - 24 }],
  });
  return register(0);
}

/** Gives the register of k[i]. */
function keySchedule(sheet: Sheet, design: Design, origin: Point, scope: string): Node {
  const options: KeyWindowOptions = {
    ...{ origin, scope, keyWords: design.cipher.keyWords.length },
    select: { signal: steppingOf(design), loads: false },
    when: keyMoves(design),
  };
  if (design.decrypts) return twoWayWindow(sheet, options);
  const words = keyRegisters(sheet, options);
  shiftWords(sheet, words);
  return keyStepUnder(sheet, `${scope}u_step`, words, origin.x - 22, 60);
}

export default function simonBasic({ design, signals }: ViewContext): View {
  const { decrypts, cipher } = design;
  const scope = decrypts ? '' : 'u_key.';
  const sheet = new Sheet(signals);
  const [key, data] = sheet.group('Datapath', 'data', () =>
    wordLoop(sheet, { top: 0, railGap, swaps: decrypts }, (origin) =>
      simonRound(sheet, 'u_round', origin, false),
    ),
  );
  const title = decrypts
    ? 'Key schedule; once reversed, its words are k[i−3] to k[i]'
    : 'Key schedule';
  const [oldest] = sheet.group(title, 'key', () =>
    keySchedule(sheet, design, { x: decrypts ? 40 : 0, y: data.bottom + 78 }, scope),
  );
  sheet.wire(oldest.top(), key, {
    value: 'round_key',
    label: false,
    via: [{ y: data.bottom + 6 }],
  });

  const words = [...stateRows(), ...keyWindowRows(cipher.keyWords.length, scope)];
  return basicView(sheet, design, { left: data.right + 12, top: data.top }, words, {
    round: (round, { decrypt }) =>
      decrypt
        ? `${simonRoundSentence(round, cipher.rounds - 1 - round)} The halves are swapped, so this undoes a round.`
        : simonRoundSentence(round),
    turning: 'The window holds the last round keys. Its words change places end for end',
  });
}
