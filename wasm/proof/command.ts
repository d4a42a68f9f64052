import { type Options, update, updateCommand } from '../synthesis/update';
import { reportFailure } from '../work';

await updateCommand('npm run prove --')
  .description('Proves the cores whose results in public/data/proofs.json are missing or stale')
  .action((patterns: string[], options: Options) =>
    update(patterns, { ...options, flow: ['proof'] }),
  )
  .parseAsync()
  .catch(reportFailure);
