import type { ByteMessage } from '../../ciphers/bytes/byteMessage';
import type { CipherModel } from '../../ciphers/cipher';
import { loadModel } from '../../ciphers/loadModel';
import { type Message, modeOutputs, usesDecryption } from '../../ciphers/message';
import { contractSignal, type Design } from '../../designs/design';
import type { CycleCounts } from '../../engine/runs/measure';
import type { Moment } from '../../engine/runs/moment';
import type { RoundRow } from '../../engine/runs/rounds';
import type { BlockResult } from '../../engine/runs/seeded';
import type { Frame } from '../../engine/samples';
import { limitNote, mostCycles } from '../../engine/work';
import type { CheckedPlan } from '../../engine/worker/planning';
import { type Opening, RemoteRun } from '../../engine/worker/remoteRun';
import type { View } from '../../ui/diagrams/view';
import { simulator } from '../../ui/simulator';
import { loadViewMaker } from './loadView';

/** A message of bytes, and what came of it. */
export interface ByteResult extends CheckedPlan {
  message: ByteMessage;
  second?: CheckedPlan;
}

/** One design with one message, simulated to its end. */
export interface Session {
  design: Design;
  model: CipherModel;
  /** In a message of bytes, its blocks are the calls of the core. */
  message: Message;
  bytes?: ByteResult;
  run: RemoteRun;
  /** The design's own. An edited program or a core that gets stuck has only those of this run. */
  counts?: CycleCounts;
  /** Whether the run has a second input beside it. */
  hasSecond: boolean;
  second?: Message;
  /** Of the typed blocks: from the RTL, and from the reference model. */
  outputs: bigint[];
  expected: bigint[];
  viewOf: (unit: number) => View;
}

/** Whether a mode does anything outside the core. */
export const hasModeStrip = ({ bytes, message, design }: Session): boolean =>
  !design.cipher.aead && (Boolean(bytes) || message.mode !== 'ecb');

export class RunTooLong extends Error {}

async function checkLength(design: Design, message: Message, count: number): Promise<void> {
  const { base, perBlock } = await simulator().pace(design, message);
  const cycles = Math.round(base + count * perBlock);
  if (cycles <= mostCycles) return;
  const most = Math.max(0, Math.floor((mostCycles - base) / perBlock));
  throw new RunTooLong(
    `They would take about ${cycles.toLocaleString('en')} cycles. ${limitNote} On this design that allows ${most.toLocaleString('en')} seeded blocks.`,
  );
}

function countsOf(design: Design, message: Message): Promise<CycleCounts | undefined> {
  const counts = simulator().measure(design, usesDecryption(message));
  // A user's core may get stuck, and can still be stepped.
  return design.built ? counts.catch(() => undefined) : counts;
}

export async function openSession(
  design: Design,
  message: Message,
  opening: Opening = {},
): Promise<Session> {
  const edited = message.program !== undefined;
  // Nothing but the run itself tells how long an edited program takes on the seeded blocks.
  if (message.seeded && !edited) await checkLength(design, message, message.seeded.count);
  const [run, counts, makeView, model] = await Promise.all([
    RemoteRun.open(simulator(), design, message, opening),
    edited ? undefined : countsOf(design, message),
    loadViewMaker(design),
    loadModel(design.cipher),
  ]);
  const { outcomes, signals } = run.facts;
  const views: View[] = [];
  const viewOf = (unit: number): View =>
    (views[unit] ??= makeView({ design, signals, unit, program: message.program }));
  return {
    design,
    model,
    message,
    run,
    counts,
    hasSecond: Boolean(opening.second),
    second: opening.second,
    outputs: modeOutputs(
      message,
      outcomes.map(({ result }) => result),
    ),
    expected: run.facts.expected,
    viewOf,
  };
}

/** All that the panes show at one sample. They change together, so none is ever stale. */
export interface Snapshot {
  session: Session;
  moment: Moment;
  previous?: Frame;
  /** The same sample of the second run. */
  second?: Frame;
  /** The open round unit, and the block and round in focus. Outside the rounds there is no round. */
  unit: number;
  block: number;
  round?: number;
  rounds: RoundRow[];
  secondRounds?: RoundRow[];
  /** Of the block in focus, which may be a seeded one: in the first run, and in any second, if it ends. */
  results: [BlockResult?, BlockResult?];
  /** Of the block whose result is on result_o, or else of the block in focus. */
  passing?: BlockResult;
}

export async function snapshotOf(
  session: Session,
  sample: number,
  heldUnit?: number,
): Promise<Snapshot> {
  const { run } = session;
  const [moment, previous, second] = await Promise.all([
    run.moment(sample),
    sample ? run.frame(sample - 1) : undefined,
    run.secondFrame(sample),
  ]);
  const unit = heldUnit ?? moment.segment.unit;
  const work = moment.workAt(unit);
  const block = work?.block ?? moment.segment.block;
  const [rounds, secondRounds, results, [passing]] = await Promise.all([
    run.rounds(block),
    session.hasSecond ? run.secondRounds(block) : undefined,
    run.resultsOf(block),
    run.resultsOf(
      moment.frame.high(contractSignal(session.design, 'result_valid_o')) ? moment.finished : block,
    ),
    // A new run's diagram is laid out while the worker answers.
    session.viewOf(0),
  ]);
  const focus = { unit, block, round: work?.round };
  return { session, moment, previous, second, ...focus, rounds, secondRounds, results, passing };
}
