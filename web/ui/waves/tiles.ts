import type { Tile, TileRequest } from '../../engine/runs/overview';
import { tileBuckets } from '../../engine/runs/parts';
import type { RemoteRun } from '../../engine/worker/remoteRun';
import { range } from '../../lib/arrays';
import { coarsestStep, type TileSpan } from './viewport';

/** A tile, and the samples for which it is drawn. */
export interface Piece {
  tile: Tile;
  from: number;
  to: number;
}

const budgetBytes = 2 ** 23;

const bytesOf = ({ values, changes, differs }: Tile): number =>
  values.byteLength + changes.byteLength + differs.byteLength;

const answers = (tile: Tile | undefined, { signals, plots }: TileRequest): boolean =>
  tile !== undefined &&
  signals.every((name) => tile.signals.has(name)) &&
  plots.every(({ id }) => tile.levels.has(id));

/** The tiles of one chart. It fetches one at a time, and drops a fetch that the view has left behind. */
export class Tiles {
  /** The least recently wanted first. */
  private readonly kept = new Map<string, Tile>();
  private readonly coarsest: number;
  private fetching?: { step: number; index: number; request: TileRequest; stop: AbortController };
  private wanted?: { span: TileSpan; request: TileRequest };
  private loading?: Promise<void>;

  constructor(
    private readonly run: RemoteRun,
    /** Hears how much of the view is there, and whether a tile has just come. */
    private readonly onProgress: (fraction: number, arrived: boolean) => void = () => undefined,
  ) {
    this.coarsest = coarsestStep(run.lastSample + 1);
  }

  private tile(step: number, index: number): Tile | undefined {
    return this.kept.get(`${step} ${index}`);
  }

  /** What there is for a span. Until a tile comes, a coarser one or finer ones stand in for it. */
  pieces({ step, first, end }: TileSpan, depth = 0): Piece[] {
    const pieces: Piece[] = [];
    for (let index = first; index < end; index++) {
      const [from, to] = [index * tileBuckets * step, (index + 1) * tileBuckets * step];
      let tile: Tile | undefined;
      for (let wider = 1; !tile && wider * step <= this.coarsest; wider *= 2) {
        tile = this.tile(wider * step, Math.floor(index / wider));
      }
      const finer = { step: step / 2, first: 2 * index, end: 2 * index + 2 };
      if (tile) pieces.push({ tile, from, to: Math.min(to, this.run.lastSample + 1) });
      else if (step > 1 && depth < 3) pieces.push(...this.pieces(finer, depth + 1));
    }
    return pieces;
  }

  /** Fetches a span in place of any earlier one, and ends when that is done. No span stops the work. */
  want(wanted?: { span: TileSpan; request: TileRequest }): Promise<void> {
    this.wanted = wanted;
    const { fetching } = this;
    const stillWanted =
      fetching &&
      wanted?.request === fetching.request &&
      wanted.span.step === fetching.step &&
      fetching.index >= wanted.span.first &&
      fetching.index < wanted.span.end;
    if (!stillWanted) fetching?.stop.abort();
    return (this.loading ??= Promise.resolve().then(() => this.load()));
  }

  private async load(): Promise<void> {
    try {
      while (this.wanted && (await this.fetchNext(this.wanted.span, this.wanted.request)));
    } finally {
      this.loading = undefined;
    }
  }

  private async fetchNext({ step, first, end }: TileSpan, request: TileRequest): Promise<boolean> {
    const wanted = range(end - first).map((index) => first + index);
    const missing = wanted.filter((index) => {
      const tile = this.tile(step, index);
      if (tile) this.keep(step, index, tile);
      return !answers(tile, request);
    });
    const report = (done: number, arrived = false): void =>
      this.onProgress(1 - (missing.length - done) / wanted.length, arrived);
    report(0);
    const [index] = missing;
    if (index === undefined) return false;

    const stop = new AbortController();
    this.fetching = { step, index, request, stop };
    try {
      const watch = { signal: stop.signal, onProgress: report };
      this.keep(step, index, await this.run.task('tile', [request, step, index], watch));
      this.evict(wanted.length);
      report(1, true);
    } catch (error) {
      if (!stop.signal.aborted) throw error;
    }
    return true;
  }

  private keep(step: number, index: number, tile: Tile): void {
    this.kept.delete(`${step} ${index}`);
    this.kept.set(`${step} ${index}`, tile);
  }

  /** The coarsest tiles stay: they are few, they took longest, and they stand in for all others. */
  private evict(spared: number): void {
    let bytes = 0;
    [...this.kept].reverse().forEach(([key, tile], age) => {
      if (tile.step === this.coarsest) return;
      bytes += bytesOf(tile);
      if (bytes > budgetBytes && age >= spared) this.kept.delete(key);
    });
  }
}
