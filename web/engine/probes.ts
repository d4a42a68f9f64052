import type { RoundValues } from '../ciphers/cipher';
import type { Design } from '../designs/design';
import { type Frame, select, type Selection } from './samples';
import { type Signal, signalNamed, type SignalTable } from './signals';

const roundPorts = ['busy', 'done', 'block', 'round', 'before', 'after'] as const;
const keyPorts = ['busy', 'done', 'step', 'constant'] as const;

/** The ports of hdl/common/round_probe.sv and key_probe.sv. */
export type RoundProbe = Record<(typeof roundPorts)[number], Signal> & {
  /** Missing in a user's core whose round key was not recognised. */
  key?: Signal;
};
export type KeyProbe = Record<(typeof keyPorts)[number], Signal>;

function probes<Port extends string>(
  signals: SignalTable,
  instance: string,
  ports: readonly Port[],
): Record<Port, Signal>[] {
  return [...signals.keys()]
    .filter((name) => name.endsWith(`${instance}.busy_i`))
    .map((name) => {
      const port = (each: Port): Signal =>
        signalNamed(signals, name.replace(/busy_i$/, `${each}_i`));
      return Object.fromEntries(ports.map((each) => [each, port(each)])) as Record<Port, Signal>;
    });
}

/** One for each round unit, in the order of their paths. A unit is known by its index here. */
export const roundProbes = (signals: SignalTable): RoundProbe[] =>
  probes(signals, 'u_round_probe', roundPorts).map((probe) => {
    const key = signals.get(probe.busy.name.replace(/busy_i$/, 'key_i'));
    return key ? { ...probe, key } : probe;
  });

export const keyProbes = (signals: SignalTable): KeyProbe[] =>
  probes(signals, 'u_key_probe', keyPorts);

/** For a part of a screen that would show a block's rounds. */
export const noRoundsNote = ({ built }: Design): string =>
  `${built ? 'No signal of this core was found to follow the cipher’s state' : 'This core has no probes'}, so its rounds cannot be shown.`;

export const selectPorts = (some: Record<string, Signal>[]): Selection =>
  select(some.flatMap(Object.values<Signal>));

/**
 * Probes count blocks modulo 256. No core holds that many, so the first unfinished block settles it.
 * A sponge may still work on the one before, whose rounds follow its result.
 */
export const blockNumber = (counted: number, unfinished: number): number =>
  unfinished - 1 + ((counted - unfinished + 1) & 255);

export const blockAtProbe = (frame: Frame, probe: RoundProbe, unfinished: number): number =>
  blockNumber(frame.readSmall(probe.block), unfinished);

export const roundValuesAt = (frame: Frame, probe: RoundProbe): RoundValues => ({
  before: frame.read(probe.before),
  key: probe.key ? frame.read(probe.key) : 0n,
  after: frame.read(probe.after),
});
