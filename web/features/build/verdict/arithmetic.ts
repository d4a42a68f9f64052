// The verdict on a block that goes wrong even as the first after a clean power-up.
import { cipherTitle } from '../../../ciphers/cipher';
import { stepPhrase } from '../../check/blame/lists';
import { wrongBitsText } from '../../check/signals/wrongBits';
import { type FirstWrong, undecided, type Verdict } from '../../check/verdict';
import type { SourcePlace } from '../problem';
import { cluesIn } from '../protocol/clues';
import type { CoreVerdict } from '../stages';
import { type Attempt, lastOffer } from './attempts';
import type { Bench } from './bench';
import { constantsNote, culpritIn } from './culprit/culprit';
import { whereStuck } from './ending';
import type { Inspection } from './inspect';

/** An attempt whose last block goes wrong, and what was seen inside the core if that was looked into. */
export interface Failure {
  attempt: Attempt;
  inspection?: Inspection;
}

export interface Finding extends Omit<CoreVerdict, 'tried' | 'cycles' | 'failing'> {
  /** An unknown verdict has one too, though the way of driving the core may be to blame for it. */
  failure?: Failure;
}

/** Any cipher may add its key to the block, so one or two right values say little. */
const fewestValues = 3;
const fewestAstray = 4;

export const isUnchanged = ({ recording: { outcome, attempt } }: Inspection): boolean =>
  outcome?.result === lastOffer(attempt).block;

/** Whether its inner values, or a mistake that explains its result, show it to be this cipher. */
export const isEvident = (inspection: Inspection): boolean =>
  inspection.evidence >= fewestValues || Boolean(inspection.suspected && !isUnchanged(inspection));

/** Without that, its name must say what it is meant to be, and it must be seen to work on the block. */
function isMeant({ project, rtl, fit, model }: Bench, { astray }: Inspection): boolean {
  const isNamed = Boolean(project.cipher) || cluesIn(rtl, project).mentions(model) > 0;
  return isNamed && (astray.shown >= fewestAstray || !fit.adapted);
}

function doubtful({ model, project }: Bench, inspection: Inspection): Verdict {
  const { verdict, recording } = inspection;
  const title = cipherTitle(model);

  const seen = !recording.outcome
    ? 'It gives no result'
    : isUnchanged(inspection)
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
function adviceOn(firstWrong?: FirstWrong, place?: SourcePlace): string {
  if (place)
    return `Line ${place.line} of ${place.file} is the first to make a wrong value from right ones.`;
  if (firstWrong)
    return `Look in the ${firstWrong.part === 'key' ? 'key schedule' : 'round function'}.`;
  return 'No signal holds a whole state or a word of one, so the first wrong round cannot be told.';
}

/** `isCertain` if the core has given the cipher's results for other blocks. */
export function arithmeticFinding(
  bench: Bench,
  inspection: Inspection,
  isCertain: boolean,
): Finding {
  const { verdict, recording } = inspection;
  const failure = { attempt: recording.attempt, inspection };
  if (!isCertain && !isEvident(inspection) && !isMeant(bench, inspection))
    return { ...doubtful(bench, inspection), failure };
  if (!recording.outcome) {
    const stuck = whereStuck(bench, inspection);
    return {
      ...verdict,
      verdict: 'wrong',
      ...stuck,
      failure,
      mistakes: [],
      lists: [],
      firstWrong: undefined,
    };
  }

  const { fault, mistake, note, isOfKey, isOnlyDriver } = culpritIn(bench, inspection) ?? {};
  const mistakes = mistake ? [mistake] : verdict.mistakes;
  const seen = verdict.firstWrong;
  const firstWrong: FirstWrong | undefined =
    seen && isOfKey && !verdict.mistakes.length ? { part: 'key', step: seen.step } : seen;
  const isTold = verdict.verdict === 'wrong' || mistakes.length > 0;
  const what =
    firstWrong && firstWrong.part !== seen?.part
      ? `The keys are wrong from ${stepPhrase(bench.model, firstWrong.step)}.`
      : isTold
        ? verdict.headline
        : 'The output is wrong.';
  const where =
    fault &&
    wrongBitsText({ ...fault, signal: `\`${fault.signal}\``, place: { cycle: fault.cycle } });
  const advice = [
    !mistakes.length && adviceOn(firstWrong, isOnlyDriver ? undefined : fault?.place),
    note,
    fault?.place && !mistake && constantsNote(bench, fault.place),
  ].filter(Boolean);
  return {
    ...{ ...verdict, verdict: 'wrong', firstWrong, mistakes, failure, fault, wrongRun: undefined },
    headline: where ? `${what} ${where}` : what,
    advice: advice.join(' ') || undefined,
  };
}
