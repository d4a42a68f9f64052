import { isBlockMode } from '../../../ciphers/bytes/byteMessage';
import type { Design } from '../../../designs/design';
import { blockCountOf, type Job } from '../../../engine/job';
import type { Core } from '../../../engine/machine';
import { timingJob } from '../../../engine/runs/byteRun';
import { allOutcomes } from '../../../engine/runs/measure';
import { at, range } from '../../../lib/arrays';
import { shapeOf, type Workload } from './workload';

/** Random blocks and keys, from a fixed seed. In CTR the core sees only the counter. */
export function workloadJob(design: Design, workload: Workload): Job {
  const shape = shapeOf(workload, design.cipher);
  const job = timingJob(design, shape);
  if (!isBlockMode(shape.mode)) return job;
  const blocks = shape.mode === 'ctr' ? range(blockCountOf(job)).map(BigInt) : job.blocks;
  return { ...job, blocks, blocksPerKey: workload.perKey };
}

/** The cycles that only the first message under a key takes: for the key, and for CMAC's subkey. */
export function setUpCycles(core: Core, workload: Workload): number {
  const { design } = core;
  const shape = shapeOf({ ...workload, length: 1, unit: 'blocks' }, design.cipher);
  const outcomesOf = (job: Job): ReturnType<typeof allOutcomes> =>
    allOutcomes(core.start('bulk', job), blockCountOf(job));
  // In these the first call makes the subkey, and the message waits for it.
  if (shape.mode === 'cmac' || shape.mode === 'ctr-cmac')
    return at(outcomesOf(timingJob(design, shape, 0)), 0).lastOut + 1;
  if (design.ports.keyLifetime === 'resent') return 0;

  const once = outcomesOf(timingJob(design, shape));
  const [blocks, first] = [once.length, at(once, once.length - 1).lastOut + 1];
  // The second message comes when the core has long been idle.
  const { cues, ...twice } = timingJob(design, shape, 2);
  const pause = { decrypt: at(cues, 0).decrypt, ...cues.find(({ block }) => block === blocks) };
  const again = outcomesOf({
    ...twice,
    cues: [
      ...cues.filter(({ block }) => block < blocks),
      { ...pause, block: blocks, gap: first },
      ...cues.filter(({ block }) => block > blocks),
    ],
  });
  return first - (at(again, 2 * blocks - 1).lastOut - at(again, blocks).firstIn + 1);
}
