import type { Crew } from './crew';
import type { JobName, OrderOf, PartOf, SettingsOf } from './jobs';

/** For a task of one order. */
export async function askOnce<N extends JobName>(
  crew: Crew,
  name: N,
  settings: SettingsOf<N>,
  order: OrderOf<N>,
): Promise<PartOf<N>> {
  const task = crew.task(name, settings);
  try {
    return await task.run(order);
  } finally {
    task.close();
  }
}
