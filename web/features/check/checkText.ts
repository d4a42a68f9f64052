// Hands a text to the reader that it suits: whole messages, known answers, or a log of blocks.
import { type AnswersReport, reportOnAnswers } from './answers/report';
import type { Given } from './given';
import { tellsCipher } from './log/anyLog';
import { checkMessages, type Meant } from './messages/checkMessages';
import { headlineWithCipher, type Verdict } from './verdict';

/** A right run of a block cipher is no right run of Ascon. */
export const notAscon = (log: Verdict): Verdict => ({
  ...log,
  verdict: 'unknown',
  headline: `This is not Ascon. ${headlineWithCipher(log)}`,
  wrongRun: undefined,
});

/** `asLog` reads it as a log of blocks, which is asked only if nothing else is sure. */
export function checkText(
  text: string,
  given: Given,
  meant: Meant,
  asLog: () => Verdict,
): Verdict | AnswersReport {
  const finding = checkMessages(text, meant);
  if (finding?.isSure) return finding.report;
  const answers = reportOnAnswers(text, given);
  if (!finding) return answers ?? asLog();
  if (answers) return answers.records.agreeing ? answers : finding.report;
  const log = asLog();
  return tellsCipher(log) ? log : finding.report;
}
