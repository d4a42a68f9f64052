// Keeps the results of one project up to date as it is edited. It knows nothing of screens or storage.
import { proxy } from 'comlink';
import { createStore } from 'zustand';
import type { Design } from '../../../../designs/design';
import { addDesign, withdrawDesign } from '../../../../designs/registry';
import { errorText } from '../../../../lib/errors';
import { noteResults } from '../../../../results/built';
import type { Figures } from '../../measure/figures';
import type { Project } from '../../project';
import { sameContent } from '../../projects/format';
import { defaultProofSeconds, type Proof } from '../../prove/proof';
import type { BuildStage } from '../../stages';
import type { BuildSummary } from '../../summary';
import { Runner, typingPauseMs } from './runner';
import { loadTool, yosysFor } from './tool';
import type { Stages } from './worker';

/** A project, and the id that its design gets in the registry. */
export interface Subject {
  designId: string;
  project: Project;
}

/** All of it is of this one text. The parts come one after another. */
export interface Outcome extends Subject {
  summary?: BuildSummary;
  /** Why there is no summary, or no design. */
  failure?: string;
  /** As registered. */
  design?: Design;
  figures?: Figures;
  proof?: Proof;
  /** The time limit of the proof that is running, in seconds. */
  proving?: number;
}

export interface SessionState {
  wanted?: Subject;
  /** Set while a build runs. */
  stage?: BuildStage;
  /** The last, which may be of an earlier text: see `isStale`. */
  outcome?: Outcome;
  /** From the project's last build that got so far. It steadies the controls while the text is broken. */
  lastRtl?: BuildSummary['rtl'];
}

const isSame = (one?: Subject, other?: Subject): boolean =>
  Boolean(one && one.designId === other?.designId && sameContent(one.project, other.project));

export const isStale = ({ wanted, outcome }: SessionState): boolean => !isSame(wanted, outcome);

/** The stages have limits of their own, with more exact messages. These catch whatever escapes them. */
const limitSeconds = { build: 180, measure: 900 };

function failedFigures(reason: string, known?: Figures): Figures {
  const failed = { status: 'failed', reason } as const;
  return { gates: failed, lut6: failed, ihp: failed, ...known, finished: true };
}

