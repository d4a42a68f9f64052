import { Option } from 'commander';
import { flowIds } from '../../web/synthesis/schemas';
import { reportFailure } from '../work';
import { update, updateCommand } from './update';

const choices = [...flowIds, 'energy'];

await updateCommand('npm run synth --')
  .description('Measures the designs whose results in public/data/synthesis/ are missing or stale')
  .addOption(new Option('--flow <flow...>', 'only these flows').choices(choices).default(choices))
  .action(update)
  .parseAsync()
  .catch(reportFailure);
