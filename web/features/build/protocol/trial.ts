// Runs a few blocks through a circuit that has the ports of the contract, under the real driver.
import type { CipherModel } from '../../../ciphers/cipher';
import type { Design, RomFiller } from '../../../designs/design';
import { gateCore } from '../../../engine/gates/core';
import { cuesFor, type Outcome } from '../../../engine/job';
import type { Circuit } from '../../../netlist/circuit';
import { withoutMasks } from './masks';
import type { Sample } from './samples';

export interface Setting extends Pick<Design, 'ports'> {
  circuit: Circuit;
  cipher: CipherModel;
  /** After about twice as many for one block, the core is given up. */
  cycles: number;
  fillRoms?: RomFiller;
  withMasks?: boolean;
}

export type Train = (Sample & { decrypt?: boolean })[];

/** As many cycles as a circuit of this size runs in about a tenth of a second, within reason. */
export const patienceWith = ({ logic }: Circuit): number =>
  Math.max(100, Math.min(10_000, Math.ceil(1e8 / logic.size)));

/**
 * Each train runs from power-up in a lane of its own. One that got stuck has fewer outcomes. Masks are
 * zeros unless they are asked for, so that a core which they upset is known, and the verdict can say so.
 */
export function runTrains(
  { circuit, cipher, ports, cycles, fillRoms, withMasks }: Setting,
  trains: Train[],
): Outcome[][] {
  const design: Design = {
    ...{ id: 'trial', architecture: '', summary: '', top: '', parameters: {} },
    ...{ cipher, ports, decrypts: true, cycles: { atMost: cycles } },
  };
  const tried = withMasks ? circuit : withoutMasks(circuit, ports);
  return gateCore(design, tried, fillRoms).runMany(
    trains.map((train) => ({
      blocks: train.map(({ block }) => block),
      cues: cuesFor(
        design,
        train.map(({ key, decrypt = false }) => ({ key, decrypt, gap: 0 })),
      ),
    })),
  );
}

/** From the end of the reset to the end of the slowest first block. */
export const cyclesIn = (outcomes: Outcome[][]): number =>
  Math.max(0, ...outcomes.map(([first]) => (first ? first.lastOut + 1 : 0)));
