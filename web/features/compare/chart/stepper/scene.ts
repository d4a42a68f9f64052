// A short run of a design, and the pictures of its cycles.
import { type Design, designKey } from '../../../../designs/design';
import type { Moment } from '../../../../engine/runs/moment';
import type { Diagram } from '../../../../ui/diagrams/model';
import { openSession, type Session } from '../../../simulate/session';
import { asGivenTo, raceMessage } from '../../race/lane';
import { linkAt } from '../../race/laneLink';

export interface Scene {
  diagram: Diagram;
  moment: Moment;
  sample: number;
  narration: string;
}

export interface ShortRun extends Session {
  /** To one of its cycles in Simulate. */
  linkTo: (cycle: number) => string;
}

/** Enough to show that a pipeline holds several at once. */
const blocksInPipeline = 8;

export async function openShortRun(design: Design, mode: 'ecb' | 'cbc'): Promise<ShortRun> {
  const { cipher, cycles } = design;
  const { key = 0n, plaintext = 0n } = cipher.vector ?? {};
  const length = cycles.atMost === 1 ? blocksInPipeline : 1;
  const workload = {
    length,
    unit: 'blocks',
    mode,
    decrypt: Boolean(design.built?.onlyDecrypts),
  } as const;
  const { message, bytes } = await asGivenTo(design, raceMessage(design, key, plaintext, workload));
  const session = await openSession(design, message);
  return { ...session, linkTo: (cycle) => linkAt({ design, message, bytes }, cycle) };
}

export async function sceneAt({ run, viewOf }: Session, sample: number): Promise<Scene> {
  const moment = await run.moment(sample);
  const { diagram, narrate } = viewOf(moment.segment.unit);
  return { diagram, moment, sample, narration: narrate(moment) };
}

const previewsKept = 24;
const previews = new Map<string, Scene>();
/** A pointer that only crosses a point loads no core. */
const restMs = 120;

/** The middle of a run, when the datapath is at work. */
export async function previewOf(design: Design, signal: AbortSignal): Promise<Scene> {
  const known = previews.get(designKey(design));
  if (known) return known;
  await new Promise((resolve) => setTimeout(resolve, restMs));
  signal.throwIfAborted();
  const session = await openShortRun(design, 'ecb');
  try {
    const scene = await sceneAt(session, Math.floor(session.run.lastSample / 2));
    previews.set(designKey(design), scene);
    for (const old of [...previews.keys()].slice(0, -previewsKept)) previews.delete(old);
    return scene;
  } finally {
    session.run.close();
  }
}
