// What `check` and `measure` share: a project from paths and options, built, with its problems told.
import { readFile } from 'node:fs/promises';
import { isAbsolute, relative } from 'node:path';
import { buildCore } from '../../features/build/build';
import type { SourcePlace } from '../../features/build/problem';
import type { Project } from '../../features/build/project';
import { gather } from '../../features/build/projects/gather';
import { protocolFile } from '../../features/build/protocol/language/protocol';
import type { Build, BuildOptions, Rtl } from '../../features/build/stages';
import { decodeText } from '../../lib/decodeText';
import { InputError } from '../../lib/errors';
import { quoted } from '../../lib/text';
import type { Yosys } from '../../synthesis/tool/yosys';
import { ciphersNamed } from '../../ciphers/models';
import { problemText, tell } from '../output';
import { cannotRead } from '../paths';
import { offeredOnDisk } from './diskFiles';
import { installedYosys } from './installedYosys';
import { withVhdlConverted } from './vhdl';

export interface SourceOptions {
  top?: string;
  cipher?: string;
  parameter?: string[];
  define?: string[];
  protocol?: string;
  seed?: number;
  json?: boolean;
}

export interface Built extends Build {
  rtl: Rtl;
  yosys: Yosys;
  project: Project;
  /** With the path as the user would type it. */
  onDisk: (place: SourcePlace) => SourcePlace;
}

function assignments(option: string, texts: string[] = [], usual?: string): Record<string, string> {
  const pairs = texts.map((text) => {
    const [, name, value = usual] = /^([a-z_][\w$]*)(?:=(.*))?$/i.exec(text) ?? [];
    if (name && value !== undefined) return [name, value];
    throw new InputError(`${option} takes NAME=VALUE, not ${quoted(text)}.`);
  });
  return Object.fromEntries(pairs);
}

/** The options, over the settings of a saved project. A family leaves its size to be found. */
async function withOptions(project: Project, options: SourceOptions): Promise<Project> {
  const { top, cipher, protocol: file } = options;
  const named = cipher === undefined ? [] : ciphersNamed(cipher);
  return {
    ...project,
    top: top ?? project.top,
    cipher: named.length === 1 ? named[0]?.name : cipher ? undefined : project.cipher,
    parameters: { ...project.parameters, ...assignments('--parameter', options.parameter) },
    defines: { ...project.defines, ...assignments('--define', options.define, '1') },
    protocol: file ? decodeText(await readFile(file).catch(cannotRead(file))) : project.protocol,
  };
}

/** Nothing after an error. Then standard error has said why, and the exit status is 2. */
export async function buildSources(
  paths: string[],
  options: SourceOptions,
  given?: BuildOptions['given'],
): Promise<Built | undefined> {
  const yosys = installedYosys();
  const { project: found, root, notes } = await gather(await offeredOnDisk(paths));
  const { project, problems, original } = await withVhdlConverted(
    await withOptions(found, options),
  );
  notes.forEach(tell);

  function onDisk(place: SourcePlace): SourcePlace {
    const { file, ...rest } = original(place);
    if (file === protocolFile) return { file: options.protocol ?? file, ...rest };
    if (!Object.hasOwn(found.files, file)) return { file, ...rest };
    return { file: paths.every(isAbsolute) ? root + file : relative('', root + file), ...rest };
  }

  const build = problems.length
    ? undefined
    : await buildCore(yosys, project, { seed: options.seed, given });
  const all = build?.problems ?? problems;
  for (const { place, ...problem } of all)
    tell(problemText({ ...problem, place: place && onDisk(place) }));
  if (!build?.rtl || all.some(({ severity }) => severity === 'error')) {
    const others = build?.tops.filter((top) => top !== (project.top ?? build.tops[0])) ?? [];
    if (others.length && !project.top)
      tell(`For another top, add --top with one of ${others.slice(0, 8).join(', ')}.`);
    process.exitCode = 2;
    return undefined;
  }
  const cipher = build.fit?.cipher;
  if (
    cipher &&
    options.cipher &&
    !ciphersNamed(options.cipher).some(({ name }) => name === cipher.name)
  ) {
    throw new InputError(
      `The core looks like ${cipher.name}. To judge it as ${options.cipher}, give the full name, with its sizes.`,
    );
  }
  return { ...build, rtl: build.rtl, yosys, project, onDisk };
}
