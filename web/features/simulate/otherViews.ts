// The list of their files is long, so the first screen does without it.
import { reportMissingCode } from '../../lib/site/download';
import type { ViewMaker } from '../../ui/diagrams/view';

const viewModules = import.meta.glob<ViewMaker>(
  ['./views/*.ts', '!./views/simonOnTheFly.ts', '../processor/softcore.ts'],
  { import: 'default' },
);

export default async function loadOtherView(view: string): Promise<ViewMaker> {
  const [, load] = Object.entries(viewModules).find(([path]) => path.endsWith(`/${view}.ts`)) ?? [];
  if (!load) throw new Error(`There is no view "${view}".`);
  return (await load()) ?? reportMissingCode();
}
