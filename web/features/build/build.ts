// The whole way from a project to a verdict and a design.
import type { Design } from '../../designs/design';
import { loadRomFiller } from '../../designs/loadRomFiller';
import type { Circuit } from '../../netlist/circuit';
import type { Yosys } from '../../synthesis/tool/yosys';
import { draftDesign, withCircuit, withSource } from './design';
import type { Project } from './project';
import { fitsOf, type Fitting } from './protocol/fits';
import { readProject } from './read/read';
import type { Build, BuildOptions, Reading } from './stages';
import { Bench } from './verdict/bench';
import { withProbes } from './verdict/probes/probes';
import { noCipherVerdict, verdictOn } from './verdict/verdict';

/** The same for all builds, so that the block to step through does not change with each edit. */
const usualSeed = Math.floor(Math.random() * 2 ** 30);
const mostTops = 4;

type Candidate = Reading & Fitting;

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

/** The root of a project is often a board's wrapper, with the cipher inside it. */
async function bestCandidate(
  yosys: Yosys,
  project: Project,
  options: BuildOptions,
): Promise<Candidate> {
  const first = await candidateOf(yosys, project, options);
  if (project.top || !first.rtl || first.fits.length) return first;
  for (const top of first.tops.filter((each) => each !== first.rtl?.top).slice(0, mostTops - 1)) {
    const other = await candidateOf(yosys, { ...project, top }, options);
    if (other.fits.length)
      return { ...other, tops: [top, ...first.tops.filter((each) => each !== top)] };
  }
  return first;
}

export async function buildCore(
  yosys: Yosys,
  project: Project,
  options: BuildOptions = {},
): Promise<Build> {
  const { seed = usualSeed, signal, given, onStage } = options;
  const { fits, ...found } = await bestCandidate(yosys, project, options);
  const { rtl } = found;
  if (!rtl || !fits.length)
    return {
      ...found,
      verdict: rtl && noCipherVerdict(rtl.top, seed),
      fullDesign: () => undefined,
    };

  onStage?.('trying');
  const fillers = await Promise.all(
    fits.map((fit) => loadRomFiller(draftDesign(project, rtl, fit, 0))),
  );
  signal?.throwIfAborted();
  const benches = fits.map(
    (fit, index) => () => new Bench(project, rtl, fit, seed, fillers[index]),
  );
  const { bench, verdict, atMost } = verdictOn(benches, given);
  const built = bench.design.built && { ...bench.design.built, fixedKey: bench.fixedKey };
  const measured = { ...bench.design, built, cycles: { atMost } };
  const probed = (): Circuit =>
    verdict.verdict === 'unknown' ? bench.fit.circuit : withProbes(bench);
  let [plain, full]: (Design | undefined)[] = [];
  return {
    ...{ ...found, verdict, fit: bench.fit },
    get design() {
      return (plain ??= withCircuit(measured, bench.fit.circuit));
    },
    fullDesign: () => (full ??= withSource(withCircuit(measured, probed()), rtl)),
  };
}
