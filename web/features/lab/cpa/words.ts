// What the state of an attack amounts to, in plain sentences.
import { at } from '../../../lib/arrays';
import { count } from '../../../lib/text';
import { standsOut } from './attack/scores';
import type { Standing, WholeKey } from './wholeKey';

export const latestOf = ({ history }: WholeKey): Standing => at(history, history.length - 1);

export const hasLead = ({ models }: WholeKey): boolean => standsOut(at(models, 0));

export function headline(result: WholeKey): string {
  const traces = count(latestOf(result).traces, 'trace');
  if (result.key !== undefined) return `The whole key, from ${traces}`;
  return result.isOver ? `No key from ${traces}` : `No key yet, after ${traces}`;
}

/** With so little doubt, a right model would have led to the key. */
const leastDoubt = 1;

export function whyNot(result: WholeKey): string {
  const { rounds, tried, isCoreWrong, isOver, models } = result;
  if (isCoreWrong)
    return 'This core does not compute its cipher, so even its own key does not encrypt the known plaintext to its result.';
  if (!hasLead(result)) {
    const none = 'No hypothesis correlates with the power better than chance';
    return isOver
      ? `${none}. The core is masked, or none of them fits it, or it needs more traces.`
      : `${none} so far.`;
  }
  const leads = `The hypothesis “${at(models, 0).title}” correlates with the power`;
  if (!isOver) return `${leads}, and the round keys are being filled in.`;
  const isSure = rounds.every(({ found }) => !found || found.doubt < leastDoubt);
  const failed = tried ? ` ${count(tried, 'key')} failed to encrypt the known block.` : '';
  return isSure
    ? `${leads}, but its best guesses lead to no key, so it may fit this core only in part.${failed}`
    : `${leads}, but too many guesses are still close. More traces may settle them.${failed}`;
}
