import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Design } from '../../web/designs/design';
import type { Build } from '../../web/engine/machine';
import { compileCore, corePath, type VerilatedCore } from '../../web/engine/verilated/core';
import { sourcesOf } from '../sources';
import { cacheFolder, digest, pins, repository, runTool, toolsFolder } from '../tools';
import { inScratchFolder } from '../work';
import { copyWithLookUp } from './lookUps';
import { readNets } from './nets';
import {
  bulkFlags,
  compileFlags,
  exposed,
  harnessFolder,
  linkFlags,
  macroFlags,
  packFlags,
  shapeHeader,
  sourceHash,
  storedSignal,
  topFlags,
  verilatorFlags,
} from './recipe';
import { elaborate, type Tree } from './tree';
import { variablesOf } from './variables';
import { modelSource, tuneBulk, writableRoms } from './verilated';

export const committedCore = (design: Design): string =>
  join(repository, 'public', corePath(design));

export const loadCore = async (design: Design): Promise<VerilatedCore> =>
  compileCore(design, await readFile(committedCore(design)));

/** Whether the committed core was built from today's sources. */
export async function isCurrent(design: Design): Promise<boolean> {
  const core = await loadCore(design).catch(() => undefined);
  return core?.sourceHash === sourceHash(design);
}

export const verilatorInclude = join(toolsFolder, 'share/verilator/include');
const includeFlags = ['-I', verilatorInclude, '-I', join(verilatorInclude, 'vltstd')];

let precompiled: Promise<string> | undefined;

/** Parsing verilated.h would otherwise take most of a small core's build. */
async function precompileRuntimeHeader(): Promise<string> {
  const header = join(cacheFolder, `verilated-${digest(...pins, ...compileFlags)}.pch`);
  if (existsSync(header)) return header;
  await mkdir(cacheFolder, { recursive: true });
  const partial = `${header}.${process.pid}`;
  const source = ['-xc++-header', join(verilatorInclude, 'verilated.h')];
  await runTool('em++', [...compileFlags, ...includeFlags, ...source, '-o', partial], cacheFolder);
  await rename(partial, header);
  return header;
}

/** Compiles a design to WebAssembly. Any lint warning fails the build. */
export function buildCore(design: Design, hdl?: string): Promise<Buffer<ArrayBuffer>> {
  return inScratchFolder(async (folder) => {
    const write = (file: string, text: string): Promise<void> =>
      writeFile(join(folder, file), text);
    const hash = sourceHash(design, hdl);
    const sources = sourcesOf(design, hdl).map((source) => source.path);
    const { lookUp } = design;
    const read = {
      trace: sources,
      bulk: lookUp ? copyWithLookUp(sources, lookUp, folder) : sources,
    };
    const verilate = (build: Build): Promise<string> => {
      const output = ['--Mdir', '.', '--prefix', `V${build}`, '--cc'];
      const tuning = build === 'bulk' ? bulkFlags(design) : [];
      const inputs = [`${build}.vlt`, ...macroFlags(build), ...tuning, ...read[build]];
      return runTool(
        'verilator',
        [...verilatorFlags, ...topFlags(design), ...output, ...inputs],
        folder,
      );
    };

    const treeOf = (build: Build): Promise<Tree> =>
      elaborate([...topFlags(design), ...macroFlags(build), ...sources], folder);
    const variables = variablesOf(await treeOf('trace'), await treeOf('bulk'));
    for (const build of ['trace', 'bulk'] as const) {
      await write(`${build}.vlt`, exposed[build] + writableRoms(variables) + storedSignal(design));
      await verilate(build);
    }
    tuneBulk(folder, design);

    const nets = await readNets(design, folder, hdl);
    const models = [
      `constexpr bool FallingEdges = ${variables.fallingEdges};`,
      modelSource(folder, 'trace', design.top, variables, nets, hash),
      modelSource(folder, 'bulk', design.top, variables, nets, hash),
    ];
    await write('models.h', models.join('\n'));
    await write('shape.h', shapeHeader(design));

    const header = ['-include-pch', await (precompiled ??= precompileRuntimeHeader())];
    const harness = ['-I', '.', '-c', join(harnessFolder, 'module.cpp'), '-o', 'core.o'];
    await runTool('em++', [...compileFlags, ...includeFlags, ...header, ...harness], folder);
    await runTool('em++', [...linkFlags, 'core.o', '-o', 'core.wasm'], folder);
    await runTool('wasm-opt', [...packFlags, 'core.wasm', '-o', 'core.wasm'], folder);
    return readFile(join(folder, 'core.wasm'));
  });
}

export async function rebuildCore(design: Design): Promise<number> {
  const bytes = await buildCore(design);
  await writeFile(committedCore(design), bytes);
  return bytes.length;
}
