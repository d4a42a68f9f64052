// What a build comes to, in a word and a line.
import { cipherTitle } from '../../../../ciphers/cipher';
import { count } from '../../../../lib/text';
import type { Problem } from '../../problem';
import type { Outcome } from '../session/session';

export interface Standing {
  tone: 'right' | 'wrong' | 'unknown';
  word: string;
  line: string;
}

export const errorsOf = ({ summary }: Outcome): Problem[] =>
  summary?.problems.filter(({ severity }) => severity === 'error') ?? [];

export function standingOf(outcome: Outcome): Standing {
  const { summary, proof } = outcome;
  if (!summary) return { tone: 'unknown', word: 'Stopped', line: 'Your text is as it was.' };
  const { verdict, fit, rtl } = summary;
  const errors = errorsOf(outcome).length;
  if (errors || !verdict) {
    const word = rtl ? 'Cannot be run' : 'Does not build';
    return { tone: 'wrong', word, line: count(errors, 'error') };
  }
  if (!fit)
    return { tone: 'unknown', word: 'It builds', line: 'Measured, but not run as a cipher' };

  const cipher = cipherTitle(verdict.cipher);
  const { blocks, wrong } = verdict.tried;
  if (proof?.status === 'refuted' && verdict.verdict !== 'wrong')
    return { tone: 'wrong', word: 'Wrong', line: `${cipher}, for an input that the proof found` };
  if (verdict.verdict === 'unknown') return { tone: 'unknown', word: 'No verdict', line: cipher };
  if (verdict.verdict === 'wrong') {
    const share = wrong ? `, in ${wrong.toLocaleString('en')} of ${count(blocks, 'block')}` : '';
    return { tone: 'wrong', word: 'Wrong', line: cipher + share };
  }
  return proof?.status === 'proved'
    ? { tone: 'right', word: 'Proved', line: `${cipher}, for every key and block after a reset` }
    : { tone: 'right', word: 'Right', line: `${cipher}, in all ${count(blocks, 'block')} tried` };
}
