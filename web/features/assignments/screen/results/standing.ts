// What an assessment comes to, in a word and a line.
import { count } from '../../../../lib/text';
import type { Standing } from '../../../build/screen/results/standing';
import type { Assessment } from '../../assessment';

function goalsLine({ checks }: Assessment): string | undefined {
  const goals = checks.flatMap((check) => check.goals);
  if (!goals.length) return undefined;
  if (goals.some(({ status }) => status === 'pending')) return 'The goals are being measured.';
  const met = goals.filter(({ status }) => status === 'met').length;
  return met === goals.length ? 'All goals met.' : `${met} of ${count(goals.length, 'goal')} met.`;
}

export function standingOf(assessment: Assessment | undefined, isBegun: boolean): Standing {
  if (!assessment) return { tone: 'unknown', word: 'Stopped', line: 'Your text is as it was.' };
  const { verdict, checks } = assessment;
  if (verdict === 'right') {
    const isProved = checks.every((check) => check.isProved);
    const how = isProved ? 'It is right for every input.' : 'It passes every check.';
    const line = goalsLine(assessment) ?? how;
    return { tone: 'right', word: isProved ? 'Proved' : 'Right', line };
  }
  if (!isBegun)
    return {
      tone: 'unknown',
      word: 'Not begun',
      line: 'This is the starter. It is checked as you type.',
    };
  const passed = checks.filter((check) => check.verdict === 'right').length;
  const line =
    checks.length > 1
      ? `It passes ${passed} of ${checks.length} checks.`
      : 'It is checked again as you type.';
  if (verdict === 'unknown') return { tone: 'unknown', word: 'No verdict', line };
  return { tone: 'wrong', word: verdict === 'error' ? 'Does not run' : 'Not right yet', line };
}
