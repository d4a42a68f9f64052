// Does all of the grading's work off the page's thread. Yosys belongs to the page.
import { expose } from 'comlink';
import { strToU8, zipSync } from 'fflate';
import type { Yosys } from '../../../synthesis/tool/yosys';
import { onPage } from '../../build/screen/session/onPage';
import type { Assignment } from '../assignment';
import type { Marked, Order, ReadFile } from '../grading/grader';
import { markWork } from '../grading/markWork';
import type { Graded } from '../grading/results';
import type { ReportOptions } from '../reports/report';
import { reportFiles } from '../reports/reports';
import { knownCores } from '../sameness/known';

const api = {
  ready: (): boolean => true,

  mark: (yosys: Yosys, order: Order, read: ReadFile, onProgress: (marked: Marked) => void) =>
    markWork(onPage(yosys), order, read, onProgress),

  knownCores: (yosys: Yosys, assignment: Assignment, handedIn: string[]) =>
    knownCores(onPage(yosys), assignment, handedIn),

  pagesZip(graded: Graded, options: ReportOptions): Uint8Array<ArrayBuffer> {
    const pages = Object.entries(reportFiles(graded, options));
    return zipSync(Object.fromEntries(pages.map(([path, text]) => [path, strToU8(text)])));
  },
};

export type GradingApi = typeof api;
expose(api);
