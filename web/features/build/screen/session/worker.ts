// Runs the stages off the page's thread. Yosys belongs to the page, so ending this worker keeps it loaded.
import { expose } from 'comlink';
import type { Design } from '../../../../designs/design';
import type { Yosys } from '../../../../synthesis/tool/yosys';
import { buildCore } from '../../build';
import type { Figures } from '../../measure/figures';
import { measureCore } from '../../measure/measure';
import type { Project } from '../../project';
import type { Proof } from '../../prove/proof';
import { proveCore } from '../../prove/prove';
import { readProject } from '../../read/read';
import type { Build, BuildStage } from '../../stages';
import { type BuildSummary, summaryOf } from '../../summary';
import { onPage } from './onPage';

let last: Build | undefined;

const stages = {
  async build(
    yosys: Yosys,
    project: Project,
    onStage: (stage: BuildStage) => void,
  ): Promise<BuildSummary> {
    last = undefined;
    last = await buildCore(onPage(yosys), project, { onStage: (stage) => onStage(stage) });
    return summaryOf(last);
  },

  /** That of the last build. It comes apart, so that the verdict need not wait for it. */
  design: (): Design | undefined => last?.fullDesign(),

  // These two run in workers of their own. A build cannot be posted, so they make it again.
  async measure(
    yosys: Yosys,
    project: Project,
    onFigures: (figures: Figures) => void,
  ): Promise<Figures> {
    const { rtl } = await readProject(onPage(yosys), project);
    if (!rtl) throw new Error('The code could not be read a second time.');
    return measureCore(onPage(yosys), rtl, (figures) => onFigures(figures));
  },

  async prove(yosys: Yosys, project: Project, seconds: number): Promise<Proof> {
    const { fit, design } = await buildCore(onPage(yosys), project);
    if (!fit || !design) throw new Error('The core could not be built a second time.');
    return proveCore(onPage(yosys), fit, design, seconds);
  },
};

export type Stages = typeof stages;
expose(stages);
