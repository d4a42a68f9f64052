// The Build screen's own session. It goes on behind other screens, where its figures are awaited.
import { builtPrefix } from '../../../designs/design';
import { withdrawDesign } from '../../../designs/registry';
import { type Kept, useShelf } from '../projects/shelf';
import { BuildSession } from './session/session';

export const session = new BuildSession();

/** It goes by the stored record, so a link finds the project after a reload and under any name. */
export const designIdFor = (record: Kept['record']): string =>
  builtPrefix + record.replaceAll('.', '-').slice(-50);

useShelf.subscribe(({ projects }) => {
  for (const { record, deleted } of projects) if (deleted) withdrawDesign(designIdFor(record));
});
