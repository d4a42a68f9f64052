import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import type { Plugin } from 'vite';
import { hdlFolder } from '../sources.ts';
import { repository, toolsPresent } from '../tools.ts';

/**
 * One HDL file can be part of a hundred cores, so only those that a page has open are rebuilt.
 * A page names its design when it opens it, and again after each save.
 */
export function rebuildCoresOnSave(): Plugin {
  return {
    name: 'roundscope:rebuild-cores',
    apply: 'serve',
    configureServer({ watcher, hot, config: { logger } }) {
      if (!toolsPresent())
        return logger.info('`npm run cores` installs the tools that rebuild HDL.');
      const oneAtATime = pLimit(1);

      // In a process of its own, so that it sees the catalogue as it is now.
      async function rebuild(id: string): Promise<void> {
        const command = ['--import', 'tsx', 'wasm/cores/command.ts', `^${id}$`];
        const { stderr } = await promisify(execFile)(process.execPath, command, {
          cwd: repository,
        });
        if (!stderr.includes(id)) return;
        logger.info(stderr.trim(), { timestamp: true });
        hot.send('roundscope:core-rebuilt', id);
      }

      watcher.on('change', (path) => {
        if (path.startsWith(hdlFolder) && path.endsWith('.sv')) hot.send('roundscope:hdl-saved');
      });
      hot.on('roundscope:design-open', (id: string) => {
        oneAtATime(rebuild, id).catch(({ stderr }: { stderr: string }) => {
          logger.error(stderr);
          hot.send({ type: 'error', err: { message: stderr, stack: '' } });
        });
      });
    },
  };
}
