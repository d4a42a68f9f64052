import type { Design } from '../../designs/design';
import { reportMissingCode } from '../../lib/site/download';
import type { ViewMaker } from '../../ui/diagrams/view';
// The landing design's view comes with the shell: as ten small files it would take more bytes.
import simonOnTheFly from './views/simonOnTheFly';

type ViewLoader = (view: string) => Promise<ViewMaker>;

/** Kept, because even an `import()` of what is there waits for the next frame to be painted. */
let viewList: ViewLoader | undefined;

/** Start it beside the catalogue, and a link to another design waits no longer for it. */
export async function loadViewList(): Promise<ViewLoader> {
  return (viewList ??= (await import('./otherViews')).default ?? reportMissingCode());
}

export async function loadViewMaker({ view = 'ports' }: Design): Promise<ViewMaker> {
  if (view === 'simonOnTheFly') return simonOnTheFly;
  return (await loadViewList())(view);
}
