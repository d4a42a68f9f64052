// Ways to start a core that takes a whole key and block, from the likeliest on.
import { range } from '../../../../lib/arrays';
import { mask } from '../../../../lib/bits';
import { type Pins, placeOf, type Protocol, widthOf } from '../language/protocol';
import { type Sample, samplesOf } from '../samples';
import type { Script } from './bench';
import { isNamed, namedLevel, rankOf } from './names';
import type { Strobe } from './resets';
import type { Wiring } from './wirings';

/** The longest that a key may take to be prepared. */
export const longestPrelude = 128;
const mostGuesses = 512;
const mostStrobes = 6;
const mostSpares = 12;

export interface Guess {
  wiring: Wiring;
  reset?: Protocol['reset'];
  /** Pulsed together some time before the start. With none, the key alone comes early. */
  prelude?: Strobe[];
  start?: Strobe;
  /** The start stays on until the result is there. */
  held?: boolean;
  /** For all other inputs. */
  constants: Record<string, bigint>;
}

type Costed<Choice> = [choice: Choice, cost: number][];

/** What an input carries if nothing speaks against it. */
export function usualValue(port: string, resets: Strobe[]): bigint {
  const reset = resets.find((each) => each.port === port);
  if (reset && isNamed(port, 'reset')) return BigInt(1 - reset.level);
  const isOn = isNamed(port, 'enable', 'ready', 'encrypt', 'valid');
  return BigInt(isOn === Boolean(namedLevel(port)));
}

/** The usual values, then with one of them changed, and then two. */
function constantsFor(spares: string[], pins: Pins, resets: Strobe[]): Costed<Guess['constants']> {
  const usual = Object.fromEntries(spares.map((port) => [port, usualValue(port, resets)]));
  const changes = spares.slice(0, mostSpares).flatMap((port) => {
    const width = pins.inputs.get(port) ?? 1;
    const values = width > 8 ? [] : [...range(Math.min(2 ** width, 8)).map(BigInt), mask(width)];
    return [...new Set(values)]
      .filter((value) => value !== usual[port])
      .map((value) => ({ port, value }));
  });
  const pairs = changes.slice(0, mostSpares).flatMap((one, index, all) =>
    all
      .slice(0, index)
      .filter(({ port }) => port !== one.port)
      .map((other) => [one, other]),
  );
  return [[], ...changes.map((change) => [change]), ...pairs].map((changed) => [
    { ...usual, ...Object.fromEntries(changed.map(({ port, value }) => [port, value])) },
    3 * changed.length,
  ]);
}

function startsAmong(ports: string[], reset?: Strobe): Costed<Pick<Guess, 'start' | 'held'>> {
  const doubt = (port: string): number =>
    Number(isNamed(port, 'key')) +
    rankOf(
      isNamed(port, 'start'),
      isNamed(port, 'load', 'valid', 'enable'),
      !isNamed(port, 'direction', 'ready'),
      false,
      false,
    );
  const likely = ports.toSorted((a, b) => doubt(a) - doubt(b)).slice(0, mostStrobes);
  const starts = likely.flatMap((port): Costed<Pick<Guess, 'start' | 'held'>> => {
    const level = namedLevel(port);
    return [
      [{ start: { port, level } }, doubt(port)],
      [{ start: { port, level }, held: true }, doubt(port) + 1.5],
      [{ start: { port, level: 1 - level } }, doubt(port) + 4],
    ];
  });
  // Where there is a start, a reset for each block would hide what that start fails to do.
  if (ports.some((port) => isNamed(port, 'start'))) return starts;
  const byReset: typeof starts = reset
    ? [[{ start: { port: reset.port, level: reset.level } }, 5]]
    : [];
  return [...starts, [{}, 4], ...byReset];
}

function preludesAmong(ports: string[]): Costed<Strobe[] | undefined> {
  const strobe = (port: string): Strobe => ({ port, level: namedLevel(port) });
  const loads = ports.filter(
    (port) => isNamed(port, 'load', 'key', 'start') && !/len|size/i.test(port),
  );
  const each = ports
    .slice(0, mostStrobes)
    .map((port): [Strobe[], number] => [[strobe(port)], loads.includes(port) ? 0.5 : 3]);
  const all: typeof each = loads.length > 1 ? [[loads.map(strobe), 1]] : [];
  return [[undefined, loads.length ? 1.25 : 0], ...each, ...all, [[], 5]];
}

