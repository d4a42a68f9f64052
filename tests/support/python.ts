// Python with NumPy, SciPy and PyCryptodome: the independent judge of the Lab and of the modes.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ensureOtherTools } from '../../wasm/tools';

/** Runs a script in a folder, and gives what it prints. */
export function python(script, folder, ...args) {
  const tools = ensureOtherTools('python=3.13', 'numpy=2', 'scipy=1', 'pycryptodome=3');
  const options = { cwd: folder, input: script, encoding: 'utf8', maxBuffer: 2 ** 28 };
  return execFileSync(join(tools, 'python'), ['-', ...args], options);
}
