import { designById } from '../../web/designs/registry';
import { loadCore } from './cores';

/** Runs an experiment of the Lab to its end. */
export async function lastResult(experiment, id, settings) {
  let result;
  for (const step of experiment(await loadCore(designById(id)), settings)) {
    result = step.result ?? result;
  }
  return result;
}
