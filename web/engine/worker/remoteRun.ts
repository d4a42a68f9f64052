import { releaseProxy, type Remote } from 'comlink';
import { type Message, usesDecryption } from '../../ciphers/message';
import type { Design } from '../../designs/design';
import { roundProbes } from '../probes';
import { type Moment, momentAt, type RunFacts } from '../runs/moment';
import type { RoundRow } from '../runs/rounds';
import type { BlockResult } from '../runs/seeded';
import type { Toggles } from '../runs/toggles';
import { Frame } from '../samples';
import type { Watch, Work } from '../work';
import type { SimulatorClient } from './client';
import type { OpenRun, Page, RunSummary, Tasks } from './openRun';

const pageBytes = 2 ** 17;
const pagesKept = 24;

/** Remembers the latest answers, so that a step seldom waits for the worker. */
function remembering<T>(ask: (index: number) => Promise<T>): (index: number) => Promise<T> {
  const answers = new Map<number, Promise<T>>();
  return (index) => {
    const answer = answers.get(index) ?? ask(index);
    answers.delete(index);
    answers.set(index, answer);
    for (const oldest of [...answers.keys()].slice(0, -pagesKept)) answers.delete(oldest);
    return answer;
  };
}

type Inputs<Name extends keyof Tasks> =
  Parameters<Tasks[Name]> extends [unknown, ...infer Rest] ? Rest : never;
type Answer<Name extends keyof Tasks> = ReturnType<Tasks[Name]> extends Work<infer T> ? T : never;

export interface Opening extends Watch {
  /** Another input, to be run beside the first. */
  second?: Message;
}

/** A run that lives in the worker, seen from the page. */
export class RemoteRun {
  facts!: RunFacts & RunSummary;
  lastSample = 0;
  private pageCycles = 1;
  private readonly due = new Set<Promise<unknown>>();
  private closed = false;
  private tickets = 0;
  private toggleCounts?: Promise<Toggles>;

  static async open(
    client: SimulatorClient,
    design: Design,
    message: Message,
    { second, ...watch }: Opening = {},
  ): Promise<RemoteRun> {
    const remote = client.remote.open(client.siteUrl, design, message, second);
    const run = new RemoteRun(client, await client.guard(remote), design, message);
    const summary = await run.task('summary', [], watch).catch((error: Error) => {
      run.close();
      throw error;
    });
    const probes = roundProbes(summary.signals);
    const { mode, blocks } = message;
    const roles = design.cipher.aead ? undefined : blocks.map(({ role }) => role);
    run.facts = { ...summary, probes, decrypt: usesDecryption(message), mode, roles };
    run.lastSample = summary.cycles * summary.samplesPerCycle - 1;
    run.pageCycles = Math.ceil(pageBytes / summary.bytesPerSample);
    return run;
  }

  private constructor(
    private readonly client: SimulatorClient,
    private readonly remote: Remote<OpenRun>,
    readonly design: Design,
    readonly message: Message,
  ) {}

  private ask<T>(question: (remote: Remote<OpenRun>) => Promise<T>): Promise<T> {
    if (this.closed) return Promise.reject(new Error('This run is closed.'));
    const answer = this.client.guard(question(this.remote));
    const settled = (): boolean => this.due.delete(answer);
    this.due.add(answer);
    answer.then(settled, settled);
    return answer;
  }

  /** Long work. Once its signal is aborted it rejects, and the worker spends no more time on it. */
  async task<Name extends keyof Tasks>(
    name: Name,
    inputs: Inputs<Name>,
    { signal, onProgress }: Watch = {},
  ): Promise<Answer<Name>> {
    const ticket = this.tickets++;
    while (!signal?.aborted) {
      const step = await this.ask<IteratorResult<number, unknown>>((remote) =>
        remote.work(ticket, name, inputs),
      );
      if (step.done) return step.value as Answer<Name>;
      if (!signal?.aborted) onProgress?.(step.value);
    }
    await this.ask((remote) => remote.drop(ticket));
    throw signal.reason;
  }

  private readonly page = remembering<Page>((index) =>
    this.ask((remote) => remote.page(index * this.pageCycles, (index + 1) * this.pageCycles)),
  );

  private pageOf(sample: number): Promise<Page> {
    return this.page(Math.floor(sample / this.facts.samplesPerCycle / this.pageCycles));
  }

  readonly rounds = remembering<RoundRow[]>((block) => this.ask((remote) => remote.rounds(block)));

  readonly secondRounds = remembering<RoundRow[] | undefined>((block) =>
    this.ask((remote) => remote.secondRounds(block)),
  );

  /** Of any block, typed or seeded, in the first run and in the second. */
  readonly resultsOf = remembering((block) => this.ask((remote) => remote.resultsOf(block)));

  results(first: number, count: number): Promise<BlockResult[]> {
    return this.ask((remote) => remote.results(first, count));
  }

  async frame(sample: number): Promise<Frame> {
    return new Frame(this.facts.signals, (await this.pageOf(sample)).samples, sample);
  }

  /** The second run's values, if there is one and it lasts so long. */
  async secondFrame(sample: number): Promise<Frame | undefined> {
    const { second } = await this.pageOf(sample);
    const lasts = second && sample < second.first + second.count;
    return lasts ? new Frame(this.facts.signals, second, sample) : undefined;
  }

  async moment(sample: number): Promise<Moment> {
    const { samples, seeded } = await this.pageOf(sample);
    const frame = new Frame(this.facts.signals, samples, sample);
    const facts = seeded ? { ...this.facts, segments: seeded.segments } : this.facts;
    return momentAt(facts, frame, seeded?.finished[sample - samples.first]);
  }

  /** Some signals in every one of `count` samples. For a thinner view there is the task `tile`. */
  samples(names: string[], first: number, count: number): Promise<ReturnType<OpenRun['samples']>> {
    const { samplesPerCycle } = this.facts;
    const [from, to] = [
      Math.floor(first / samplesPerCycle),
      Math.ceil((first + count) / samplesPerCycle),
    ];
    return this.ask((remote) => remote.samples(names, from, to));
  }

  toggles(): Promise<Toggles> {
    return (this.toggleCounts ??= this.task('toggles', []));
  }

  /** Lets the worker free the run. Comlink would drop answers still due, so those come first. */
  close(): void {
    if (!this.closed) void Promise.allSettled(this.due).then(() => this.remote[releaseProxy]());
    this.closed = true;
  }
}
