import { count } from '../../../lib/text';
import type { Dfa } from './study';

/** Why a finished campaign has not given the key. */
export function obstacleIn({ shots, analysis, trials, places }: Dfa): string {
  const number = (effect: string): number => shots.filter((shot) => shot.effect === effect).length;
  if (!number('wrong') && number('detected')) {
    return `The core detected ${number('detected').toLocaleString('en')} of ${count(shots.length, 'fault')}, and let no wrong ciphertext out. Without one, DFA has nothing to compare.`;
  }
  if (trials && !places) {
    return `None of ${count(trials, 'trial fault')} on a copy of the core gave a clue. Its flip-flops may hold no state of the last rounds, or it may not compute this cipher.`;
  }
  if (!number('wrong')) return 'No fault has changed a ciphertext yet. Allow more faults.';
  if (analysis.findings.at(-1)?.bitsLeft === 0)
    return 'The one key that fits most faults does not encrypt the known plaintext rightly. More faults may outvote those that mislead.';
  return trials
    ? 'Allow more faults. If the count stays, no flip-flop of this core reaches the bits that are left.'
    : 'Allow more faults, or aim at profiled places.';
}
