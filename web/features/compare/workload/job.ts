import { usesDecryption } from '../../../ciphers/message';
import type { Design } from '../../../designs/design';
import type { Job } from '../../../engine/job';
import { range } from '../../../lib/arrays';
import { blocksIn, type Workload } from './workload';

/** Random blocks and keys, from a fixed seed. In CTR the core sees only the counter. */
export function workloadJob({ cipher }: Design, workload: Workload): Job {
  const { mode, decrypt, perKey } = workload;
  const blocks = blocksIn(workload, cipher);
  return {
    blocks: mode === 'ctr' ? range(blocks).map(BigInt) : blocks,
    cues: [{ block: 0, key: 1n, decrypt: usesDecryption(workload) }],
    seed: 1,
    blocksPerKey: perKey,
    feedback: mode === 'cbc' && !decrypt,
  };
}
