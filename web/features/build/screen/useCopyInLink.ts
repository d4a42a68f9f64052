import { useEffect } from 'react';
import { findDesign } from '../../../designs/registry';
import { errorText, InputError } from '../../../lib/errors';
import { reportMissingCode } from '../../../lib/site/download';
import { quoted } from '../../../lib/text';
import { parseAddress } from '../../../ui/address/address';
import { currentAddress, useHash, writeAddress } from '../../../ui/address/addressBar';
import { keptProjects, loadShelf } from '../projects/shelf';
import { addProject, restoreProject } from '../projects/store';
import { tell } from './projects/notice';
import { designIdFor } from './store';

async function openCopy(id: string): Promise<void> {
  await loadShelf();
  const own = keptProjects().find(({ record }) => designIdFor(record) === id);
  if (own) return restoreProject(own.id);
  const design = findDesign(id);
  if (!design || design.built)
    throw new InputError(
      `The link asks for a copy of ${quoted(id)}, which is not in the catalogue.`,
    );
  // It brings the text of all our RTL.
  const { copyOf } = await import('./copyOf').catch(reportMissingCode);
  await addProject(await copyOf(design));
}

/** `?copy=ID` opens a copy of a catalogue core, or the project of a built one. Then it leaves the address. */
export function useCopyInLink(): void {
  const id = useHash((hash) => parseAddress(hash).query.get('copy'));
  useEffect(() => {
    const address = currentAddress();
    if (id === null || !address.query.has('copy')) return;
    address.query.delete('copy');
    writeAddress(address, 'replace');
    openCopy(id).catch((error: unknown) => tell({ text: errorText(error), failed: true }));
  }, [id]);
}
