import type { Moment } from '../../../../ui/diagrams/view';
import { loadBothSentence, roundSpan, waitSentence } from '../../../../ui/diagrams/narration';
import { resultName } from '../../../../ui/diagrams/terms';

/** For a core that loops through a chain of so many round units. */
export function chainSentence(moment: Moment, units: number): string {
  const { phase, rounds } = moment.segment;
  if (phase === 'load') return loadBothSentence(moment);
  if (phase !== 'round') return waitSentence;
  const span = roundSpan(moment);
  if (!moment.frame.high('result_valid_o')) {
    return `${span} in one cycle, with no register between them; the key schedule takes ${units} steps to keep pace.`;
  }
  const unused = rounds < units ? ', and the rest of the chain is not used' : '';
  return `${span} ${rounds === 1 ? 'is' : 'are'} the last: the ${resultName(moment)} goes straight to result_o${unused}.`;
}
