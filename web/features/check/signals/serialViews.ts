// Values that pass through a narrow signal, some bits in each cycle.
import { groups, min } from 'd3-array';
import { at, range } from '../../../lib/arrays';
import { field, rotate } from '../../../lib/bits';
import {
  emptyTrace,
  extend,
  isNamed,
  type Signal,
  type Trace,
  valueIn,
  type View,
  type Window,
} from './signals';

/** A value's beats, and the cycle of the last. */
interface Transfer {
  cycle: number;
  beats: (bigint | undefined)[];
}

type Transfers = (window: Window, data: Trace, beats: number) => Transfer[];

/** Each stretch of cycles in which a trace keeps one value. */
export const stretchesOf = (
  { cycles, values }: Trace,
  end: number,
): { from: number; to: number; value?: bigint }[] =>
  cycles.map((from, index) => ({ from, to: cycles[index + 1] ?? end, value: values[index] }));

export const resetsIn = (window: Window): number[] =>
  window.signals.all
    .filter((signal) => signal.bits === 1 && isNamed(signal, 'reset'))
    .flatMap((signal) => window.trace(signal).cycles.slice(1));

/** A beat moves in each cycle with valid and ready high. A reset drops a transfer that has begun. */
const byHandshake =
  (valid: Signal, ready?: Signal): Transfers =>
  (window, data, length) => {
    const transfers: Transfer[] = [];
    const resets = resetsIn(window);
    let [beats, last]: [Transfer['beats'], number] = [[], 0];
    const isCut = (cycle: number): boolean => resets.some((each) => each > last && each <= cycle);
    for (const { from, to, value } of stretchesOf(window.trace(valid), window.to)) {
      for (let cycle = from; value && cycle < to; cycle++) {
        if (ready && !valueIn(window.trace(ready), cycle)) continue;
        if (beats.length && isCut(cycle)) beats = [];
        last = cycle;
        if (beats.push(valueIn(data, cycle)) < length) continue;
        // A level that stays high presents its value once.
        const before = transfers.at(-1);
        if (ready || length > 1 || cycle === from || before?.beats[0] !== beats[0])
          transfers.push({ cycle, beats });
        beats = [];
      }
    }
    return transfers;
  };

/** A load may carry a key and a block, one after the other. */
const longestLoad = 512;

/** The first and the last beats while a control signal keeps one value, other than 0, for about so long. */
const byBurst =
  (control: Signal, width: number): Transfers =>
  (window, data, length) =>
    stretchesOf(window.trace(control), window.to)
      .filter(
        ({ from, to, value }) => value && to - from >= length && (to - from) * width <= longestLoad,
      )
      .flatMap(({ from, to }) => [...new Set([from, to - length])])
      .map((first) => ({
        cycle: first + length - 1,
        beats: range(length).map((beat) => valueIn(data, first + beat)),
      }));

/** The streams of each scope, found by their names: `key_i`, `key_valid_i` and `key_ready_o`. */
function handshakes(signals: Signal[]): [data: Signal, transfers: Transfers][] {
  const ports = signals.flatMap((signal) =>
    signal.aliases.map(({ scope, name }) => ({ signal, scope, name: name.toLowerCase() })),
  );
  const streams = groups(ports, ({ scope }) => scope).flatMap(([, scope]) =>
    scope.flatMap(({ signal: valid, name }) => {
      const [, stem] = (valid.bits === 1 && /^(?:[io]_)?(.+?)_?t?(valid|vld)/.exec(name)) || [];
      const own = stem
        ? scope.filter((port) => port.name.replace(/^[io]_/, '').startsWith(stem))
        : [];
      const ready = own.find(
        (port) => port.signal.bits === 1 && /ready|rdy/.test(port.name),
      )?.signal;
      return own
        .filter((port) =>
          /^(_?t?(data?|bits))?(_(i|o|in|out))?$/.test(
            port.name.replace(/^[io]_/, '').slice(stem?.length),
          ),
        )
        .map(({ signal: data }) => ({ data, valid, ready }));
    }),
  );
  return groups(streams, ({ data, valid }) => `${data.name} ${valid.name}`).map(([, same]) => {
    const { data, valid, ready } = at(same, 0);
    return [data, byHandshake(valid, ready)];
  });
}

