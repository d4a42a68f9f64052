import { quoted } from '../lib/text';
import { readNumber } from '../lib/numbers';
import { InputError } from '../lib/errors';
import { printLines } from './output';
import { type RunningServer, serveFolder } from './server';
import { siteFolder } from './site';

const usualPort = 4173;

async function serveOn(typed: string): Promise<RunningServer> {
  const { value: port, wanted } = readNumber(typed, { least: 0, most: 65535 });
  if (port === undefined)
    throw new InputError(`The port is ${quoted(typed)}, but must be ${wanted}.`);
  return serveFolder(siteFolder, port).catch(({ code }: NodeJS.ErrnoException) => {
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
