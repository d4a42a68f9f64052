// The figures of the Lab's experiments that a lesson can name. They come from the same studies,
// with the same settings, as the screen that the link opens.
import { designById } from '../../../designs/registry';
import { at } from '../../../lib/arrays';
import { onesIn } from '../../../lib/bits';
import { inWords } from '../../../lib/text';
import type { Parameters } from '../../../ui/address/parameters';
import { seededKey } from '../../lab/bench/seededKey';
import { readChallengeView } from '../../lab/challenge/view';
import { readCpa } from '../../lab/cpa/view';
import { wholeKey } from '../../lab/cpa/wholeKey';
import { latestOf } from '../../lab/cpa/words';
import type { Study } from '../../lab/crew/crew';
import { inSteps } from '../../lab/crew/inSteps';
import { dfaStudy } from '../../lab/dfa/study';
import { readDfa, usualFaults } from '../../lab/dfa/view';
import { sweep, totalOf } from '../../lab/faults/sweep';
import { readFaults } from '../../lab/faults/view';
import { leakage } from '../../lab/leakage/study';
import { clearest, verdictOf } from '../../lab/leakage/verdict';
import { readLeakage } from '../../lab/leakage/view';
import { probing } from '../../lab/probing/study';
import { probingSettings, readProbing } from '../../lab/probing/view';
import { causesIn, causesStudy } from '../../lab/ttest/causes';
import { failsFrom, latestPeak, ttestStudy } from '../../lab/ttest/study';
import { readTtest, ttestSettings } from '../../lab/ttest/view';
import { kept } from './kept';

export type Findings = Record<string, number | string | undefined>;

export type RunStudy = <Settings, Result>(
  study: Study<Settings, Result>,
  id: string,
  settings: Settings,
) => Promise<Result>;

export interface Experiment {
  /** What the link asks for. */
  view: { design: string | string[] };
  /** Each runs only if those before it lack the figure. */
  stages: (() => Promise<Findings>)[];
}

const damage = inSteps('damage');

export const experiments: Record<string, (link: Parameters, run: RunStudy) => Experiment> = {
  leakage(link, run) {
    const view = readLeakage(link);
    async function onePart(): Promise<Findings> {
      const { traces, noise, part, seed } = view;
      const result = await run(leakage, at(view.design, 0), { traces, noise, part, seed });
      const analysis = result.analyses.find(({ id }) => id === view.hypothesis) ?? clearest(result);
      const half = Math.max(...analysis.right) / 2;
      const peaks = analysis.right.flatMap((value, cycle) => (value > half ? cycle : []));
      return {
        needed: verdictOf(result, analysis).singledOutAt,
        partBits: result.keyBits.length,
        peakCycles: inWords(peaks.map(String)),
        model: analysis.id,
      };
    }
    return { view, stages: [onePart] };
  },

  cpa(link, run) {
    const view = readCpa(link);
    async function attack(): Promise<Findings> {
      const { design, traces, noise, seed, masks } = view;
      const unmasked = masks === 'off';
      const result = await run(wholeKey, design, { traces, noise, seed, unmasked });
      const [latest, isFound] = [latestOf(result), result.key !== undefined];
      return {
        keysFound: Number(isFound),
        needed: isFound ? latest.traces : undefined,
        model: latest.model,
        roundKeys: result.rounds.length,
      };
    }
    return { view, stages: [attack] };
  },

  ttest(link, run) {
    const view = readTtest(link);
    const settings = ttestSettings(view);
    const tested = kept((id: string) => run(ttestStudy, id, settings));
    async function test(): Promise<Findings> {
      const result = await tested(view.design);
      const { height, threshold, cycle } = latestPeak(result);
      return { peak: height, threshold, peakCycle: cycle, needed: failsFrom(result) };
    }
    async function causes(): Promise<Findings> {
      const result = await tested(view.design);
      const asked = causesIn(view.cycle ?? latestPeak(result).cycle, result, settings);
      const { found } = await run(causesStudy, view.design, asked);
      const [fixedLevel, otherLevel] = found[0]?.levels ?? [];
      return { cause: found[0]?.registers.join(' with '), fixedLevel, otherLevel };
    }
    return { view, stages: [test, causes] };
  },

  probing(link, run) {
    const view = readProbing(link);
    async function probe(): Promise<Findings> {
      const { leaking, tooWide, worst } = await run(probing, view.design, probingSettings(view));
      const culprit = leaking ? worst : undefined;
      const telling = culprit?.parity.digits.map((digit) => at(culprit.sees, digit).signal);
      return {
        leaking,
        tooWide,
        net: culprit?.signal,
        seenBits: culprit?.sees.length,
        telling: telling?.join(' ^ '),
      };
    }
    return { view, stages: [probe] };
  },

  faults(link, run) {
    const view = readFaults(link);
    const { design, sweep: extent = 'affordable', ...settings } = view;
    async function oneFault(): Promise<Findings> {
      const { clean, faulty } = await run(damage, design, settings);
      return { wrongBits: faulty && onesIn(faulty.result ^ clean.result) };
    }
    async function everyFault(): Promise<Findings> {
      const { counts } = await run(sweep, design, { seed: view.seed, extent });
      return { ...counts, tried: totalOf(counts) };
    }
    return { view, stages: [oneFault, everyFault] };
  },

  dfa(link, run) {
    const view = readDfa(link);
    async function attack(): Promise<Findings> {
      const { design, aim, seed, faults = usualFaults[aim] } = view;
      const key = seededKey(designById(design), seed);
      const { analysis } = await run(dfaStudy, design, { aim, seed, faults, key });
      const isFound = analysis.key !== undefined;
      return {
        keysFound: Number(isFound),
        needed: isFound ? analysis.findings.length : undefined,
      };
    }
    return { view, stages: [attack] };
  },

  // Its key is new each time, so nothing about it can be foretold.
  challenge: (link) => ({ view: readChallengeView(link), stages: [] }),
};
