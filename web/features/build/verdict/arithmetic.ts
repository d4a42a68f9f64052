// The verdict on a block that goes wrong even as the first after a clean power-up.
import { cipherTitle } from '../../../ciphers/cipher';
import { wrongBitsText } from '../../check/signals/wrongBits';
import { undecided, type Verdict } from '../../check/verdict';
import { cluesIn } from '../protocol/clues';
import type { CoreVerdict } from '../stages';
import { caseOf } from './attempts';
import type { Bench } from './bench';
import { culpritIn } from './culprit/culprit';
import { whereStuck } from './ending';
import type { Inspection } from './inspect';

export type Finding = Omit<CoreVerdict, 'tried' | 'cycles'>;

/** Any cipher may add its key to the block, so one or two right values say little. */
const fewestValues = 3;
const fewestAstray = 4;

/** Whether its inner values, or a mistake that explains its result, show it to be this cipher. */
export function isEvident({ evidence, suspected, reference }: Inspection): boolean {
  const isUnchanged = suspected?.results[0] === reference.runs[0]?.block;
  return evidence >= fewestValues || Boolean(suspected && !isUnchanged);
}

/** Without that, its name must say what it is meant to be, and it must be seen to work on the block. */
function isMeant({ project, rtl, fit, model }: Bench, { astray }: Inspection): boolean {
  const isNamed = Boolean(project.cipher) || cluesIn(rtl, project).mentions(model) > 0;
  return isNamed && (astray.shown >= fewestAstray || !fit.adapted);
}

function doubtful({ model, project }: Bench, { verdict, recording }: Inspection): Verdict {
  const title = cipherTitle(model);
  const unchanged = recording.outcome?.result === recording.attempt.offers[0]?.block;
  const seen = !recording.outcome
    ? 'It gives no result'
    : unchanged
      ? 'The block comes out unchanged'
      : `Its result is not that of ${title}`;
  const choose = project.cipher ? '' : 'If it is meant to be a cipher, choose which. ';
  return {
    ...undecided(
      verdict,
      `${seen}, and nothing inside shows ${project.cipher ? 'that it works on the block' : 'which cipher it is'}.`,
      `${choose}Check how its ports were understood, and correct the protocol if it was driven wrongly.`,
    ),
    guessed: !project.cipher,
    mistakes: [],
    notes: [],
  };
}

/** Check's own advice asks for more values, and here there are none to add. */
function adviceOn({ firstWrong, mistakes }: Verdict, hasLine: boolean): string | undefined {
  if (mistakes.length) return undefined;
  const part = firstWrong?.part === 'key' ? 'the key schedule' : 'the round function';
  if (hasLine)
    return `${firstWrong ? `The fault is in ${part}. ` : ''}The line that is marked is the first to make a wrong value from right ones.`;
  return firstWrong
    ? `Look in ${part}.`
    : 'No signal holds a whole state or a word of one, so the first wrong round cannot be told.';
}

/** `isCertain` if the core has given the cipher's results for other blocks. */
export function arithmeticFinding(
  bench: Bench,
  inspection: Inspection,
  isCertain: boolean,
): Finding {
  const { verdict, recording } = inspection;
  const failing = caseOf(recording.attempt);
  if (!isCertain && !isEvident(inspection) && !isMeant(bench, inspection))
    return doubtful(bench, inspection);
  if (!recording.outcome) {
    const stuck = whereStuck(bench, inspection);
    return {
      ...verdict,
      verdict: 'wrong',
      ...stuck,
      failing,
      mistakes: [],
      lists: [],
      firstWrong: undefined,
    };
  }

  const { fault, mistake, note } = culpritIn(bench, inspection) ?? {};
  const mistakes = mistake ? [mistake] : verdict.mistakes;
  const isPlaced = verdict.verdict === 'wrong';
  const where =
    fault &&
    fault.bits.length > 0 &&
    wrongBitsText({ ...fault, signal: `\`${fault.signal}\``, place: { cycle: fault.cycle } });
  return {
    ...{ ...verdict, verdict: 'wrong', mistakes, failing, fault, wrongRun: undefined },
    headline: [isPlaced || mistakes.length ? verdict.headline : 'The output is wrong.', where]
      .filter(Boolean)
      .join(' '),
    advice:
      [adviceOn({ ...verdict, mistakes }, Boolean(fault?.place)), note].filter(Boolean).join(' ') ||
      undefined,
  };
}
