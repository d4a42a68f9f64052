// A bench for Yosys as WebAssembly, which has no folder: the files go with each job.
import type { Bench } from '../recipes/bench';
import type { Files, Yosys } from './yosys';

export class LateError extends Error {
  override name = 'LateError';
}

export interface MemoryBench extends Bench {
  /** Those that it was given, and those that Yosys has written since. */
  files: Files;
  run: (commands: string[]) => Promise<void>;
}

const inverter = String.raw`module \inverter
wire input 1 \a
wire output 2 \y
cell $_NOT_ \not
connect \A \a
connect \Y \y
end
end
`;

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

  async function run(commands: string[]): Promise<void> {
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
  }

  // Here ABC has no command of its own. Yosys calls it to map an inverter, which it puts aside meanwhile.
  async function abc(commands: string): Promise<string> {
    const script = `write_blif aside.blif; ${commands}; read_blif aside.blif; strash; map`;
    files['inverter.il'] = inverter;
    await run([
      'read_rtlil inverter.il',
      `tee -q -o abc.log abc -script +${script.replaceAll('; ', ';').replaceAll(' ', ',')}`,
    ]);
    return (await read('abc.log')).replace(/^ABC: /gm, '');
  }

  return {
    ...{ files, read, run, abc },
    yosys: async (script) => run([await read(script)]),
    readJson: async (file) => JSON.parse(await read(file)),
    write: async (file, contents) => void (files[file] = contents),
  };
}
