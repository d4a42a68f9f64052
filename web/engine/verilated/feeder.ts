import type { Job, Outcome } from '../job';
import type { Progress } from '../machine';
import { type MemoryMap, outcomeBytes, pointJobAt, readOutcome, writeBlocks } from './layout';

/** No core holds this many blocks at once, and none takes more than one in a cycle. */
const reach = 256;
const mostOutcomes = 256;

/**
 * Lets the driver work through a job whose blocks and outcomes are never all in memory. The driver
 * indexes its two tables by block number, so between short slices of the run they are slid along.
 */
export class Feeder {
  /** The first address after its tables. */
  readonly end: number;
  private readonly blocks: number;
  private readonly outcomes: number;
  private firstBlock = -Infinity;
  /** The first of the blocks whose outcomes are being noted. */
  noted?: number;

  constructor(
    private readonly source: NonNullable<Job['source']>,
    private readonly map: MemoryMap,
    private readonly jobAddress: number,
    freeAddress: number,
  ) {
    // Off the 8-byte grid, a table's pointer can never come out as null, however far it is slid.
    this.blocks = freeAddress + 4;
    this.outcomes = this.blocks + reach * map.blockBytes;
    this.end = this.outcomes + (mostOutcomes + 4 * reach) * outcomeBytes(map) + 4;
  }

  private get outcomeTable(): number {
    return this.outcomes - ((this.noted ?? 0) - 2 * reach) * outcomeBytes(this.map);
  }

  /** Points the driver at its tables, and says for how many cycles they will do. */
  prepare(view: DataView, { offered, received }: Progress): number {
    const drawn = offered >= this.source.drawnFrom;
    if (!drawn && (offered < this.firstBlock || offered > this.firstBlock + reach / 2)) {
      this.firstBlock = offered;
      writeBlocks(view, this.map, this.blocks, reach, (slot) =>
        this.source.inputAt(offered + slot),
      );
    }
    const noting = this.noted !== undefined && received >= this.noted - 2 * reach;
    const blockTable = drawn ? 0 : this.blocks - this.firstBlock * this.map.blockBytes;
    pointJobAt(view, this.jobAddress, blockTable, noting ? this.outcomeTable : 0);
    return drawn && this.noted === undefined ? Infinity : reach / 2 - 1;
  }

  outcome(view: DataView, block: number): Outcome {
    return readOutcome(view, this.map, this.outcomeTable, block);
  }
}