const startWorker = (): Worker =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export class BuildSession {
  readonly store = createStore<SessionState>(() => ({}));

  private readonly builder = new Runner<Stages>(yosysFor.builds, startWorker);
  private readonly measurer = new Runner<Stages>(yosysFor.figures, startWorker);
  private readonly prover = new Runner<Stages>(yosysFor.proofs, startWorker);

  private timer?: ReturnType<typeof setTimeout>;
  /** Each counts up when its work is given up. */
  private turn = 0;
  private proofTurn = 0;
  /** The last proof of each design. It holds for as long as the content is the same. */
  private readonly proofs = new Map<string, Subject & { proof: Proof }>();

  /** Call it with every change. Another project is built at once, and an edit when typing pauses. */
  follow(subject: Subject): void {
    const { wanted } = this.store.getState();
    this.store.setState({ wanted: subject });
    // A design carries its project's name, so a new name needs a build too.
    if (isSame(wanted, subject) && wanted?.project.name === subject.project.name) return;
    this.giveUp();
    const isEdit = wanted?.designId === subject.designId;
    if (isEdit) withdrawDesign(subject.designId);
    else this.store.setState({ wanted: subject }, true);
    this.timer = setTimeout(() => this.build(), isEdit ? typingPauseMs : 0);
  }

  private giveUp(): void {
    clearTimeout(this.timer);
    this.turn++;
    this.store.setState({ stage: undefined });
    this.measurer.stop();
    this.stopProof();
  }

  private add(news: Partial<Outcome>): void {
    const before = this.store.getState().outcome;
    if (!before) return;
    const outcome = { ...before, ...news };
    this.store.setState({ outcome });
    const { design, summary, figures, proof } = outcome;
    if (design) noteResults(design, { verdict: summary?.verdict, figures, proof });
  }

  /** Builds the text as it is now. It never rejects. */
  async build(): Promise<void> {
    this.giveUp();
    const { turn } = this;
    const isWanted = (): boolean => turn === this.turn;
    const subject = this.store.getState().wanted;
    if (!subject) return;
    const { project, designId } = subject;
    this.builder.stop();
    this.builder.warm();
    if (!(await loadTool()) || !isWanted()) return;

    const onStage = (stage: BuildStage): unknown =>
      isWanted() && this.store.getState().stage && this.store.setState({ stage });
    this.store.setState({ stage: 'reading' });
    const found = await this.builder
      .run(limitSeconds.build, (stages, yosys) => stages.build(yosys, project, proxy(onStage)))
      .then(
        (summary) => ({ summary }),
        (error: unknown) => ({ summary: undefined, failure: errorText(error) }),
      );
    if (!isWanted()) return;
    const proved = this.proofs.get(designId);
    const proof = found.summary?.fit && isSame(proved, subject) ? proved?.proof : undefined;
    this.store.setState({ stage: undefined, outcome: { ...subject, ...found, proof } });
    if (!found.summary?.fit) withdrawDesign(designId);
    if (!found.summary?.rtl) return;
    const { top } = found.summary.rtl;
    this.store.setState({ lastRtl: found.summary.rtl });

    const measuring = this.measure({ ...project, top }, isWanted);
    try {
      const design = await this.builder.run(limitSeconds.build, (stages) => stages.design());
      if (design && isWanted()) this.add({ design: addDesign({ ...design, id: designId }) });
    } catch (error) {
      if (isWanted()) this.add({ failure: errorText(error) });
    }
    await measuring;
  }

  private async measure(project: Project, isWanted: () => boolean): Promise<void> {
    this.measurer.warm();
    // Someone who types on would only have its Yosys started and stopped.
    await new Promise((resolve) => setTimeout(resolve, typingPauseMs));
    if (!isWanted()) return;
    const known = (): Figures | undefined => this.store.getState().outcome?.figures;
    // The reports come through a channel of their own, so one may arrive after the result.
    const report = (figures: Figures): unknown =>
      isWanted() && !known()?.finished && this.add({ figures });
    await this.measurer
      .run(limitSeconds.measure, (stages, yosys) => stages.measure(yosys, project, proxy(report)))
      .catch((error: unknown) => failedFigures(errorText(error), known()))
      .then(report);
  }

  /** Stops a build that the user will not wait for. */
  stop(): void {
    const { wanted } = this.store.getState();
    this.giveUp();
    this.builder.stop();
    const outcome = wanted && { ...wanted, failure: 'You stopped the build.' };
    this.store.setState({ outcome });
  }

  async prove(seconds = defaultProofSeconds): Promise<void> {
    const state = this.store.getState();
    if (!state.outcome || isStale(state)) return;
    const { project, designId } = state.outcome;
    const turn = ++this.proofTurn;
    this.add({ proof: undefined, proving: seconds });
    const proof = await this.prover
      .run<Proof>(seconds + limitSeconds.build, (stages, yosys) =>
        stages.prove(yosys, project, seconds),
      )
      .catch((error: unknown): Proof => ({ status: 'undecided', statement: errorText(error) }));
    if (turn !== this.proofTurn) return;
    this.proofs.set(designId, { designId, project, proof });
    this.add({ proof, proving: undefined });
  }

  stopProof(): void {
    this.proofTurn++;
    this.prover.stop();
    if (this.store.getState().outcome?.proving) this.add({ proving: undefined });
  }

  /** Ends the workers. The session can be used again. */
  close(): void {
    this.giveUp();
    for (const runner of [this.builder, this.measurer, this.prover]) runner.end();
    this.store.setState({}, true);
  }
}