export function guessesOf(wirings: Wiring[], pins: Pins, resets: Strobe[]): Guess[] {
  const ways: Costed<Guess['reset']> = resets
    .slice(0, 3)
    .flatMap((reset, rank): Costed<Guess['reset']> => [
      [{ ...reset, cycles: 1 }, 2 * rank],
      [{ ...reset, cycles: 4 }, 2 * rank + 6],
    ]);
  if (!resets.some(({ port }) => isNamed(port, 'reset'))) ways.push([undefined, 4]);

  const controls: Costed<Guess> = [];
  for (const wiring of wirings) {
    const data = [...wiring.key, ...wiring.block].map(({ port }) => port);
    for (const [reset, resetCost] of ways) {
      const rest = [...pins.inputs.keys()].filter(
        (port) => !data.includes(port) && port !== reset?.port,
      );
      const strobes = pins.clock
        ? rest.filter((port) => pins.inputs.get(port) === 1 && !isNamed(port, 'reset'))
        : [];
      for (const [starting, startCost] of startsAmong(strobes, reset)) {
        const preludes = preludesAmong(strobes.filter((port) => port !== starting.start?.port));
        for (const [prelude, preludeCost] of preludes) {
          // A start that is on during the prelude would have the block done before it is asked for.
          const isUpsideDown =
            starting.start?.port !== reset?.port &&
            starting.start?.level !== namedLevel(starting.start?.port ?? '');
          if (
            prelude &&
            (!starting.start || (isUpsideDown && isNamed(starting.start.port, 'start')))
          )
            continue;
          const used = [starting.start, ...(prelude ?? [])].map((strobe) => strobe?.port);
          const constants = Object.fromEntries(
            rest.filter((port) => !used.includes(port)).map((port) => [port, 0n]),
          );
          controls.push([
            { wiring, reset, ...starting, prelude, constants },
            wiring.cost + resetCost + startCost + preludeCost,
          ]);
        }
      }
    }
  }
  const cheapest = <Choice>(choices: Costed<Choice>, most: number): Costed<Choice> =>
    choices.sort(([, a], [, b]) => a - b).slice(0, most);
  const guesses = cheapest(controls, mostGuesses / 4).flatMap(([guess, cost]) =>
    constantsFor(Object.keys(guess.constants), pins, resets).map(
      ([constants, more]): [Guess, number] => [{ ...guess, constants }, cost + more],
    ),
  );
  return cheapest(guesses, mostGuesses).map(([guess]) => guess);
}

export const samplesFor = ({ key, block }: Wiring, pins: Pins): ReturnType<typeof samplesOf> =>
  samplesOf({ keyBits: widthOf(key, pins), blockBits: widthOf(block, pins) });

export const pulse = ({ port, level }: Strobe, cycle: number, cycles = 1): Script => [
  [cycle, placeOf(port), BigInt(level)],
  [cycle + cycles, placeOf(port), BigInt(1 - level)],
];

/** The first cycle after the reset. As under the driver, there is one of reset even for a core that has none. */
export const awake = ({ reset }: Pick<Guess, 'reset'>): number => reset?.cycles ?? 1;

/** Puts all inputs at rest, and resets the core. */
export function opening({ reset, start, prelude = [], constants }: Omit<Guess, 'wiring'>): Script {
  return [
    ...Object.entries(constants).map(([port, value]): Script[0] => [0, placeOf(port), value]),
    ...[...prelude, ...(start ? [start] : [])].map(({ port, level }): Script[0] => [
      0,
      placeOf(port),
      BigInt(1 - level),
    ]),
    ...(reset ? pulse(reset, 0, reset.cycles) : []),
  ];
}

/** Key and block come in `cycle`, with the prelude if there is a `lead`. The start comes so much later. */
export function offering(
  guess: Guess,
  { key, block }: Sample,
  cycle: number,
  lead: number,
  latency = Infinity,
): Script {
  const { wiring, prelude = [], start, held } = guess;
  return [
    [cycle, wiring.key, key],
    [cycle, wiring.block, block],
    ...(lead ? prelude.flatMap((strobe) => pulse(strobe, cycle)) : []),
    ...(start ? pulse(start, cycle + lead, held ? latency + 1 : 1) : []),
  ];
}

export const fullLead = ({ prelude }: Guess): number => (prelude ? longestPrelude : 0);
