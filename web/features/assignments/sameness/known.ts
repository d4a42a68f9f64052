// The cores that any student can have: Build's templates and the catalogue's.
import { designs } from '../../../designs/catalogue';
import type { Design } from '../../../designs/design';
import { gateCore } from '../../../engine/gates/core';
import type { Yosys } from '../../../synthesis/tool/yosys';
import type { Project } from '../../build/project';
import { readProject } from '../../build/read/read';
import { copyOf } from '../../build/screen/copyOf';
import type { Rtl } from '../../build/stages';
import { templates } from '../../build/templates';
import { topFiles } from '../../exports/rtl/bundle';
import { shellFor } from '../../exports/rtl/shell';
import type { Assignment } from '../assignment';
import { prefixFor } from './fingerprint';
import { rtlFingerprint } from './rtlFingerprint';
import type { KnownCore } from './same';

const rtlOf = async (yosys: Yosys, project: Project): Promise<Rtl | undefined> =>
  (await readProject(yosys, project)).rtl;

const known = (name: string, rtl?: Rtl): KnownCore[] =>
  rtl ? [{ name, fingerprint: rtlFingerprint(rtl) }] : [];

/** As hdl/ and "Edit a copy" have it, and behind the shell that an export adds. */
async function formsOf(yosys: Yosys, design: Design, handedIn: string[]): Promise<KnownCore[]> {
  const { id, cipher, ports } = design;
  // Two readies and a valid stand beside the result.
  const mayMatch = (resultBits: number): boolean =>
    handedIn.some((each) => each.startsWith(prefixFor([1, 1, 1, resultBits])));
  if (!mayMatch(ports.result.width) && !mayMatch(cipher.blockBits)) return [];

  const copy = await copyOf(design);
  const bare = await rtlOf(yosys, copy);
  if (!bare || !mayMatch(cipher.blockBits)) return known(id, bare);
  const shell = topFiles(
    design,
    shellFor(gateCore(design, bare.circuit)),
    cipher.vector?.key ?? 0n,
  );
  const exported = { ...copy, files: { ...copy.files, ...shell }, parameters: {} };
  return [...known(id, bare), ...known(id, await rtlOf(yosys, { ...exported, top: 'cipher_top' }))];
}

/**
 * `handedIn` has the class's fingerprints. A catalogue core is read only if one of them has outputs
 * of the same widths, so most classes need none.
 */
export async function knownCores(
  yosys: Yosys,
  { checks }: Pick<Assignment, 'checks'>,
  handedIn: string[],
): Promise<KnownCore[]> {
  const ciphers = checks.flatMap((check) => (check.kind === 'core' ? [check.cipher] : []));
  const found: KnownCore[] = [];
  if (!ciphers.length || !handedIn.length) return found;
  for (const { project } of Object.values(templates)) {
    found.push(...known(`the template “${project.name}”`, await rtlOf(yosys, project)));
  }
  for (const design of designs.filter(({ cipher }) => ciphers.includes(cipher.name))) {
    found.push(...(await formsOf(yosys, design, handedIn)));
  }
  return found;
}
