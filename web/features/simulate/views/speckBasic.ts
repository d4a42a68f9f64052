import type { Design } from '../../../designs/design';
import { at } from '../../../lib/arrays';
import type { Pin } from '../../../ui/diagrams/model';
import { speckRoundSentence } from '../../../ui/diagrams/narration';
import type { Node } from '../../../ui/diagrams/node';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { basicView, keyMoves, steppingOf } from './fragments/basicFrame';
import { reversingMux, wordLoop } from './fragments/basicWords';
import { queueRows, stateRows } from './fragments/rows';
import { roundNumberInto, speckRailGap, speckRound } from './fragments/speckRound';
import { speckTwoWayRound, twoWayRailGap } from './fragments/speckTwoWayRound';

const kRow: SignalRow = { label: 'k[i]', signal: 'k_q', role: 'key' };

/** A register that ends at `right`, behind the mux that loads it. */
function keyWord(
  sheet: Sheet,
  design: Design,
  { label, signal }: SignalRow,
  place: { right: number; y: number },
): { register: Node; mux: Node } {
  const stepping = steppingOf(design);
  const register = sheet.register(place, 'key', label, signal, keyMoves(design));
  const mux = sheet.mux({ right: register.box.left - 16, y: place.y }, 'key', stepping, {
    caption: signal === kRow.signal ? undefined : stepping,
  });
  sheet.wire(mux.right(), register.left(), { value: signal.replace(/q$/, 'd'), label: false });
  return { register, mux };
}

/** The registers end at x = `right`, and the step is beyond them. Gives the register of k. */
function keySchedule(sheet: Sheet, design: Design, right: number): Node {
  const { decrypts, cipher } = design;
  const step = (decrypts ? speckTwoWayRound : speckRound)(
    sheet,
    'u_key_step',
    { x: right + 18, y: 0 },
    'key',
  );
  roundNumberInto(sheet, step.key, 'count');

  const rows = queueRows(cipher.keyWords.length);
  const last = rows.length - 1;
  // The middle word keeps its place at the turn.
  const turns = (word: number): boolean => decrypts && 2 * word !== last;
  let end = right;
  const queue = rows.map((row, word) => {
    const { register, mux } = keyWord(sheet, design, row, { right: end, y: 0 });
    const turn = turns(word) ? reversingMux(sheet, mux.input(1)) : undefined;
    end = (turn ?? mux).box.left - 26;
    return { register, mux, turn };
  });
  sheet.wire(at(queue, 0).register.right(), step.x);

  const around = [{ x: step.xOut.x + 20 }, { y: decrypts ? -62 : -52 }, { x: end + 2 }];
  /** Wires what a word takes in an ordinary step. */
  const feed = (word: number, to: Pin, ...via: ({ x: number } | { y: number })[]): void => {
    const ahead = queue[word + 1]?.register;
    if (ahead) sheet.wire(via.length ? ahead.bottom() : ahead.right(to.y), to, { via });
    else {
      const label = via.length ? { label: false as const } : { name: 'new l', along: 0.3 };
      sheet.wire(step.xOut, to, { value: 'l_next', ...label, via: [...around, ...via] });
    }
  };
  const port = sheet.input({ right: end - 10, y: -32 }, 'key', 'key_i');
  queue.forEach(({ mux, turn }, word) => {
    sheet.wire(port.right(), mux.input(0), { via: [{ x: mux.box.left - 12 }] });
    feed(word, turn?.input(0) ?? mux.input(1));
    if (turn) feed(last - word, turn.input(1), { y: word ? 50 : 57 }, { x: turn.box.left - 12 });
  });

  const k = keyWord(sheet, design, kRow, { right, y: step.y.y });
  const lane = Math.max(end + 2, k.mux.box.left - 40);
  const load = k.mux.input(0);
  const kPort = sheet.input({ right: lane - 12, y: load.y }, 'key', 'key_i');
  sheet.wire(kPort.right(), load);
  sheet.wire(k.register.right(), step.y);
  sheet.wire(step.yOut, k.mux.input(1), {
    name: 'new k',
    value: 'k_next',
    along: 0.3,
    via: [{ x: step.xOut.x + 20 }, { y: step.y.y + 34 }, { x: k.mux.box.left - 14 }],
  });
  return k.register;
}

export default function speckBasic({ design, signals }: ViewContext): View {
  const { decrypts, cipher } = design;
  const sheet = new Sheet(signals);
  const title = decrypts
    ? 'Key schedule; after the turn, the newest l leaves first'
    : 'Key schedule';
  const [k, keys] = sheet.group(title, 'key', () =>
    keySchedule(sheet, design, sheet.widthOf('k_q') + 51),
  );
  const loop = { top: keys.bottom + 72, railGap: decrypts ? twoWayRailGap : speckRailGap + 24 };
  const [key, data] = sheet.group('Datapath', 'data', () =>
    wordLoop(sheet, loop, (origin) =>
      (decrypts ? speckTwoWayRound : speckRound)(sheet, 'u_round', origin),
    ),
  );
  sheet.wire(k.bottom(), key, { via: [{ y: keys.bottom + 7 }, { x: key.x }] });

  const words = [...stateRows(), kRow, ...queueRows(cipher.keyWords.length)];
  return basicView(
    sheet,
    design,
    { left: data.left - (decrypts ? 136 : 104), top: data.top },
    words,
    {
      round: (round, { decrypt }) =>
        decrypt
          ? `Round ${round}: y becomes (x ^ y) rotated right; x becomes ((x ^ k${cipher.rounds - 1 - round}) − the new y) rotated left. The key schedule steps back in the same way.`
          : speckRoundSentence(round),
      turning: 'The key schedule reaches the last round key, the queue of l is reversed',
    },
  );
}
