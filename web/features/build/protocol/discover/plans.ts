// Ways to feed a core whose key and block go in word by word, from the likeliest on.
import type { Cipher, Kind } from '../../../../ciphers/cipher';
import { range } from '../../../../lib/arrays';
import {
  type Drive,
  type First,
  type Pins,
  placeOf,
  type Protocol,
  type Step,
  stepOf,
} from '../language/protocol';
import { usualValue } from './guesses';
import { isControl, isNamed, rankOf } from './names';
import type { Strobe } from './resets';

const mostControls = 8;

/** The narrow ports of a core, as their names and widths suggest. */
export interface Streams {
  key: string;
  block: string;
  /** The likeliest first. */
  results: string[];
  reset?: Strobe;
  always: Drive[];
  controls: string[];
}

export interface Plan {
  first: First;
  loading: Step[];
  /** What is set while the core works. */
  running: Drive[];
}

export function streamsOf(
  pins: Pins,
  { keyBits, blockBits }: Cipher,
  resets: Strobe[],
): Streams | undefined {
  const [reset] = resets;
  const carriers = (
    ports: Map<string, number>,
    bits: number,
    doubt: (port: string) => number,
  ): string[] =>
    [...ports]
      .filter(([port, width]) => bits % width === 0 && port !== reset?.port && !isControl(port))
      .sort(([a, one], [b, other]) => doubt(a) - doubt(b) || other - one)
      .map(([port]) => port);
  const [block] = carriers(pins.inputs, blockBits, (port) =>
    isNamed(port, 'key') ? 2 : rankOf(isNamed(port, 'input')),
  );
  const results = carriers(pins.outputs, blockBits, (port) => rankOf(isNamed(port, 'output')));
  if (!block || !results.length) return undefined;
  // Beside a wider port for data, one bit that is named after the key only selects it.
  const isKey = (port: string): boolean =>
    isNamed(port, 'key') && (pins.inputs.get(port) !== 1 || pins.inputs.get(block) === 1);
  const key = carriers(pins.inputs, keyBits, () => 0).find(isKey) ?? block;
  if (keyBits % (pins.inputs.get(key) ?? 1)) return undefined;

  const rest = [...pins.inputs.keys()].filter((port) => ![key, block, reset?.port].includes(port));
  const lasts = (port: string): boolean =>
    (pins.inputs.get(port) ?? 0) > 3 ||
    (pins.inputs.get(port) === 1 &&
      (isNamed(port, 'encrypt', 'reset') || (isNamed(port, 'ready') && isNamed(port, 'output'))));
  const always = rest
    .filter(lasts)
    .map((port) => ({ to: placeOf(port), value: usualValue(port, resets) }));
  return { key, block, results, reset, always, controls: rest.filter((port) => !lasts(port)) };
}

/** Each value of each control input alone, and pairs of single bits. */
function settingsOf(controls: string[], pins: Pins): Drive[][] {
  const drives = controls.flatMap((port) =>
    range(2 ** (pins.inputs.get(port) ?? 1) - 1).map((index) => ({
      to: placeOf(port),
      value: BigInt(index + 1),
    })),
  );
  const bits = drives.filter(({ to }) => pins.inputs.get(to[0]?.port ?? '') === 1).slice(0, 4);
  const pairs = bits.flatMap((one, index) => bits.slice(0, index).map((other) => [other, one]));
  return [[], ...drives.slice(0, mostControls).map((drive) => [drive]), ...pairs];
}

export function plansOf(streams: Streams, pins: Pins, cipher: Cipher): Plan[] {
  const settings = settingsOf(streams.controls, pins);
  const has = (drives: Drive[], ...roles: Parameters<typeof isNamed>[1][]): boolean =>
    drives.some(({ to }) => isNamed(to[0]?.port ?? '', ...roles));
  const doubt = (drives: Drive[], kind: Kind): number =>
    2 * Number(!drives.length) +
    Number(has(drives, 'key') !== (kind === 'key')) +
    Number(has(drives, 'start')) +
    Number(!has(drives, 'valid', 'load', 'enable'));
  const keyWidth = pins.inputs.get(streams.key) ?? 1;
  const lead =
    cipher.keyBits - (keyWidth * cipher.blockBits) / (pins.inputs.get(streams.block) ?? 1);

  const plans: [Plan, number][] = [];
  for (const first of ['lowest', 'highest'] as const) {
    const send = (kind: Kind, from?: number, bits = 0): Drive => ({
      ...{ to: placeOf(streams[kind]), first },
      value: {
        ...{ kind, order: [] },
        ...(from !== undefined && {
          span:
            first === 'lowest'
              ? [from + bits - 1, from]
              : [cipher.keyBits - 1 - from, cipher.keyBits - from - bits],
        }),
      },
    });
    const loadings = settings.flatMap((ofBlock): [Step[], number, Drive[][]][] => {
      const step = (...drives: Drive[]): Step => stepOf({ drives: [...ofBlock, ...drives] });
      const inTurn = settings.flatMap((ofKey): [Step[], number, Drive[][]][] => {
        const steps = [stepOf({ drives: [...ofKey, send('key')] }), step(send('block'))];
        const cost = doubt(ofKey, 'key') + doubt(ofBlock, 'block') + 2 * Number(ofKey === ofBlock);
        return [steps, steps.toReversed()].map((order) => [order, cost, [ofKey, ofBlock]]);
      });
      if (streams.key === streams.block) return inTurn;
      // On ports of their own they may begin together, or end together.
      const together = [
        [step(send('key'), send('block'))],
        ...(lead > 0
          ? [
              [
                step(send('key', 0, lead)),
                step(send('key', lead, cipher.keyBits - lead), send('block')),
              ],
            ]
          : []),
      ];
      return [
        ...together.map((steps): [Step[], number, Drive[][]] => [
          steps,
          doubt(ofBlock, 'block'),
          [ofBlock],
        ]),
        ...inTurn,
      ];
    });
    for (const [loading, cost, used] of loadings) {
      for (const running of settings) {
        const more =
          2 * Number(used.includes(running)) + running.length - 2 * Number(has(running, 'start'));
        plans.push([{ first, loading, running }, cost + more]);
        if (!running.length) continue;
        const strobe = stepOf({ drives: running });
        const later = has(running, 'start') ? -0.5 : 2;
        plans.push([{ first, loading: [...loading, strobe], running: [] }, cost + more + later]);
        plans.push([
          { first, loading: [strobe, ...loading], running: [] },
          cost + more + later + 2,
        ]);
      }
    }
  }
  return plans.sort(([, a], [, b]) => a - b).map(([plan]) => plan);
}

export const protocolWith = (
  { reset, always }: Streams,
  { clock }: Pins,
  block: Step[],
): Protocol => ({
  ...{ clock, always, key: [], block, result: [] },
  ...(reset && { reset: { ...reset, cycles: 1 } }),
});
