import { readFile } from 'node:fs/promises';
import { onGates } from '../../engine/gates/load';
import { type Desk, deskFor } from '../../features/lab/crew/desk';
import type { Loader } from '../../features/lab/crew/job';
import { siteFile } from '../site';

/** No command needs a core's probes, so all run on the gate engine. */
export const gates: Loader['gates'] = (design) =>
  onGates(design, (path) => readFile(siteFile(path)));

export const localDesk = (): Desk => deskFor({ core: gates, gates });
