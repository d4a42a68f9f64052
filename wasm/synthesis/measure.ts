// Runs one flow on one design.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Design } from '../../web/designs/design';
import { loadRomFiller } from '../../web/designs/loadRomFiller';
import type { Entry, Outcome, TaskId } from '../../web/synthesis/schemas';
import { energyFlow } from '../energy/flow';
import { proofFlow } from '../proof/flow';
import { romKey, writeRomFiles } from '../roms';
import { digest, ensureTools, pins, runTool } from '../tools';
import { inScratchFolder } from '../work';
import { ecp5Flow } from './ecp5';
import { type Flow, ranOutOfTime, type Workbench } from './flow';
import { gatesFlow } from './gates';
import { ihpFlow } from './ihp';
import { rtlFile, synthesisRtl } from './rtl';
import { xilinxFlow } from './xilinx';

export const flows: { [F in TaskId]: Flow<F> } = {
  gates: gatesFlow,
  lut6: xilinxFlow('xc6s', 6),
  lut4: xilinxFlow('xc4v', 4),
  ihp: ihpFlow,
  ecp5: ecp5Flow,
  energy: energyFlow,
  proof: proofFlow,
};

export const defaultLimitSeconds = 600;

/** A step that runs away fails, rather than take the machine down. */
const memoryLimitKb = 8_000_000;

const yosys = `Yosys ${pins.find((pin) => pin.startsWith('yosys='))?.split('=')[1]}`;

interface Inputs {
  files: Record<string, string>;
  /** Changes whenever the design must be measured again. */
  hash: string;
}

/** This needs no tool, so `npm test` can check the hashes. */
export async function inputsOf(flow: TaskId, design: Design, hdl?: string): Promise<Inputs> {
  const { defines = [], settings = null, files: flowFiles } = flows[flow];
  const rtl = synthesisRtl(design, defines, hdl);
  const files = { [rtlFile]: rtl, ...flowFiles(design, rtl) };
  const roms = Object.entries((await loadRomFiller(design))?.(romKey(design)) ?? {});
  return { files, hash: digest(yosys, JSON.stringify([files, settings]), roms.join(';')) };
}

/** Installs or finds a flow's tools, and gives their versions. Throws if one is missing. */
export async function prepareFlow(flow: TaskId): Promise<string> {
  ensureTools();
  const others = await flows[flow].prepare?.();
  return others ? `${yosys}, ${others}` : yosys;
}

function workbench(folder: string, limitSeconds: number): Workbench {
  // Ending Yosys does not end its ABC, which inherits this limit on processor time instead.
  // What the tools leave in TMPDIR goes with the folder.
  const limits = `ulimit -t ${Math.ceil(limitSeconds) + 1}; ulimit -d ${memoryLimitKb}`;
  const limited = `${limits}; TMPDIR="$PWD" exec "$0" "$@"`;
  const read = (file: string): Promise<string> => readFile(join(folder, file), 'utf8');
  const run = (...command: string[]): Promise<string> =>
    runTool('sh', ['-c', limited, ...command], folder, limitSeconds * 1000);
  return {
    run,
    yosys: (script) => run('yosys', '-q', script),
    abc: (commands) => run('yosys-abc', '-s', '-q', commands),
    read,
    readJson: async (file) => JSON.parse(await read(file)),
    write: (file, contents) => writeFile(join(folder, file), contents),
    list: () => readdir(folder),
  };
}

function outcomeOfError(error: Error, limitSeconds: number): Outcome<never> {
  if (ranOutOfTime(error)) return { status: 'timeout', limitSeconds };
  const { signal } = (error.cause ?? {}) as { signal?: string };
  // That someone stopped the command says nothing about the design.
  if (signal === 'SIGINT' || signal === 'SIGTERM') throw error;
  const reason = /ERROR:.*/.exec(error.message)?.[0] ?? error.message.replace(/^sh failed:/, '');
  return { status: 'failed', reason: reason.trim().slice(0, 300) };
}

interface Options {
  limitSeconds?: number;
  hdl?: string;
}

/** Lays a flow's files for a design out in a scratch folder, for as long as `work` takes. */
export async function onWorkbench<T>(
  flow: TaskId,
  design: Design,
  work: (bench: Workbench, hash: string) => Promise<T>,
  { limitSeconds = defaultLimitSeconds, hdl }: Options = {},
): Promise<T> {
  const { files, hash } = await inputsOf(flow, design, hdl);
  return inScratchFolder(async (folder) => {
    const bench = workbench(folder, limitSeconds);
    for (const [name, text] of Object.entries(files)) await bench.write(name, text);
    await writeRomFiles(design, folder, romKey(design));
    return work(bench, hash);
  });
}

/** `tool` is what `prepareFlow` gave. A step that fails or runs out of time is a result too. */
export function measure<F extends TaskId>(
  flow: F,
  design: Design,
  tool: string,
  options: Options = {},
): Promise<Entry<F>> {
  async function work(bench: Workbench, hash: string): Promise<Entry<F>> {
    const outcome = await flows[flow].measure(bench, design).then(
      (figures): Outcome<F> => ({ status: 'ok', figures }),
      (error: Error) => outcomeOfError(error, options.limitSeconds ?? defaultLimitSeconds),
    );
    return { hash, tool, ...outcome };
  }
  return onWorkbench(flow, design, work, options);
}
