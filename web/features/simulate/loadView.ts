import type { Design } from '../../designs/design';
import { reportMissingCode } from '../../lib/site/download';
import type { ViewMaker } from '../../ui/diagrams/view';
// The landing design's view comes with the shell: as ten small files it would take more bytes.
import simonOnTheFly from './views/simonOnTheFly';

const viewModules = import.meta.glob<ViewMaker>(
  ['./views/*.ts', '!./views/simonOnTheFly.ts', '../processor/softcore.ts'],
  {
    import: 'default',
  },
);

export function loadViewMaker({ view = 'ports' }: Design): Promise<ViewMaker> {
  if (view === 'simonOnTheFly') return Promise.resolve(simonOnTheFly);
  const [, load] = Object.entries(viewModules).find(([path]) => path.endsWith(`/${view}.ts`)) ?? [];
  return load
    ? load().then((maker) => maker ?? reportMissingCode())
    : Promise.reject(new Error(`There is no view "${view}".`));
}
