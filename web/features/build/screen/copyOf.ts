import type { Design } from '../../../designs/design';
import { bundledSources } from '../../../designs/hdl';
import { loadRomFiller } from '../../../designs/loadRomFiller';
import { romFiles } from '../../exports/rtl/roms';
import { catalogueProject } from '../catalogueProject';
import type { Project } from '../project';
import { copyPrefix } from '../templates';

/** A catalogue core as a project. A key in ROM is that of the published vector. */
export async function copyOf(design: Design): Promise<Project> {
  const project = catalogueProject(design, bundledSources(design));
  const roms = (await loadRomFiller(design))?.(design.cipher.vector?.key ?? 0n);
  return {
    ...project,
    name: copyPrefix + design.id,
    files: { ...project.files, ...romFiles(roms) },
    ...(!design.cipher.aead && { cipher: design.cipher.name }),
  };
}
