import type { Design } from '../../designs/design';
import { reportMissingCode } from '../../lib/site/download';
import type { ViewMaker } from '../../ui/diagrams/view';

const viewModules = import.meta.glob<ViewMaker>(['./views/*.ts', '../processor/softcore.ts'], {
  import: 'default',
});

export function loadViewMaker({ view = 'ports' }: Design): Promise<ViewMaker> {
  const [, load] = Object.entries(viewModules).find(([path]) => path.endsWith(`/${view}.ts`)) ?? [];
  return load
    ? load().then((maker) => maker ?? reportMissingCode())
    : Promise.reject(new Error(`There is no view "${view}".`));
}
