import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { licencesFile } from '../../lib/site/release.ts';
import { yosysNotice } from '../../synthesis/tool/slim.ts';

const yosys = fileURLToPath(new URL('../../../node_modules/@yowasp/yosys', import.meta.url));

const heading = `RoundScope is under the Apache License 2.0. It includes the packages below, each under its own
licence. Their sources are in the npm registry, under these names and versions.`;

const rule = `\n\n${'='.repeat(80)}\n\n`;

const sourcesOf = (file: Rolldown.OutputAsset | Rolldown.OutputChunk): string[] =>
  file.type === 'chunk' ? file.moduleIds : file.originalFileNames;

const packageOf = (path: string): string[] =>
  /^(?!\0).*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(normalizePath(path)) ?? [];

async function noticeOf(folder: string): Promise<string> {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string>;
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map(read);
  if (folder === yosys) texts.push(await yosysNotice());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/**
 * A build step: gathers the licences of all packages in the build. Vite's own list lacks those of
 * workers and assets. Each worker is a build of its own, so `inWorkers` must be among its plugins.
 */
export function licences(): { inWorkers: Plugin; inBuild: Plugin } {
  const folders = new Set([yosys]);
  function note(_options: unknown, bundle: Rolldown.OutputBundle): void {
    for (const folder of Object.values(bundle).flatMap(sourcesOf).flatMap(packageOf))
      folders.add(folder);
  }
  return {
    inWorkers: { name: 'roundscope:worker-licences', generateBundle: note },
    inBuild: {
      name: 'roundscope:licences',
      async generateBundle(options, bundle) {
        note(options, bundle);
        const notices = new Set(await Promise.all([...folders].map(noticeOf)));
        // The byte order mark names the encoding, which many hosts do not.
        const source = `\ufeff${[heading, ...[...notices].sort()].join(rule)}\n`;
        this.emitFile({ type: 'asset', fileName: licencesFile, source });
      },
    },
  };
}
