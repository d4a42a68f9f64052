// A fitted core, ready to be tried.
import type { CipherModel } from '../../../ciphers/cipher';
import { modelOf } from '../../../ciphers/models';
import type { Design, RomFiller } from '../../../designs/design';
import { gateCore, type GateCore } from '../../../engine/gates/core';
import { laneCount } from '../../../engine/gates/lanes';
import type { Outcome } from '../../../engine/job';
import { range } from '../../../lib/arrays';
import { draftDesign } from '../design';
import { directionsOf } from '../directions';
import type { Project } from '../project';
import { isMasked } from '../protocol/masks';
import type { Fit, Rtl } from '../stages';
import { type Attempt, jobOf, type Scope } from './attempts';
import { isTiedOff } from './fixedKey';
import { withJoinedShares } from './joinedShares';

/** What a core made of an attempt. */
export interface Result {
  attempt: Attempt;
  outcomes: Outcome[];
  /** Which blocks have a wrong result. The one at which the core got stuck is among them. */
  wrong: number[];
}

export class Bench implements Scope {
  readonly model: CipherModel;
  readonly directions: boolean[];
  readonly keepsKey: boolean;
  /** Only if the source fixes it on purpose. */
  readonly fixedKey?: bigint;
  readonly isMasked: boolean;
  /** Its `cycles` give room for blocks that are slower than the first. */
  readonly design: Design;
  readonly core: GateCore;

  constructor(
    readonly project: Project,
    readonly rtl: Rtl,
    readonly fit: Fit,
    readonly seed: number,
    fillRoms?: RomFiller,
  ) {
    this.model = modelOf(fit.cipher);
    this.directions = directionsOf(fit);
    this.keepsKey = fit.ports.keyLifetime === 'fixed';
    this.fixedKey = isTiedOff(rtl, fit) ? fit.fixedKey : undefined;
    this.isMasked = isMasked(fit.ports);

    this.design = draftDesign(project, rtl, fit, 2 * fit.cycles + 4 * this.model.rounds);
    this.core = gateCore(this.design, withJoinedShares(fit.circuit, fit.ports), fillRoms);
  }

  /** With a seed, registers that an attempt leaves out power up at random. */
  run(attempts: Attempt[], powerUpSeed?: number, core = this.core): Result[] {
    const jobs = attempts.map((attempt) => jobOf(this.design, attempt));
    const all = range(Math.ceil(jobs.length / laneCount)).flatMap((batch) =>
      core.runMany(jobs.slice(batch * laneCount, (batch + 1) * laneCount), { powerUpSeed }),
    );
    return attempts.map((attempt, lane) => {
      const outcomes = all[lane] ?? [];
      const reached = attempt.offers.slice(0, outcomes.length + 1);
      const wrong = reached.flatMap(({ expected }, block) =>
        outcomes[block]?.result === expected ? [] : block,
      );
      return { attempt, outcomes, wrong };
    });
  }

  /** The index of the first attempt that goes wrong, or -1. */
  firstFailing(attempts: Attempt[]): number {
    return this.run(attempts).findIndex(({ wrong }) => wrong.length);
  }
}
