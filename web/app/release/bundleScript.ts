import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';

/** A module and its imports as one classic script, which even a browser that is too old can parse. */
export async function bundleScript(entry: URL, define?: Record<string, string>): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    define,
    build: {
      write: false,
      target: 'es2018',
      lib: { entry: fileURLToPath(entry), formats: ['iife'], name: 'script' },
    },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}
