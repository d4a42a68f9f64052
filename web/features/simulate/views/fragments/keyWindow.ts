import { at, range } from '../../../../lib/arrays';
import { shortName } from '../../../../ui/diagrams/bindings';
import type { Point } from '../../../../ui/diagrams/geometry';
import type { Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import type { Condition, Sheet } from '../../../../ui/diagrams/sheet';
import { simonKeyName } from './rows';
import { simonKeyStep } from './simonKeyStep';

export interface KeyWindowOptions {
  /** Where the first mux starts, on the line through the registers. */
  origin: Point;
  keyWords: number;
  /** The prefix of the generate blocks g_word[w], which hold k_q and k_d. */
  scope: string;
  /** The signal at the muxes, and whether it is high to load or high to step. */
  select: { signal: string; loads: boolean };
  /** The cycles in which the registers' input matters. */
  when: Condition;
  /** Extra room to the left of each mux. */
  spacing?: number;
  /** Moves key_i to the left, to make room for its words on the wire. */
  showPort?: boolean;
}

export interface KeyWord {
  register: Node;
  /** The mux input that is used while the schedule steps. */
  shiftIn: Pin;
}

/** Key registers that load from key_i in parallel, the newest word on the left. Oldest first. */
export function keyRegisters(sheet: Sheet, options: KeyWindowOptions): KeyWord[] {
  const { origin, keyWords, scope, select, when, spacing = 0, showPort } = options;
  const width = sheet.widthOf(`${scope}g_word[0].k_q`);
  const pitch = width + 82 + spacing;
  const port = sheet.input(
    { right: origin.x - 28 - spacing - (showPort ? width : 0), y: origin.y - 32 },
    'key',
    'key_i',
  );
  const bits = (sheet.signals.get('key_i')?.bits ?? 0) / keyWords;

  return range(keyWords).map((word) => {
    const signal = (name: string): string => `${scope}g_word[${word}].${name}`;
    const left = origin.x + (keyWords - 1 - word) * pitch;
    const mux = sheet.mux(
      { left, y: origin.y },
      'key',
      ({ frame }) => Number(frame.high(select.signal) !== select.loads),
      {
        caption: shortName(select.signal),
      },
    );

    const register = sheet.register(
      { left: mux.box.right + 16, y: mux.y },
      'key',
      simonKeyName(word),
      signal('k_q'),
      when,
    );
    const value = { signal: 'key_i', offset: word * bits, bits };
    sheet.wire(port.right(), mux.input(0), {
      value,
      label: showPort ? 0 : false,
      along: 1,
      via: [{ x: left - 12 }],
    });
    sheet.wire(mux.right(), register.left(), { value: signal('k_d'), label: false });
    return { register, shiftIn: mux.input(1) };
  });
}

/**
 * SIMON's key step at `scope`, under the registers that it reads. The new word runs back to the newest
 * register, `drop` below the step and then up at x = `lane`. Gives the register of k[i].
 */
export function keyStepUnder(
  sheet: Sheet,
  scope: string,
  words: KeyWord[],
  lane: number,
  drop = 48,
): Node {
  const [oldest, second, newest] = [at(words, 0), at(words, 1), at(words, words.length - 1)];
  const { x, y } = newest.register;
  const step = simonKeyStep(sheet, scope, words.length, { x, y: y + 64 }, second.register.x);
  sheet.wire(newest.register.bottom(), step.newest);
  if (step.second) sheet.wire(second.register.bottom(), step.second, { via: [{ y: y + 38 }] });
  sheet.wire(oldest.register.bottom(), step.oldest, { via: [{ y: y + 34 }] });
  sheet.wire(step.out, newest.shiftIn, {
    name: simonKeyName(words.length),
    value: `${scope}.key_o`,
    along: 0.05,
    via: [{ x: step.out.x + 12 }, { y: step.out.y + drop }, { x: lane }],
  });
  return oldest.register;
}

/** Wires each register to the next older one. */
export function shiftWords(sheet: Sheet, words: KeyWord[]): void {
  words.slice(1).forEach(({ register }, older) => {
    const { shiftIn } = at(words, older);
    sheet.wire(register.right(shiftIn.y - register.y), shiftIn);
  });
}

/**
 * SIMON's key schedule at one step a cycle: the registers, and below them the step at `stepScope`.
 * It reaches from 42 units above `origin` to 118 below. Gives the register of k[i].
 */
export function simonKeyWindow(sheet: Sheet, stepScope: string, options: KeyWindowOptions): Node {
  const words = keyRegisters(sheet, options);
  shiftWords(sheet, words);
  return keyStepUnder(sheet, stepScope, words, options.origin.x - 22);
}
