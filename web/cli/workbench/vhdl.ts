// VHDL, turned into Verilog by GHDL if that is on the PATH.
import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Problem, SourcePlace } from '../../features/build/problem';
import type { Project } from '../../features/build/project';
import { isVerilog, isVhdl } from '../../features/build/projects/paths';
import { InputError } from '../../lib/errors';
import { repaired, withoutKeywords } from './ghdlVerilog';

export interface Converted {
  project: Project;
  problems: Problem[];
  /** For a place in GHDL's Verilog, the place in the VHDL. */
  original: (place: SourcePlace) => SourcePlace;
}

const seconds = 60;

const textsOf = ({ files }: Project, isKind: (path: string) => boolean): string[] =>
  Object.entries(files).flatMap(([path, text]) => (isKind(path) ? [text] : []));

/** Those with ports, and so no benches. One that no other uses comes first, the largest of them. */
function entitiesIn(sources: string[]): string[] {
  const text = withoutKeywords(sources.join('\n').replace(/--.*/g, '').toLowerCase());
  const [, ...units] = text.split(/\b(?=(?:entity\s+\w+|architecture\s+\w+\s+of\s+\w+)\s+is\b)/);
  const [bodies, withPorts] = [new Map<string, Set<string>>(), new Set<string>()];
  for (const unit of units) {
    const [, kind, name = ''] = /^(\w+)\s+(?:\w+\s+of\s+)?(\w+)/.exec(unit) ?? [];
    if (kind === 'architecture')
      bodies.set(
        name,
        new Set(
          unit.match(
            /(?<=:\s*(?:(?:entity|component)\s+)?(?:\w+\.)?)\w+(?=\s*(?:\(\w+\)\s*)?(?:generic|port)\s+map)/g,
          ),
        ),
      );
    else if (/\bport\s*\(/.test(unit.split(/\bend\b/, 1).join(''))) withPorts.add(name);
  }
  const reach = (name: string): number => {
    const seen = new Set([name]);
    for (const each of seen) for (const used of bodies.get(each) ?? []) seen.add(used);
    return seen.size;
  };
  return [...withPorts]
    .map((name) => ({ name, size: reach(name) }))
    .sort((one, other) => other.size - one.size)
    .map(({ name }) => name);
}

/** The top, or in a project with Verilog the entities that the Verilog uses. */
function entitiesToConvert(project: Project): { entities: string[]; isTop: boolean } {
  const all = entitiesIn(textsOf(project, isVhdl));
  const verilog = textsOf(project, isVerilog).join('\n').toLowerCase();
  const modules = new Set(verilog.match(/(?<=\bmodule\s+)\w+/g));
  const top = project.top?.toLowerCase();
  if (top && all.includes(top) && !modules.has(top)) return { entities: [top], isTop: true };
  if (modules.size) {
    const words = new Set(verilog.match(/\w+/g));
    return { entities: all.filter((name) => words.has(name) && !modules.has(name)), isTop: false };
  }
  if (top || !all.length) {
    const known = all.length ? ` There is ${all.join(', ')}.` : '';
    throw new InputError(
      `The VHDL has no entity ${top ? `${project.top} ` : ''}with ports.${known}`,
    );
  }
  return { entities: all.slice(0, 1), isTop: true };
}

/** GHDL sees only names of our own, so none of the user's can pass for an option. */
const aliasOf = (index: number): string => `source${index}.vhd`;
const aliasPlace = /source(\d+)\.vhd:(\d+):(\d+)/;

export async function withVhdlConverted(project: Project): Promise<Converted> {
  const unchanged: Converted = { project, problems: [], original: (place) => place };
  const paths = Object.keys(project.files).filter(isVhdl);
  if (!paths.length) return unchanged;
  const { entities, isTop } = entitiesToConvert(project);
  if (!entities.length) return unchanged;

  function placeIn(text: string): SourcePlace | undefined {
    const [, index = -1, line, column] = aliasPlace.exec(text)?.map(Number) ?? [];
    const file = paths[index];
    return file && line ? { file, line, column } : undefined;
  }

  const folder = await mkdtemp(join(tmpdir(), 'roundscope-'));
  const generics = Object.entries(isTop ? project.parameters : {}).map(
    ([name, value]) => `-g${name}=${value}`,
  );

  async function ghdl(standard: string, entity: string, out: string): Promise<string> {
    const options = [`--std=${standard}`, '-fsynopsys', '-frelaxed', '--latches', `--out=${out}`];
    const args = [
      '--synth',
      ...options,
      ...generics,
      ...paths.map((_, at) => aliasOf(at)),
      '-e',
      entity,
    ];
    const limits = { cwd: folder, timeout: seconds * 1000, maxBuffer: 2 ** 27 };
    return (await promisify(execFile)('ghdl', args, limits)).stdout;
  }

  const convert = async (standard: string, entity: string): Promise<string> =>
    repaired(await ghdl(standard, entity, 'verilog'), () => ghdl(standard, entity, 'vhdl'));

  try {
    for (const [index, path] of paths.entries())
      await writeFile(join(folder, aliasOf(index)), withoutKeywords(project.files[path] ?? ''));
    const made = new Map<string, string>();
    for (const entity of entities) {
      // Older code uses words that VHDL-2008 reserves.
      const verilog = await convert('08', entity).catch((error) =>
        error.killed
          ? Promise.reject(error)
          : convert('93c', entity).catch(() => Promise.reject(error)),
      );
      made.set(`${entity}.ghdl.v`, verilog);
    }
    const others = Object.entries(project.files).filter(
      ([path]) => !isVhdl(path) && !(isTop && isVerilog(path)),
    );
    const files = Object.fromEntries([...others, ...made]);
    // GHDL writes the top last, in the letter case of its declaration.
    const top = [...made.values()][0]?.match(/(?<=^module )\w+/gm)?.at(-1);
    return {
      project: isTop ? { ...project, files, top, parameters: {} } : { ...project, files },
      problems: [],
      original(place) {
        const before = made.get(place.file)?.split('\n', place.line);
        return placeIn(before?.findLast((line) => aliasPlace.test(line)) ?? '') ?? place;
      },
    };
  } catch (error) {
    const { code, killed, stderr } = error as { code?: string; killed?: boolean; stderr?: string };
    if (code === 'ENOENT') {
      throw new InputError(
        `${paths[0]} is VHDL, which needs ghdl on the PATH. Install GHDL, or simulate the core and check its VCD.`,
      );
    }
    if (killed) throw new InputError(`GHDL was stopped after ${seconds} seconds.`);
    if (stderr === undefined) throw error;
    const lines = stderr
      .split('\n')
      .filter((line) => /^\S/.test(line) && !/:\s?(note|warning):/.test(line));
    const placed = lines.filter((line) => aliasPlace.test(line));
    const problems = (placed.length ? placed : [lines[0] ?? 'It failed.'])
      .slice(0, 10)
      .map((line): Problem => ({
        severity: 'error',
        message: `GHDL: ${line.replace(/^\S+: ?(error: )?/, '')}`,
        place: placeIn(line),
      }));
    return { ...unchanged, problems };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