/** Enough for the ports of a bench and of the core in it. */
const mostPorts = 24;

function bursts(signals: Signal[]): [data: Signal, transfers: Transfers][] {
  const top = min(signals, ({ depth }) => depth) ?? 0;
  const ports = signals
    .filter((signal) => signal.depth <= top + 1)
    .filter((signal) => signal.bits <= 32 && !isNamed(signal, 'reset'))
    .sort((one, other) => one.depth - other.depth)
    .slice(0, mostPorts);
  return ports.flatMap((data) =>
    ports
      .filter((control) => control !== data && control.bits <= 3)
      .map((control): [Signal, Transfers] => [data, byBurst(control, data.bits)]),
  );
}

function join(beats: Transfer['beats'], width: number): bigint | undefined {
  let value = 0n;
  for (const beat of beats) {
    if (beat === undefined) return undefined;
    value = (value << BigInt(width)) | beat;
  }
  return value;
}

type Arrange = (beats: Transfer['beats']) => bigint | undefined;

/** From the left; from the right; and each word from its right, with the words in other orders. */
function arrangements(width: number, bits: number, word: number): Arrange[] {
  const fromLeft: Arrange = (beats) => join(beats, width);
  if (width === bits) return [fromLeft];
  const fromRight: Arrange = (beats) => join(beats.toReversed(), width);
  const then =
    (change: (value: bigint) => bigint): Arrange =>
    (beats) => {
      const value = fromRight(beats);
      return value && change(value);
    };
  const words = (value: bigint): bigint[] =>
    range(bits / word).map((place) => field(value, place * word, word));
  return [
    fromLeft,
    fromRight,
    ...(word < bits ? [then((value) => rotate(value, word, bits))] : []),
    ...(2 * word < bits && word > width ? [then((value) => join(words(value), word) ?? 0n)] : []),
  ];
}

function gathered(streams: [Signal, Transfers][], bits: number, word: number): View[] {
  return streams
    .filter(([data]) => bits % data.bits === 0)
    .flatMap(([data, transfers]) =>
      arrangements(data.bits, bits, word).map((arrange, layout): View => ({
        ...data,
        kind: 'gathered',
        layout,
        bits,
        ends: [bits - 1, 0],
        read(window) {
          const all = transfers(window, window.trace(data), bits / data.bits);
          return {
            cycles: all.map(({ cycle }) => cycle),
            values: all.map(({ beats }) => arrange(beats)),
          };
        },
      })),
    );
}

/** Each has a value at the end of each transfer. `word` is the width of the cipher's words. */
export const streamViews = (signals: Signal[], bits: number, word: number): View[] =>
  gathered(handshakes(signals), bits, word);

export const burstViews = (signals: Signal[], bits: number, word: number): View[] =>
  gathered(
    bursts(signals).filter(([data]) => data.bits < bits && !isNamed(data, 'strobe')),
    bits,
    word,
  );

/** As a shift register of so many bits would hold them, if a narrow signal fed it from the left. */
export const shiftedViews = (signals: Signal[], bits: number): View[] =>
  signals
    .filter((signal) => signal.bits <= 16 && signal.bits < bits && bits % signal.bits === 0)
    .map((signal) => ({
      ...signal,
      kind: 'shifted',
      bits,
      ends: [bits - 1, 0],
      read(window) {
        const trace = emptyTrace();
        const source = window.trace(signal);
        const [beats, width, top] = [
          bits / signal.bits,
          BigInt(signal.bits),
          BigInt(bits - signal.bits),
        ];
        // Data changes in about every other cycle, and most control much less often.
        if (source.cycles.length < beats) return trace;
        let [register, known] = [0n, 0];
        for (const { from, to, value } of stretchesOf(source, window.to)) {
          for (let cycle = from; cycle < Math.min(to, from + beats); cycle++) {
            register = (register >> width) | ((value ?? 0n) << top);
            known = value === undefined ? 0 : known + 1;
            extend(trace, cycle, known < beats ? undefined : register);
          }
        }
        return trace;
      },
    }));
