import { loadGates } from '../../wasm/cores/gates';
import { designById } from '../../web/designs/registry';
import { Crew, lastResult as resultOf } from '../../web/features/lab/crew/crew';
import { deskFor } from '../../web/features/lab/crew/desk';
import { range } from '../../web/lib/arrays';
import { loadCore } from './cores';

/** Runs an experiment of the Lab to its end. */
export async function lastResult(experiment, id, settings) {
  let result;
  for (const step of experiment(await loadCore(designById(id)), settings)) {
    result = step.result ?? result;
  }
  return result;
}

/** Workers that take turns in this thread. They get copies, as real ones do. */
export function crewOf(size = 1, loader = { core: loadCore, gates: loadGates }) {
  const desks = range(size).map(() => deskFor(loader));
  return new Crew(size, (index) => ({
    ...desks[index],
    run: async (task, order) => structuredClone(await desks[index].run(task, order)),
  }));
}

/** Runs a study to its end, on a design or an id. */
export const studied = (study, design, settings, workers = 1) =>
  resultOf(study(crewOf(workers), design.id ? design : designById(design), settings));
