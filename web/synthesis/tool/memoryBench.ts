// A bench for Yosys as WebAssembly, which has no folder: the files go with each job.
import type { Bench } from '../recipes/bench';
import type { Files, Yosys } from './yosys';

export class LateError extends Error {
  override name = 'LateError';
}

export interface MemoryBench extends Bench {
  /** Those that it was given, and those that Yosys has written since. */
  files: Files;
  read: (file: string) => Promise<string>;
  /** Gives the log. */
  run: (commands: string[]) => Promise<string>;
}

/** All its jobs share the time, which starts now. */
export function memoryBench(
  yosys: Yosys,
  given: Files,
  seconds: number,
  signal?: AbortSignal,
): MemoryBench {
  const files = { ...given };
  const deadline = performance.now() + 1000 * seconds;

  async function read(file: string): Promise<string> {
    const contents = files[file];
    if (contents === undefined) throw new Error(`Yosys wrote no ${file}.`);
    return typeof contents === 'string' ? contents : new TextDecoder().decode(contents);
  }

  async function run(commands: string[]): Promise<string> {
    const left = (deadline - performance.now()) / 1000;
    if (left <= 0) throw new LateError();
    const {
      end,
      log,
      files: written,
    } = await yosys({ script: commands.join('\n'), files, seconds: left, signal });
    if (end === 'late') throw new LateError();
    if (end === 'crashed') throw new Error('Yosys crashed, or ran out of memory.');
    if (end === 'refused') throw new Error(/ERROR: *(.*)/.exec(log)?.[1] ?? 'Yosys gave up.');
    Object.assign(files, written);
    return log;
  }

  return {
    ...{ files, read, run },
    yosys: async (script) => run([await read(script)]),
    readJson: async (file) => JSON.parse(await read(file)),
    write: async (file, contents) => void (files[file] = contents),
  };
}
