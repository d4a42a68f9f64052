// The instance u_keys of simon_key_ram.sv: the key window, the RAM and its output register.
import { at, range } from '../../ciphers/bits';
import type { Box, Point } from '../geometry';
import type { Live, Pin } from '../model';
import type { Node } from '../node';
import type { Sheet } from '../sheet';
import type { Moment, SignalRow, ViewContext } from '../view';
import { simonKeyWindow } from './keyWindow';
import { keyWindowRows } from './rows';
import { simonKeyStep } from './simonKeyStep';
import { beforeRise } from './splitRound';

const scope = 'u_keys.u_window.';
const stepScope = `${scope}u_step`;

export const keyAddress = ({ frame }: Moment): number => frame.number('u_keys.address_i');

const writes: Live<boolean> = ({ frame }) => frame.high('u_keys.write_i');
const reads: Live<boolean> = (moment) => !writes(moment) && moment.frame.high('u_keys.read_i');

export const storedKeyRow: SignalRow = {
  label: 'RAM output',
  signal: 'u_keys.stored_q',
  role: 'key',
};

export const scheduleRows = ({ design }: ViewContext): SignalRow[] => [
  ...keyWindowRows(design.cipher.keyWords.length, scope),
  { label: 'z bit', signal: 'u_keys.z', role: 'key' },
];

/** Draws the RAM to the right of the window's oldest word. Gives the output register. */
function ramAfter(
  sheet: Sheet,
  { design }: ViewContext,
  oldest: Node,
  writesThrough = false,
): Node {
  const access: Live<string> = (moment) => {
    if (writes(moment)) return `write [${keyAddress(moment)}]`;
    return reads(moment) ? `read [${keyAddress(moment)}]` : 'idle';
  };
  const lines = [`RAM, ${design.cipher.rounds} words`, { length: 10, text: access }];
  const ram = sheet.memory(
    { left: oldest.box.right + 18, y: oldest.y },
    'key',
    lines,
    beforeRise(writes),
  );
  const takes: Live<boolean> = (moment) => reads(moment) || (writesThrough && writes(moment));
  const { label, signal } = storedKeyRow;
  const stored = sheet.register(
    { left: ram.box.right + 18, y: ram.y },
    'key',
    label,
    signal,
    beforeRise(takes),
  );
  sheet.wire(oldest.right(), ram.left());
  sheet.wire(ram.right(), stored.left());
  return stored;
}

/** Below the datapath, with the RAM's output wired to the round. */
export function ramRoutedKeys(
  sheet: Sheet,
  context: ViewContext,
  datapath: Box,
  roundKey: Pin,
): void {
  const { cipher, ports } = context.design;
  const [stored] = sheet.group('Key schedule and key RAM', 'key', () => {
    const oldest = simonKeyWindow(sheet, stepScope, {
      origin: { x: datapath.left + 86, y: datapath.bottom + 76 },
      keyWords: cipher.keyWords.length,
      scope,
      select: { signal: `${scope}load_i`, loads: true },
      when: `${scope}enable`,
    });
    return ramAfter(sheet, context, oldest, ports.keyLifetime === 'held');
  });
  sheet.wire(stored.top(), roundKey, { via: [{ y: datapath.bottom + 28 }] });
}

/** A window whose oldest word has a third source, the RAM. Oldest first. */
function cacheWords(
  sheet: Sheet,
  context: ViewContext,
  origin: Point,
  when: Live<boolean>,
): { mux: Node; register: Node }[] {
  const port = sheet.input({ right: origin.x - 28, y: origin.y - 32 }, 'key', 'key_i');
  const rows = keyWindowRows(context.design.cipher.keyWords.length, scope);
  return rows.map(({ label, signal }, word) => {
    const [keyInput, caption] = word ? [0, 'load_i'] : [1, undefined];
    const select: Live<number> = ({ frame }) => {
      if (!frame.high(`${scope}load_i`)) return keyInput + 1;
      return frame.high('backwards') ? 0 : keyInput;
    };
    const left = origin.x + (rows.length - 1 - word) * (sheet.widthOf(signal) + 84);
    const mux = sheet.mux({ left, y: origin.y }, 'key', select, { inputs: keyInput + 2, caption });
    // A decryption needs only the oldest word.
    const takes: Live<boolean> = (moment) =>
      when(moment) && !(word && moment.frame.high('backwards'));
    const register = sheet.register(
      { left: mux.box.right + 16, y: mux.y },
      'key',
      label,
      signal,
      takes,
    );
    sheet.wire(port.right(), mux.input(keyInput), { via: [{ x: left - 16 }] });
    sheet.wire(mux.right(), register.left(), {
      value: `${scope}g_word[${word}].k_d`,
      label: false,
    });
    return { mux, register };
  });
}

/** Below the datapath, with the oldest word wired to the round. For four-word keys. */
export function cacheRoutedKeys(
  sheet: Sheet,
  context: ViewContext,
  datapath: Box,
  roundKey: Pin,
  when: Live<boolean>,
): void {
  const origin = { x: datapath.left + 86, y: datapath.bottom + 76 };
  const [cached] = sheet.group('Key schedule and key RAM', 'key', () => {
    const words = cacheWords(sheet, context, origin, when);
    const [oldest, second, newest] = [at(words, 0), at(words, 1), at(words, words.length - 1)];
    for (const word of range(words.length - 1)) {
      const { mux } = at(words, word);
      const via = [{ x: mux.box.left - 24 }];
      sheet.wire(at(words, word + 1).register.right(10), mux.input(word ? 1 : 2), { via });
    }

    const line = { x: newest.register.x, y: origin.y + 64 };
    const step = simonKeyStep(sheet, stepScope, words.length, line, second.register.x);
    const taps = [
      [newest, step.newest],
      [second, step.second],
      [oldest, step.oldest],
    ] as const;
    for (const [{ register }, pin] of taps) {
      if (pin) sheet.wire(register.bottom(), pin, { via: [{ y: origin.y + 38 }] });
    }
    const via = [{ x: step.out.x + 12 }, { y: line.y + 48 }, { x: origin.x - 22 }];
    const fresh = { name: `k[i+${words.length}]`, value: `${stepScope}.key_o`, along: 0.05, via };
    sheet.wire(step.out, newest.mux.input(1), fresh);

    const stored = ramAfter(sheet, context, oldest.register);
    sheet.wire(stored.top(), oldest.mux.input(0), {
      via: [{ y: origin.y - 38 }, { x: oldest.mux.box.left - 8 }],
    });
    return oldest.register;
  });
  sheet.wire(cached.top(), roundKey, { via: [{ y: datapath.bottom + 28 }] });
}

/** For a cycle in which a dummy encryption or an expansion phase fills the RAM. */
export const fillingSentence = (moment: Moment, dummy: boolean): string =>
  dummy
    ? `Dummy encryption: it saves k${keyAddress(moment)} in the RAM, because the waiting decryption needs the last key first.`
    : `Key expansion: k${keyAddress(moment)} goes into the RAM, where it stays for all blocks under this key.`;
