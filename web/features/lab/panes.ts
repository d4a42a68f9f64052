// The parts of an experiment's screen that a link's `pane` can show alone, as lessons do.
import type { ExperimentName } from './notes';
import plots from './plots/plots.module.css';

const panel = (label: string): string => `section[aria-label="${label}"]`;
const plot = (start: string): string => `[data-plot^="${start}"]`;

/** Selectors, by the names that links use. */
const panes: Partial<Record<ExperimentName, Record<string, string>>> = {
  leakage: {
    finding: `.${plots.legend}, [data-good], ${plot('The strongest correlation')}`,
    cycles: plot('The correlation of the right guess'),
    trace: plot('The modelled power'),
  },
  cpa: { finding: panel('The key'), keys: panel('Round keys') },
  ttest: { finding: panel('t in each cycle'), registers: panel('Registers') },
  probing: { finding: panel('Finding'), probe: panel('What the probe sees') },
  faults: {
    finding: panel('All faults'),
    fault: panel('The fault'),
    rounds: panel('Through the rounds'),
  },
  dfa: { finding: panel('Candidate keys'), fault: panel('One fault') },
};

/** Every experiment has the pane `all`, which leaves out only the notes. */
export const panesOf = (experiment: string): Map<string, string> =>
  new Map([
    ...Object.entries(panes[experiment as ExperimentName] ?? {}),
    ['all', '[data-experiment] > header + *'],
  ]);

/** The style that hides the rest of a sheet. Its settings and any complaint stay. */
export function showOnly(selectors: string[]): string {
  const shown = `:is(${[...selectors, panel('Settings'), '[role="alert"]'].join()})`;
  return `[data-experiment] :not(${shown}, ${shown} *, :has(${shown})) { display: none !important }`;
}
