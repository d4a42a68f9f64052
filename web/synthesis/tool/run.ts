// Runs one job to its end, on the thread that it is called on. Node loads this file as it is.
import {
  ConsoleStdout,
  type Directory,
  type Fd,
  File,
  OpenFile,
  WASI,
  wasi,
} from '@bjorn3/browser_wasi_shim';
import { shareSection } from './binary.ts';
import { Disk, folderWith } from './disk.ts';
import type { YosysJob, YosysResult } from './yosys.ts';

export interface Order extends Pick<YosysJob, 'script' | 'files'> {
  tool: WebAssembly.Module;
}

const scriptFile = 'roundscope-job.ys';

/** A loop that prints must not fill the memory. The end of a log is kept too, as errors stand there. */
const mostLogPieces = 20_000;

let loaded: { tool: WebAssembly.Module; share: Directory } | undefined;

function load(tool: WebAssembly.Module): NonNullable<typeof loaded> {
  const [json] = WebAssembly.Module.customSections(tool, shareSection);
  return { tool, share: folderWith(JSON.parse(new TextDecoder().decode(json))) };
}

export async function runOrder(order: Order): Promise<YosysResult> {
  const { tool, share } = (loaded ??= load(order.tool));
  const disk = new Disk(folderWith({ ...order.files, [scriptFile]: order.script }), share);
  const log: string[] = [];
  const decoder = new TextDecoder();
  const output = new ConsoleStdout((bytes) => {
    log.push(decoder.decode(bytes, { stream: true }));
    if (log.length > mostLogPieces) log.splice(mostLogPieces / 2, mostLogPieces / 4);
  });
  const system = new WASI(
    ['yosys', '-Q', '-T', '-s', scriptFile],
    ['NO_COLOR=1'],
    [new OpenFile(new File([])), output, output, disk],
    { debug: false },
  );
  // Yosys catches what ABC prints by moving files onto numbers that are free, which the library refuses.
  system.wasiImport.fd_renumber = (from: number, to: number): number => {
    const files: (Fd | undefined)[] = system.fds;
    [files[to], files[from]] = [files[from], undefined];
    return wasi.ERRNO_SUCCESS;
  };
  let end: YosysResult['end'];
  try {
    const imports = { wasi_snapshot_preview1: system.wasiImport };
    const instance = await WebAssembly.instantiate(tool, imports);
    end = system.start(instance as never) ? 'refused' : 'done';
  } catch (error) {
    end = 'crashed';
    log.push(`\n${String(error)}\n`);
  }
  return { end, log: log.join(''), files: Object.fromEntries(disk.written()) };
}
