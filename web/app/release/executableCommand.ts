import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** npm marks the command as executable only when it first links it, and each build writes it anew. */
export const executableCommand = (file: string): Plugin => ({
  name: 'roundscope:executable-command',
  writeBundle: ({ dir = '' }) => chmod(join(dir, file), 0o755),
});
