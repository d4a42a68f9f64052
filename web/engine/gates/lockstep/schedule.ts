// When each word of a stream of blocks crosses the ports. The driver works it out once, in one lane,
// and it then serves all lanes without a driver.
import { InputError } from '../../../lib/errors';
import { at } from '../../../lib/arrays';
import type { Outcome } from '../../job';
import type { GateCore } from '../core';
import type { Driver } from '../driver';
import type { Rig } from '../rig';

/** The inputs of one bit that the driver moves. */
export const controls = ['rst_i', 'key_valid_i', 'data_valid_i', 'result_ready_i'] as const;

/** What the ports carry from a cycle on. A word's number is -1 while there is none. */
export interface Change {
  cycle: number;
  /** A bit for each of `controls`, and above them the streams on which a word moves. */
  flags: number;
  keyWord: number;
  dataWord: number;
  block: number;
}

/** An endless stream of blocks under one key, or one block alone, recorded as far as it is asked for. */
export class Schedule {
  /** It starts with the cycle of reset. */
  readonly changes: Change[] = [{ cycle: -1, flags: 1, keyWord: -1, dataWord: -1, block: 0 }];
  private readonly rig: Rig;
  private readonly driver: Driver;

  constructor(
    private readonly core: GateCore,
    key: bigint,
    blocks: number,
  ) {
    this.rig = core.rigFor([{ blocks, cues: [{ block: 0, key, decrypt: false }] }]);
    this.driver = at(this.rig.drivers, 0);
  }

  /** Records until so many blocks are out. */
  through(blocks: number): Outcome[] {
    while (this.driver.counts.received < blocks) {
      if (this.rig.finished) {
        const block = this.driver.counts.received + 1;
        throw new InputError(
          `The core ${this.core.design.top} gives no result for block ${block}.`,
        );
      }
      this.recordCycle();
    }
    return this.driver.finishedOutcomes();
  }

  throughCycle(cycle: number): void {
    while (this.rig.cycle <= cycle) this.recordCycle();
  }

  private recordCycle(): void {
    const { rig, changes } = this;
    const { keyValid, keyWord, dataValid, dataWord, offered } = this.driver.counts;
    rig.fall();
    const change = {
      cycle: rig.cycle,
      flags: (keyValid << 1) | (dataValid << 2) | (1 << 3) | (rig.moving() << controls.length),
      keyWord: keyValid ? keyWord : -1,
      dataWord: dataValid ? dataWord : -1,
      block: offered,
    };
    const last = at(changes, changes.length - 1);
    if (change.flags !== last.flags || change.flags >> controls.length) changes.push(change);
    rig.finishCycle();
  }
}
