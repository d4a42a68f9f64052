import type { Design } from '../../../designs/design';
import { bundledSources } from '../../../designs/hdl';
import { loadRomFiller } from '../../../designs/loadRomFiller';
import { romFiles } from '../../exports/rtl/roms';
import type { Project } from '../project';
import { copyPrefix } from '../templates';

/** A catalogue core as a project. A key in ROM is that of the published vector. */
export async function copyOf(design: Design): Promise<Project> {
  const { cipher, top, parameters } = design;
  const sources = bundledSources(design).map(({ name, text }) => [`${name}.sv`, text]);
  const roms = (await loadRomFiller(design))?.(cipher.vector?.key ?? 0n);
  return {
    name: copyPrefix + design.id,
    files: { ...Object.fromEntries(sources), ...romFiles(roms) },
    top,
    parameters: Object.fromEntries(
      Object.entries(parameters).map(([name, value]) => [name, String(value)]),
    ),
    defines: {},
    cipher: cipher.name,
  };
}
