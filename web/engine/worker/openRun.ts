import { transfer } from 'comlink';
import { expectedOutputs, type Message } from '../../ciphers/message';
import { reportMissingCode } from '../../lib/site/download';
import type { Outcome, Unended } from '../job';
import type { Core } from '../machine';
import type { Ahead } from '../runs/ahead';
import { Comparison } from '../runs/comparison';
import { type Tile, type TileRequest, tileOf } from '../runs/overview';
import type { RoundRow } from '../runs/rounds';
import { Run } from '../runs/run';
import { type BlockResult, resultsOf, roundsOf, wholeJobFor } from '../runs/seeded';
import type { Segment } from '../runs/timeline';
import { type Samples, select, type Selection } from '../samples';
import { finishedSignal, type SignalTable } from '../signals';
import type { Work } from '../work';
import type { inquiries } from './inquiries';

export interface RunSummary {
  cycles: number;
  samplesPerCycle: number;
  /** Seeded blocks included. `outcomes`, `segments` and `expected` tell only of the typed ones. */
  blocks: number;
  /** The cycles up to the last typed block's result. */
  listedCycles: number;
  outcomes: Outcome[];
  segments: Segment[];
  unended?: Unended;
  /** Every signal, placed as in the samples of a page. */
  signals: SignalTable;
  bytesPerSample: number;
  /** The reference model's outputs. A long message takes too long for the page's own thread. */
  expected: bigint[];
}

/** Every signal over some cycles. Among seeded blocks, it brings its own piece of the timeline. */
export interface Page {
  samples: Samples;
  second?: Samples;
  seeded?: { segments: Segment[]; finished: Int32Array };
}

const basics = {
  *summary({ runs: { run, second }, everything, message, runAhead }: OpenRun) {
    const all = second ? [run, second] : [run];
    for (const [index, each] of all.entries()) {
      for (const done of each.simulate(runAhead && new runAhead(each)))
        yield (index + done) / all.length;
    }
    const { cycles, blocks, listedCycles, outcomes, segments, unended, core } = run;
    const summary: RunSummary = {
      ...{ cycles, blocks, listedCycles, outcomes, segments, unended },
      samplesPerCycle: core.samplesPerCycle,
      signals: everything.signals,
      bytesPerSample: everything.words.byteLength,
      expected: expectedOutputs(core.reference, message),
    };
    return summary;
  },

  tile: ({ runs }: OpenRun, request: TileRequest, step: number, index: number) =>
    tileOf(runs, request, step, index),
};

export type Tasks = typeof basics & typeof inquiries;

/** Short enough that a step of the cursor, which has to wait its turn, is not felt to. */
const turnMs = 4;
/** Nothing else is asked of a run that is still being simulated. */
const openingTurnMs = 40;

/** A run in the worker. Long tasks go a turn at a time, so the page can follow, interleave and drop them. */
export class OpenRun {
  readonly runs: Comparison;
  readonly everything: Selection;
  private readonly tasks = new Map<number, Work<unknown>>();

  constructor(
    core: Core,
    readonly message: Message,
    private readonly secondMessage?: Message,
    readonly runAhead?: typeof Ahead,
  ) {
    const runOf = (each: Message): Run => new Run(core, wholeJobFor(core.design, each), 'later');
    this.runs = new Comparison(runOf(message), secondMessage && runOf(secondMessage));
    this.everything = select([...core.signals.values()]);
  }

  /** Starts the task with this ticket, or goes on with it. */
  async work(
    ticket: number,
    name: keyof Tasks,
    inputs: unknown[],
  ): Promise<IteratorResult<number, unknown>> {
    const table =
      name in basics ? basics : (await import('./inquiries').catch(reportMissingCode)).inquiries;
    const start = (table as Tasks)[name] as (run: OpenRun, ...inputs: unknown[]) => Work<unknown>;
    const task = this.tasks.get(ticket) ?? start(this, ...inputs);
    this.tasks.delete(ticket);
    const end = performance.now() + (name === 'summary' ? openingTurnMs : turnMs);
    let step = task.next();
    while (!step.done && performance.now() < end) step = task.next();
    if (!step.done) this.tasks.set(ticket, task);
    const { values, changes, differs } = name === 'tile' && step.done ? (step.value as Tile) : {};
    return transfer(
      step,
      [values, changes, differs].flatMap((table) => table?.buffer ?? []),
    );
  }

  drop(ticket: number): void {
    this.tasks.delete(ticket);
  }

  page(from: number, to: number): Page {
    const { run, second } = this.runs;
    const samples = run.samples(this.everything, from, to);
    const page: Page = { samples, second: second?.samples(this.everything, from, to) };
    if (to > run.listedCycles && run.listedCycles < run.cycles) {
      const finished = run.words(run.select([finishedSignal]), from, to).slice();
      page.seeded = { finished, segments: run.timeline(from, to) };
    }
    return transfer(page, [samples.buffer]);
  }

  samples(names: string[], from: number, to: number): { signals: SignalTable; values: Samples } {
    const selection = this.runs.run.select(names);
    return { signals: selection.signals, values: this.runs.run.samples(selection, from, to) };
  }

  rounds(block: number): RoundRow[] {
    return roundsOf(this.runs.run, this.message, block);
  }

  secondRounds(block: number): RoundRow[] | undefined {
    return this.runs.second?.rounds(block);
  }

  results(first: number, count: number): BlockResult[] {
    return resultsOf(this.runs.run, this.message, first, count);
  }

  resultsOf(block: number): [BlockResult?, BlockResult?] {
    const { second } = this.runs;
    const others = second && this.secondMessage && resultsOf(second, this.secondMessage, block, 1);
    return [this.results(block, 1)[0], others?.[0]];
  }
}
