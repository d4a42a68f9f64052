// Recomputing a block with every known mistake takes too long for the page's own thread.
import { expose } from 'comlink';
import type { Cipher } from '../../ciphers/cipher';
import { modelOf } from '../../ciphers/models';
import { InputError } from '../../lib/errors';
import { fits, limitText } from '../../ui/textLimits';
import type { AnswersReport } from './answers/report';
import { checkText, notAscon } from './checkText';
import { pasteLimits } from './fileKinds';
import { checkAnyLog } from './log/anyLog';
import { checkLog, type LogQuestion } from './log/checkLog';
import type { Claim } from './match/series';
import type { Meant } from './messages/checkMessages';
import type { Verdict } from './verdict';

/** A model has functions, which cannot cross to a worker, so the cipher's facts stand for it. */
export type Asked = Omit<LogQuestion, 'cipher' | 'only'> & {
  cipher: Cipher;
  /** The message on the page, in a mode with a tag. */
  message?: Pick<Meant, 'mode' | 'inputs'>;
};

function asLog(text: string, asked: Asked, only?: Claim): Verdict {
  if (!fits(text, pasteLimits))
    throw new InputError(
      `This is no file of known answers, and too long for a log. ${limitText(pasteLimits)}`,
    );
  if (asked.cipher.aead) return notAscon(checkAnyLog(text));
  return checkLog(text, { ...asked, cipher: modelOf(asked.cipher), only });
}

const checker = {
  checkText(text: string, asked: Asked, only?: Claim): Verdict | AnswersReport {
    const { cipher, message } = asked;
    if (only && !message) return asLog(text, asked, only);
    const meant = message ? { ...message, ciphers: [cipher], source: 'the page' } : {};
    return checkText(text, {}, meant, () => asLog(text, asked));
  },
};

export type Checker = typeof checker;
expose(checker);
