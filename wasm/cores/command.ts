import { program } from 'commander';
import { designs } from '../../web/designs/catalogue';
import { ensureTools } from '../tools';
import { designsMatching, forEachDesign, reportFailure } from '../work';
import { isCurrent, rebuildCore } from './build';
import { storeCounts } from './counts';

async function rebuild(patterns: string[], { force }: { force?: boolean }): Promise<void> {
  ensureTools();
  const stale = [];
  for (const design of designsMatching(patterns)) {
    if (force || !(await isCurrent(design))) stale.push(design);
  }
  if (!stale.length) console.error('All cores are up to date.');
  await forEachDesign(stale, async (design) => {
    const start = performance.now();
    const bytes = await rebuildCore(design);
    return `${(bytes / 1000).toFixed(1)} kB in ${((performance.now() - start) / 1000).toFixed(1)} s`;
  });
  await storeCounts(patterns.length ? stale : designs);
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
