import { designName } from '../../designs/design';
import { lastResult, type Study } from '../../features/lab/crew/crew';
import { type Cause, causesIn, causesStudy } from '../../features/lab/ttest/causes';
import type { TtestSettings } from '../../features/lab/ttest/setup';
import {
  failsFrom,
  latestPeak,
  leaks,
  type Ttest,
  ttestStudy,
} from '../../features/lab/ttest/study';
import {
  groupNames,
  headline,
  levelText,
  peakInWords,
  tText,
} from '../../features/lab/ttest/words';
import { readValue } from '../inputs';
import { harmless, printLines } from '../output';
import { runStudy } from './study';
import { keyOf, onSubject, type SubjectOptions } from './subject';

type Options = SubjectOptions & Omit<TtestSettings, 'key' | 'fixed'> & { fixed?: string };

const mostPrinted = 6;

/** On one crew, so that its threads start only once. */
const withCauses: Study<TtestSettings, { result: Ttest; causes: Cause[] }> = async function* (
  crew,
  design,
  settings,
) {
  let result: Ttest | undefined;
  for await (const step of ttestStudy(crew, design, settings)) {
    result = step.result ?? result;
    yield { done: step.done };
  }
  if (!result) return;
  const peak = latestPeak(result);
  const search = causesStudy(crew, design, causesIn(peak.cycle, result, settings));
  yield {
    done: 1,
    result: { result, causes: leaks(peak) ? (await lastResult(search)).found : [] },
  };
};

export const ttest = (names: string[], options: Options): Promise<void> =>
  onSubject(names, options, async (design) => {
    const { traces, order, noise, seed, against, masks, fixed } = options;
    const settings = {
      ...{ traces, order, noise, seed, against, masks, key: keyOf(design, options) },
      fixed: fixed === undefined ? 0n : readValue('The fixed block', fixed, design.cipher, 'block'),
    };
    const { result, causes } = await lastResult(runStudy(withCauses, design, settings, options));
    const peak = latestPeak(result);
    const { t, tested } = result;
    if (options.json) {
      const { height: maxT, threshold, cycle } = peak;
      const finding = { leaks: leaks(peak), maxT, traces: peak.traces, cyclesPerTrace: t.length };
      const leaksFrom = failsFrom(result) ?? null;
      const rest = { order, threshold, cycle, leaksFrom, tested, causes, t: [...t] };
      return printLines(JSON.stringify({ ...finding, ...rest }));
    }
    const [first, second] = groupNames(settings).map((name) => name.toLowerCase());
    const rows = causes
      .slice(0, mostPrinted)
      .map(({ registers, levels: [a, b], t }) =>
        harmless(
          `  ${registers.join(' with ')}: ${levelText(a)} ${first}, ${levelText(b)} ${second}, t = ${tText(t)}`,
        ),
      );
    await printLines(
      `${designName(design)}: ${headline(result, settings)}.`,
      peakInWords(result),
      ...(rows.length
        ? [
            `The ${order === 1 ? 'mean' : 'variance'} of these registers' flips differs there:`,
            ...rows,
          ]
        : []),
      'Power is a classroom model on a simulated core: flips of register bits, plus noise.',
    );
  });
