// Recomputing a block with every known mistake takes too long for the page's own thread.
import { expose } from 'comlink';
import type { Cipher } from '../../ciphers/cipher';
import { modelOf } from '../../ciphers/models';
import { InputError } from '../../lib/errors';
import { fits, limitText } from '../../ui/textLimits';
import { type AnswersReport, reportOnAnswers } from './answers/report';
import { pasteLimits } from './fileKinds';
import { checkLog, type LogQuestion } from './log/checkLog';
import type { Claim } from './match/series';
import type { Verdict } from './verdict';

/** A model has functions, which cannot cross to a worker, so the cipher's facts stand for it. */
export type Asked = Omit<LogQuestion, 'cipher' | 'only'> & { cipher: Cipher };

const checker = {
  checkText(text: string, asked: Asked, only?: Claim): Verdict | AnswersReport {
    const answers = only ? undefined : reportOnAnswers(text);
    if (answers) return answers;
    if (!fits(text, pasteLimits))
      throw new InputError(
        `This is no file of known answers, and too long for a log. ${limitText(pasteLimits)}`,
      );
    return checkLog(text, { ...asked, cipher: modelOf(asked.cipher), only });
  },
};

export type Checker = typeof checker;
expose(checker);
