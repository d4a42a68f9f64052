import { strToU8, zipSync } from 'fflate';
import { InputError } from '../../../lib/errors';
import { baseName } from '../../../lib/paths';
import type { Project } from '../project';
import { manifestName, toSaved } from './format';
import { limitEntries, projectLimits } from './limits';
import type { Offered } from './offered';
import { plainPath } from './paths';

/** What a ZIP holds, as if it were a folder. Nothing is inflated until it is asked for. */
export async function offeredInZip(zip: Offered): Promise<Offered[]> {
  const name = baseName(zip.path);
  if (zip.size > projectLimits.zipMegabytes * 1e6) {
    throw new InputError(
      `${name} has ${Math.ceil(zip.size / 1e6)} MB, and the limit is ${projectLimits.zipMegabytes} MB. Pack only the folder with the RTL.`,
    );
  }
  const { entriesInZip } = await import('./unzip');
  const offered: Offered[] = [];
  let entries = 0;
  for await (const file of entriesInZip(zip)) {
    limitEntries(++entries);
    if (!file.path.endsWith('/'))
      offered.push({ ...file, path: `${zip.path}/${plainPath(file.path)}` });
  }
  return offered;
}

/** One folder with the files as they are, and the settings in a manifest. */
export function zipOf(project: Project): { name: string; bytes: Uint8Array<ArrayBuffer> } {
  const folder =
    project.name.replace(/[^\p{L}\p{N}_]+/gu, '-').replace(/^[-_]+|-$/g, '') || 'project';
  const listed = { ...toSaved(project), files: Object.keys(project.files) };
  const files = { ...project.files, [manifestName]: `${JSON.stringify(listed, null, 2)}\n` };
  const entries = Object.entries(files).map(([path, text]) => [`${folder}/${path}`, strToU8(text)]);
  return { name: `${folder}.zip`, bytes: zipSync(Object.fromEntries(entries)) };
}
