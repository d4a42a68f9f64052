// Keeps the catalogue's circuits current, on which the Lab runs.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import manifest from '../../package.json';
import type { Design } from '../../web/designs/design';
import { macrosOf } from '../../web/designs/sources';
import type { GateCore } from '../../web/engine/gates/core';
import { gatesPath, onGates } from '../../web/engine/gates/load';
import { catalogueProject } from '../../web/features/build/catalogueProject';
import { readProject } from '../../web/features/build/read/read';
import { storeCircuit, storedCircuit } from '../../web/netlist/stored';
import { nodeYosys } from '../../web/synthesis/tool/node';
import type { Yosys } from '../../web/synthesis/tool/yosys';
import { sourcesOf } from '../sources';
import { digest, repository } from '../tools';
import { topFlags } from './recipe';

/** Raise it when the same RTL would be lowered or stored differently. */
const gatesVersion = 1;

/** It needs no tool, so `npm test` can check it. */
const gatesHash = (design: Design): string =>
  digest(
    ...sourcesOf(design).map(({ code }) => code),
    ...topFlags(design),
    String(gatesVersion),
    manifest.devDependencies['@yowasp/yosys'],
  );

const publicFile = (path: string): string => join(repository, 'public', path);

export const readPublic = (path: string): Promise<Uint8Array> => readFile(publicFile(path));

export const loadGates = (design: Design): Promise<GateCore> => onGates(design, readPublic);

export const hasCurrentGates = (design: Design): Promise<boolean> =>
  readPublic(gatesPath(design)).then(
    (bytes) => storedCircuit(bytes).hash === gatesHash(design),
    () => false,
  );

let yosys: Yosys | undefined;

export async function rebuildGates(design: Design): Promise<void> {
  const project = catalogueProject(design, sourcesOf(design), macrosOf.bulk);
  const { rtl, problems } = await readProject((yosys ??= nodeYosys()), project);
  if (!rtl) throw new Error(problems.map(({ message }) => message).join('\n'));
  await writeFile(publicFile(gatesPath(design)), storeCircuit(rtl.circuit, gatesHash(design)));
}
