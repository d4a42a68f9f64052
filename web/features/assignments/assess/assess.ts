// The way into this folder: from a student's project to its marks. Page and command both come here.
import { InputError } from '../../../lib/errors';
import type { Yosys } from '../../../synthesis/tool/yosys';
import type { Project } from '../../build/project';
import type { Assessment, AssessOptions, CheckResult, Mark } from '../assessment';
import type { Assignment, Check } from '../assignment';
import { rtlFingerprint } from '../sameness/rtlFingerprint';
import { judgeCore } from './core/core';
import { withoutSuperseded } from '../starterFiles';
import { measure, measured } from './figures';
import type { Judged } from './judged';
import { rivalNotes } from './leftovers';
import { judgeLogic } from './logic/logic';

const worstFirst: Mark[] = ['error', 'wrong', 'unknown'];

/** What the text shows and the netlist cannot, for checks of both kinds. */
function withSourceFaults(judged: Judged, project: Project): Judged {
  const { rtl, problems, failing } = judged;
  if (!rtl) return judged;
  const choices = [...(judged.choices ?? []), ...rivalNotes(project, rtl)];
  const [once] = rtl.setOnce;
  if (!once) return { ...judged, choices };
  const { message: headline, advice, place } = once;
  return { verdict: 'wrong', headline, advice, place, failing, choices, problems, rtl };
}

async function judge(
  yosys: Yosys,
  check: Check,
  project: Project,
  options: AssessOptions,
): Promise<Judged> {
  options.signal?.throwIfAborted();
  try {
    const judged = await (check.kind === 'logic'
      ? judgeLogic(yosys, check, project, options.signal)
      : judgeCore(yosys, check, project, options));
    return withSourceFaults(judged, project);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { verdict: 'error', headline: error.message, problems: [] };
  }
}

function resultOf({ title, goals }: Check, judged: Judged): CheckResult {
  const { verdict, headline, advice, place, problems, isProved = false, failing, rtl } = judged;
  return {
    ...{ title, verdict, headline, advice, place, problems, isProved, failing },
    ...measured(judged, goals, { finished: false }),
    choices: judged.choices,
    top: rtl?.top,
    fingerprint: rtl && rtlFingerprint(rtl),
  };
}

/** Whatever is wrong with the work is in the answer. It rejects if it is stopped, or if Yosys fails to run. */
export async function assess(
  yosys: Yosys,
  assignment: Assignment,
  given: Project,
  options: AssessOptions,
): Promise<Assessment> {
  const project = { ...given, files: withoutSuperseded(given.files, assignment.starter) };
  const { seed, signal, onProgress } = options;
  const all: { check: Check; judged: Judged; result: CheckResult }[] = [];
  for (const check of assignment.checks) {
    const judged = await judge(yosys, check, project, options);
    all.push({ check, judged, result: resultOf(check, judged) });
  }

  function report(isFinished: boolean): Assessment {
    signal?.throwIfAborted();
    const checks = all.map(({ result }) => result);
    const worst = worstFirst.find((mark) => checks.some(({ verdict }) => verdict === mark));
    const assessment: Assessment = { verdict: worst ?? 'right', checks, seed, isFinished };
    onProgress?.(assessment);
    return assessment;
  }

  const right = all.filter(({ judged }) => judged.verdict === 'right');
  for (const each of right) {
    const { check, judged } = each;
    report(false);
    await measure(yosys, judged, check.goals, signal, (figures) => {
      each.result = { ...each.result, ...measured(judged, check.goals, figures) };
      if (!figures.finished) report(false);
    });
  }
  return report(true);
}
