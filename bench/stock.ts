import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { verilatorInclude } from '../wasm/cores/build';
import { harnessCode, harnessFolder, shapeHeader, topFlags } from '../wasm/cores/recipe';
import { writeRomFiles } from '../wasm/roms';
import { sourcesOf } from '../wasm/sources';
import { cacheFolder, digest, pins, runTool } from '../wasm/tools';
import { inScratchFolder } from '../wasm/work';
import type { Design } from '../web/designs/design';
import type { Stimulus, Timing } from './worker';

const compilerFlags = ['-std=c++20', '-O3', '-march=native', '-w', '-pthread'];
const includes = ['-I', verilatorInclude, '-I', join(verilatorInclude, 'vltstd')];
const stockFolder = join(cacheFolder, `stock-${digest(...pins, ...compilerFlags)}`);
const runtimeFiles = ['verilated', 'verilated_threads'];

let runtime: Promise<void> | undefined;

/** Verilator's runtime and its precompiled header are the same for every design. */
async function buildRuntime(): Promise<void> {
  const header = join(stockFolder, 'runtime.h');
  if (existsSync(`${header}.gch`)) return;
  await mkdir(stockFolder, { recursive: true });
  const compile = (...args: string[]): Promise<string> =>
    runTool('g++', [...compilerFlags, ...includes, ...args], stockFolder);
  await compile('-c', ...runtimeFiles.map((file) => join(verilatorInclude, `${file}.cpp`)));
  await writeFile(header, '#include "verilated.h"\n#include <chrono>\n');
  await compile('-xc++-header', header);
}

/** A native program of the design, with no signal exposed and no teaching signals. Cached. */
export async function buildStock(design: Design): Promise<string> {
  const sources = sourcesOf(design);
  const hash = digest(
    ...sources.map((source) => source.code),
    ...topFlags(design),
    shapeHeader(design),
    ...harnessCode('stock.cpp'),
  );
  const program = join(stockFolder, `${design.id}-${hash}`);
  if (existsSync(program)) return program;
  await (runtime ??= buildRuntime());

  await inScratchFolder(async (folder) => {
    const flags = '--cc -O3 --x-assign fast --x-initial fast --no-assert -DSYNTHESIS --quiet';
    const output = ['--Mdir', '.', '--prefix', 'Vstock', ...topFlags(design)];
    const paths = sources.map((source) => source.path);
    await runTool('verilator', [...flags.split(' '), ...output, ...paths], folder);

    // One translation unit, so that the compiler can inline as much as it does for our cores.
    const model = (await readdir(folder)).filter((file) => file.endsWith('.cpp'));
    const units = [...model, join(harnessFolder, 'stock.cpp')];
    await writeFile(join(folder, 'all.cpp'), units.map((file) => `#include "${file}"\n`).join(''));
    await writeFile(join(folder, 'shape.h'), shapeHeader(design));
    const objects = runtimeFiles.map((file) => join(stockFolder, `${file}.o`));
    const header = ['-I', '.', '-include', join(stockFolder, 'runtime.h')];
    const link = ['all.cpp', ...objects, '-s', '-o', 'stock'];
    await runTool('g++', [...compilerFlags, ...includes, ...header, ...link], folder);
    await copyFile(join(folder, 'stock'), `${program}.partial`);
    await rename(`${program}.partial`, program);
  });
  return program;
}

/** A job that takes stock about so long. */
export async function stimulusFor(
  design: Design,
  program: string,
  seconds: number,
): Promise<Stimulus> {
  const trial = { blocks: Math.ceil(20_000 / design.cycles.atMost), seed: 1, blocksPerKey: 1000 };
  const timing = await timeStock(design, program, trial);
  return { ...trial, blocks: Math.ceil((trial.blocks * seconds) / timing.seconds) };
}

export const rate = ({ cycles, seconds }: Timing): number => cycles / seconds / 1e6;

export async function timeStock(
  design: Design,
  program: string,
  stimulus: Stimulus,
): Promise<Timing> {
  const { blocks, seed, blocksPerKey } = stimulus;
  const output = await inScratchFolder(async (folder) => {
    await writeRomFiles(design, folder, 0n);
    return runTool(program, [blocks, seed, blocksPerKey].map(String), folder);
  });
  const [cycles, resultDigest = '', seconds] = output.trim().split(' ');
  return { cycles: Number(cycles), digest: resultDigest, seconds: Number(seconds) };
}
