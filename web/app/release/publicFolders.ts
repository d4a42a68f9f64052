import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const publicFolder = fileURLToPath(new URL('../../../public', import.meta.url));

function contentHash(folder: string): string {
  const hash = createHash('sha256');
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
    const path = join(folder, name);
    if (statSync(path).isFile()) hash.update(name).update(readFileSync(path));
  }
  return hash.digest('hex').slice(0, 12);
}

/** A build step: copies each folder of public/ to where web/lib/site/sitePath.ts looks for it. */
export function publicFolders(): Plugin {
  const entries = readdirSync(publicFolder, { withFileTypes: true });
  let prefixes: Record<string, string> = {};
  return {
    name: 'roundscope:public-folders',
    apply: 'build',
    config() {
      prefixes = Object.fromEntries(
        entries
          .filter((entry) => entry.isDirectory())
          .map(({ name }) => [name, `assets/${contentHash(join(publicFolder, name))}/`]),
      );
      return {
        define: { 'import.meta.env.PUBLIC_PREFIXES': JSON.stringify(prefixes) },
        build: { copyPublicDir: false },
      };
    },
    writeBundle({ dir = '' }) {
      if (this.environment.config.build.ssr) return;
      for (const { name } of entries) {
        cpSync(join(publicFolder, name), join(dir, prefixes[name] ?? '', name), {
          recursive: true,
        });
      }
    },
  };
}
