import type { Yosys } from '../../../../synthesis/tool/yosys';

/** For a worker that borrows the page's Yosys. A signal cannot cross to the page, which has its own. */
export const onPage =
  (yosys: Yosys): Yosys =>
  (job) =>
    yosys({ ...job, signal: undefined });
