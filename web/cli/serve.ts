import { InputError } from '../lib/errors';
import { printLines } from './output';
import { type RunningServer, serveFolder } from './server';
import { siteFolder } from './site';

const usualPort = 4173;

async function serveOn(port: string): Promise<RunningServer> {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new InputError(`The port must be a number from 0 to 65535, not "${port}".`);
  }
  return serveFolder(siteFolder, Number(port)).catch(({ code }: NodeJS.ErrnoException) => {
    const reason = code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${code})`;
    throw new InputError(`Port ${port} ${reason}. Choose another with --port.`);
  });
}

export async function serve(options: { port?: string; open?: boolean }): Promise<void> {
  const { url, close } = await (options.port === undefined
    ? serveFolder(siteFolder, usualPort).catch(() => serveFolder(siteFolder, 0))
    : serveOn(options.port));
  await printLines(`RoundScope is at ${url}`).catch((error: unknown) => {
    close();
    throw error;
  });
  if (!options.open) return;
  // Without a desktop there is no browser to open, and the printed address is enough.
  const { default: open } = await import('open');
  await open(url).catch(() => undefined);
}
