// Faulty encryptions whose blocks follow from no seed.
import type { Design } from '../../../designs/design';
import type { Job } from '../crew/job';
import type { FaultyPair } from '../dfa/evidence';
import { dfaJobs } from '../dfa/jobs';
import type { Fault } from '../faults/effects';
import { flipFlopsOf } from '../faults/flipFlops';
import { secretBits } from './secret';

/** A campaign's own blocks would give its seed away, and with that the place of each fault. */
export const secretFaultsJob: Job<{ design: Design; key: bigint }, Fault[], FaultyPair[]> = async (
  settings,
  load,
) => {
  const { design } = settings;
  const flipFlops = flipFlopsOf(await load.gates(design));
  const shoot = await dfaJobs.dfaShots(settings, load);
  return (faults) =>
    shoot(
      faults.map(({ register, bit, cycle }) => ({
        block: secretBits(design.cipher.blockBits),
        maskSeed: Number(secretBits(31)),
        place: {
          cycle,
          flipFlop: flipFlops.findIndex((each) => each.register === register && each.bit === bit),
        },
      })),
    ).map(({ plaintext, right, faulty }) => ({ plaintext, right, faulty }));
};
