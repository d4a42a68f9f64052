// Yosys needs a newer Node than the other commands. A clone has one as a development dependency.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { InputError } from '../lib/errors';

/** A module with nothing but the type `(func (param exnref))`. */
const usesExnref = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x69, 0]);

/** The program of npm's package `node`, if that is installed beside us. */
function nodeOfPackage(): string | undefined {
  try {
    const manifest = createRequire(import.meta.url).resolve('node/package.json');
    const program = join(dirname(manifest), JSON.parse(readFileSync(manifest, 'utf8')).bin.node);
    return existsSync(program) && program !== process.execPath ? program : undefined;
  } catch {
    return undefined;
  }
}

/** Does the work here, or has a newer Node run the whole command, and ends as that does. */
export async function onNodeForYosys(work: () => Promise<void>): Promise<void> {
  if (WebAssembly.validate(usesExnref)) return work();
  const node = nodeOfPackage();
  if (!node) {
    throw new InputError(
      `Reading HDL needs Node 22.22 or 24, and this is ${process.versions.node}. Install a newer Node, or put \`npx --package node@24 --\` before this command.`,
    );
  }
  const child = spawn(node, process.argv.slice(1), { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.once(signal, () => child.kill(signal));
  const [status, signal] = await once(child, 'exit');
  if (signal) {
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  }
  process.exitCode = status ?? 2;
}
