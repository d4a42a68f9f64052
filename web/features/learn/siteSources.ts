import type { Design } from '../../designs/design';
import { RemoteRun } from '../../engine/worker/remoteRun';
import { simulator } from '../../ui/simulator';
import { fetchText } from '../../lib/site/loading';
import { loadTables } from '../../results/published/tables';
import { loadSynthesis } from '../../results/synthesised/results';
import { kept } from './content/kept';
import type { Sources } from './content/sources';

const [synthesis, tables] = [kept(loadSynthesis), kept(loadTables)];

export const siteSources: Sources = {
  counts: kept((design: Design) => simulator().measure(design, false)),
  open: (design, message) => RemoteRun.open(simulator(), design, message),
  synthesis: () => synthesis(fetchText),
  tables: () => tables(fetchText),
  labFigure: async (link, name) => (await import('./siteLab')).labFigure(link, name),
};
