import { count } from '../../../lib/text';
import type { Effect } from '../faults/effects';
import type { Dfa } from './study';

/** Why a finished campaign has not given the key. */
export function obstacleIn({ shots, analysis, trials, places, isInReach }: Dfa): string {
  const number = (effect: Effect): number => shots.filter((shot) => shot.effect === effect).length;
  if (!number('wrong') && number('detected')) {
    return `The core detected ${number('detected').toLocaleString('en')} of ${count(shots.length, 'fault')}, and let no wrong ciphertext out. Without one, DFA has nothing to compare.`;
  }
  const onCopy = `of ${count(trials, 'trial')} on a copy of the core`;
  if (trials && !places) {
    return `None ${onCopy} gave a clue. Its flip-flops may hold no state of the last rounds, or it may not compute this cipher.`;
  }
  if (!isInReach) {
    return `For one of the round keys, none ${onCopy} gave a clue. That happens where several rounds lie between one register and the next.`;
  }
  if (analysis.findings.at(-1)?.bitsLeft === 0)
    return 'The one key that fits most faults does not fit the known pair.';
  return trials
    ? 'These faults did not reach the bits that are open.'
    : 'Too few of these faults were usable. A profiled aim wastes fewer.';
}
