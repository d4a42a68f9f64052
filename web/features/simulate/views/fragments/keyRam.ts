// The instance u_keys of simon_key_ram.sv: the key window, the RAM and its output register.
import { at } from '../../../../lib/arrays';
import type { Box, Point } from '../../../../ui/diagrams/geometry';
import type { Live, Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import type { Sheet } from '../../../../ui/diagrams/sheet';
import type { Moment, SignalRow, ViewContext } from '../../../../ui/diagrams/view';
import { keyStepUnder, type KeyWord, simonKeyWindow } from './keyWindow';
import { keyWindowRows } from './rows';
import { beforeRise } from './splitRound';

const scope = 'u_keys.u_window.';
const stepScope = `${scope}u_step`;

export const keyAddress = ({ frame }: Moment): number => frame.number('u_keys.address_i');

export const storedKeyRow: SignalRow = {
  label: 'RAM output',
  signal: 'u_keys.stored_q',
  role: 'key',
};

export const scheduleRows = ({ design }: ViewContext): SignalRow[] => [
  ...keyWindowRows(design.cipher.keyWords.length, scope),
  { label: 'z bit', signal: 'u_keys.z', role: 'key' },
];

interface Ram {
  words: number;
  writes: Live<boolean>;
  reads: Live<boolean>;
  address: Live<number>;
  output: SignalRow;
  /** Whether the output register takes a word that is written, too. */
  writesThrough?: boolean;
}

/** Draws a key RAM to the right of the window's oldest word. Gives its output register. */
export function keyRam(sheet: Sheet, oldest: Node, ram: Ram): Node {
  const { words, writes, reads, address, output, writesThrough = false } = ram;
  const access: Live<string> = (moment) => {
    if (writes(moment)) return `write [${address(moment)}]`;
    return reads(moment) ? `read [${address(moment)}]` : 'idle';
  };
  const lines = [`RAM, ${words} words`, { length: 10, text: access }];
  const { y } = oldest;
  const memory = sheet.memory({ left: oldest.box.right + 18, y }, 'key', lines, beforeRise(writes));
  const takes = beforeRise((moment) => reads(moment) || (writesThrough && writes(moment)));
  const place = { left: memory.box.right + 18, y };
  const stored = sheet.register(place, 'key', output.label, output.signal, takes);
  sheet.wire(oldest.right(), memory.left());
  sheet.wire(memory.right(), stored.left());
  return stored;
}

const ramOf = ({ design }: ViewContext): Ram => ({
  words: design.cipher.rounds,
  writes: ({ frame }) => frame.high('u_keys.write_i'),
  reads: ({ frame }) => !frame.high('u_keys.write_i') && frame.high('u_keys.read_i'),
  address: keyAddress,
  output: storedKeyRow,
});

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
    return keyRam(sheet, oldest, {
      ...ramOf(context),
      writesThrough: ports.keyLifetime === 'held',
    });
  });
  sheet.wire(stored.top(), roundKey, { via: [{ y: datapath.bottom + 28 }] });
}

/** A window whose oldest word has a third source, the RAM. Oldest first. */
function cacheWords(
  sheet: Sheet,
  context: ViewContext,
  origin: Point,
  when: Live<boolean>,
): (KeyWord & { mux: Node })[] {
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
    return { mux, register, shiftIn: mux.input(keyInput + 1) };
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
    const oldest = at(words, 0);
    words.slice(1).forEach(({ register }, older) => {
      const { shiftIn } = at(words, older);
      sheet.wire(register.right(10), shiftIn, { via: [{ x: shiftIn.x - 24 }] });
    });
    keyStepUnder(sheet, stepScope, words, origin.x - 22);

    const stored = keyRam(sheet, oldest.register, ramOf(context));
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
