// The whole way from a project to a verdict and a design.
import type { Design } from '../../designs/design';
import { loadRomFiller } from '../../designs/loadRomFiller';
import type { Circuit } from '../../netlist/circuit';
import type { Yosys } from '../../synthesis/tool/yosys';
import { draftDesign, withCircuit, withSource } from './design';
import { narrowedTo } from './directions';
import type { Project } from './project';
import { fitsOf, type Fitting } from './protocol/fits';
import { readProject } from './read/read';
import type { Build, BuildOptions, Reading } from './stages';
import { Bench } from './verdict/bench';
import { isMiscount } from './verdict/inspect';
import { withoutJoinedShares } from './verdict/joinedShares';
import { withProbes } from './verdict/probes/probes';
import { type Judged, noCipherVerdict, verdictOn } from './verdict/verdict';

/** The same for all builds, so that the block to step through does not change with each edit. */
const usualSeed = Math.floor(Math.random() * 2 ** 30);
const mostTops = 4;

type Candidate = Reading & Fitting;

export interface TriedBuild extends Build {
  /** With a fit, for whoever has more to ask of the core. */
  trial?: Pick<Judged, 'bench' | 'failure'>;
}

async function candidateOf(
  yosys: Yosys,
  project: Project,
  { signal, onStage }: BuildOptions,
): Promise<Candidate> {
  onStage?.('reading');
  const reading = await readProject(yosys, project, signal);
  signal?.throwIfAborted();
  if (!reading.rtl) return { ...reading, fits: [] };
  onStage?.('fitting');
  const fitting = fitsOf(reading.rtl, project);
  return { ...reading, ...fitting, problems: [...reading.problems, ...fitting.problems] };
}

async function judge(
  project: Project,
  { fits: likely, hunches, ...found }: Candidate,
  options: BuildOptions,
): Promise<TriedBuild> {
  const { seed = usualSeed, signal, given, only, onStage } = options;
  const { rtl } = found;
  const fits = (hunches ?? likely).map((fit) => narrowedTo(only, fit));
  const noCipher = {
    ...found,
    verdict: rtl && noCipherVerdict(rtl.top, seed),
    fullDesign: () => undefined,
  };
  if (!rtl || !fits.length) return noCipher;

  onStage?.('trying');
  const fillers = await Promise.all(
    fits.map((fit) => loadRomFiller(draftDesign(project, rtl, fit, 0))),
  );
  signal?.throwIfAborted();
  const benches = fits.map(
    (fit, index) => () => new Bench(project, rtl, fit, seed, fillers[index]),
  );
  const { bench, verdict, atMost, failure } = verdictOn(benches, given);
  if (hunches && verdict.verdict === 'unknown') return noCipher;
  const built = bench.design.built && { ...bench.design.built, fixedKey: bench.fixedKey };
  const measured = { ...bench.design, built, cycles: { atMost } };
  const probed = (): Circuit =>
    verdict.verdict === 'unknown' ? bench.fit.circuit : withoutJoinedShares(withProbes(bench));
  let [plain, full]: (Design | undefined)[] = [];
  return {
    ...{ ...found, verdict, fit: bench.fit, trial: { bench, failure } },
    get design() {
      return (plain ??= withCircuit(measured, bench.fit.circuit));
    },
    fullDesign: () => (full ??= withSource(withCircuit(measured, probed()), rtl)),
  };
}

/** The root of a project is often a board's wrapper, with the cipher inside it. */
export async function buildCore(
  yosys: Yosys,
  project: Project,
  options: BuildOptions = {},
): Promise<TriedBuild> {
  const buildOf = async (each: Project): Promise<TriedBuild> =>
    judge(project, await candidateOf(yosys, each, options), options);
  const first = await buildOf(project);
  if (project.top || !first.rtl || first.fit) return first;
  for (const top of first.tops.filter((each) => each !== first.rtl?.top).slice(0, mostTops - 1)) {
    const other = await buildOf({ ...project, top });
    // A mere part of a core is no cipher, and must not be called a wrong one.
    const isPart =
      other.verdict?.mistakes.some(isMiscount) && (other.verdict.firstWrong?.step ?? 0) <= 2;
    if (other.fit && !isPart)
      return Object.assign(other, { tops: [top, ...first.tops.filter((each) => each !== top)] });
  }
  return first;
}
