import { execFile, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import which from 'which';

export const repository = fileURLToPath(new URL('..', import.meta.url));

export const digest = (...parts: string[]): string =>
  createHash('sha256').update(parts.join('\0')).digest('hex').slice(0, 16);

const environmentFile = join(repository, 'wasm/environment.yml');

/** The `name=version` lines of environment.yml. */
export const pins: string[] = readFileSync(environmentFile, 'utf8').match(/\S+=\S+/g) ?? [];

/** Outside the checkout, so that clones share the 3 GB of tools. */
export const cacheFolder = process.env.ROUNDSCOPE_CACHE ?? join(homedir(), '.cache/roundscope');

export const toolsFolder = join(cacheFolder, `tools-${digest(...pins)}`);

const installedMark = (folder: string): string => join(folder, 'installed');
const isInstalled = (folder: string): boolean => existsSync(installedMark(folder));

export const toolsPresent = (): boolean => isInstalled(toolsFolder);

/** Makes a conda environment, unless it is there. `request` is the manager's command. */
function install(folder: string, packages: string[], request: string[]): void {
  if (isInstalled(folder)) return;
  const manager = ['micromamba', 'mamba', 'conda'].find((name) =>
    which.sync(name, { nothrow: true }),
  );
  if (!manager) {
    throw new Error(
      'The hardware tools come from conda-forge, but none of micromamba, mamba and conda is on ' +
        'the PATH. Install one (micromamba is a single file) and run this again.',
    );
  }
  console.error(`Installing ${packages.join(', ')} with ${manager} into ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  const options = ['--yes', '--quiet', '--prefix', folder];
  const { status } = spawnSync(manager, [...request, ...options], { stdio: 'inherit' });
  if (status !== 0) throw new Error(`${manager} could not install the tools.`);
  writeFileSync(installedMark(folder), '');
}

export const ensureTools = (): void =>
  install(toolsFolder, pins, ['env', 'create', '--file', environmentFile]);

/** Installs other versions apart from the pinned tools, and gives the folder of their programs. */
export function ensureOtherTools(...packages: string[]): string {
  const folder = join(cacheFolder, `tools-${digest(...packages)}`);
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  install(folder, packages, ['create', ...packages, ...channel]);
  return join(folder, 'bin');
}

const stepLimitMs = 600_000;

/** Runs a program and gives its output. Only it sees the tools' PATH, which has a Node of its own. */
export async function runTool(
  program: string,
  args: string[],
  cwd: string,
  limitMs = stepLimitMs,
): Promise<string> {
  const env = { ...process.env, PATH: join(toolsFolder, 'bin') + delimiter + process.env.PATH };
  try {
    const options = { cwd, env, timeout: limitMs, maxBuffer: 2 ** 29 };
    return (await promisify(execFile)(program, args, options)).stdout;
  } catch (error) {
    const { stderr, stdout, message } = error as Error & { stderr?: string; stdout?: string };
    throw new Error(`${program} failed:\n${stderr || stdout || message}`, { cause: error });
  }
}
