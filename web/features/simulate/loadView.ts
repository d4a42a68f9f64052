import type { Design } from '../../designs/design';
import { reportMissingCode } from '../../lib/site/download';
import type { ViewMaker } from '../../ui/diagrams/view';
// The landing design's view comes with the shell: as ten small files it would take more bytes.
import simonOnTheFly from './views/simonOnTheFly';

/** Start it beside the catalogue, and a link to another design waits no longer for it. */
export const loadViewList = (): Promise<typeof import('./otherViews')> => import('./otherViews');

export async function loadViewMaker({ view = 'ports' }: Design): Promise<ViewMaker> {
  if (view === 'simonOnTheFly') return simonOnTheFly;
  return ((await loadViewList()).default ?? reportMissingCode())(view);
}
