// Assesses work off the page's thread, with the page's Yosys.
import { expose } from 'comlink';
import type { Yosys } from '../../../../synthesis/tool/yosys';
import type { Project } from '../../../build/project';
import { onPage } from '../../../build/screen/session/onPage';
import { assess } from '../../assess/assess';
import type { Assessment } from '../../assessment';
import type { Assignment } from '../../assignment';

const assessor = {
  assess: (
    yosys: Yosys,
    { assignment, project, seed }: { assignment: Assignment; project: Project; seed: number },
    report: (assessment: Assessment) => void,
  ): Promise<Assessment> =>
    assess(onPage(yosys), assignment, project, { seed, onProgress: (found) => report(found) }),
};

export type Assessor = typeof assessor;
expose(assessor);
