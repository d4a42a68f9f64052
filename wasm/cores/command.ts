import { program } from 'commander';
import { designs } from '../../web/designs/catalogue';
import type { Design } from '../../web/designs/design';
import type { WordMap } from '../../web/engine/storedMaps';
import { ensureTools } from '../tools';
import { designsMatching, forEachDesign, reportFailure } from '../work';
import { isCurrent, rebuildCore } from './build';
import { storeCounts } from './counts';
import { hasCurrentGates, rebuildGates } from './gates';
import { buildMap, isMapped, storeMaps } from './maps';

async function rebuild(patterns: string[], { force }: { force?: boolean }): Promise<void> {
  ensureTools();
  const stale = new Map<Design, { core: boolean; map: boolean; gates: boolean }>();
  for (const design of designsMatching(patterns)) {
    const core = force || !(await isCurrent(design));
    const map = force || !(await isMapped(design));
    const gates = force || !(await hasCurrentGates(design));
    if (core || map || gates) stale.set(design, { core, map, gates });
  }
  if (!stale.size) console.error('All cores are up to date.');
  const maps = new Map<Design, WordMap>();
  await forEachDesign([...stale.keys()], async (design) => {
    const start = performance.now();
    const { core, map, gates } = stale.get(design) ?? {};
    const made = core
      ? `${((await rebuildCore(design)) / 1000).toFixed(1)} kB`
      : 'its map or gates';
    if (map) maps.set(design, await buildMap(design));
    if (gates) await rebuildGates(design);
    return `${made} in ${((performance.now() - start) / 1000).toFixed(1)} s`;
  }).finally(() => storeMaps(maps));
  await storeCounts(patterns.length ? [...stale.keys()] : designs);
}

await program
  .name('npm run cores --')
  .description(
    'Installs the hardware tools if needed, and rebuilds the cores whose sources changed',
  )
  .argument('[pattern...]', 'only designs whose id matches one of these regular expressions')
  .option('--force', 'rebuild current cores too')
  .action(rebuild)
  .parseAsync()
  .catch(reportFailure);
