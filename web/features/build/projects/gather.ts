// Which of the files that a user offers make the project. The page and the command line share it.
import { group } from 'd3-array';
import { decodeText } from '../../../lib/decodeText';
import { InputError } from '../../../lib/errors';
import { baseName } from '../../../lib/paths';
import { count, inWords } from '../../../lib/text';
import type { Project } from '../project';
import { fromSaved, manifest, manifestName, parseAs, plainName } from './format';
import { limitEntries, limitSources } from './limits';
import type { Offered } from './offered';
import {
  commonFolder,
  folderOf,
  isHdl,
  isHidden,
  isMemory,
  isSkippedFolder,
  isZip,
  plainPath,
  stem,
} from './paths';
import { offeredInZip } from './zip';

export interface Gathered {
  project: Project;
  /** Before a path of the project, this gives the path that was offered. */
  root: string;
  /** What was left out or changed, in sentences. */
  notes: string[];
}

type Settings = Omit<Project, 'files'> & { files: string[] };

const mostNamed = 4;

const some = (names: string[]): string =>
  inWords(
    names.length > mostNamed + 1
      ? [...names.slice(0, mostNamed), `${(names.length - mostNamed).toLocaleString('en')} more`]
      : names,
  );

const textIn = async (file: Offered): Promise<string> =>
  decodeText(await file.bytes()).replace(/\r\n?/g, '\n');

/** The first folder on the way from `top` to a file that holds no sources of the user's. */
function skippedOnTheWay(path: string, top: string): string | undefined {
  const parts = path.startsWith(top) ? path.slice(top.length).split('/').slice(0, -1) : [];
  const at = parts.findIndex(isSkippedFolder);
  return at < 0 ? undefined : `${top}${parts.slice(0, at + 1).join('/')}/`;
}

/** The names of files in strings, as in `` `include "x.def" `` and `$readmemh("sbox.txt", rom)`. */
const namesIn = (text: string): string[] =>
  Array.from(text.matchAll(/"([^"\n]{1,260})"/g), ([, name = '']) => name.replace(/\\+/g, '/'));

/** Those of the outermost manifest, if there is just one. Its files are given by offered path. */
async function settingsIn(
  files: Offered[],
): Promise<{ root: string; settings: Settings } | undefined> {
  const manifests = files.filter(({ path }) => baseName(path) === manifestName);
  const root = commonFolder(manifests.map(({ path }) => path));
  const file = manifests.find(({ path }) => folderOf(path) === root);
  if (!file || files.some(({ path }) => isHdl(path) && !path.startsWith(root))) return undefined;
  limitSources([file]);
  const settings = parseAs(manifest, await textIn(file), manifestName);
  const listed = settings.files.map((path) => root + plainPath(path));
  return { root, settings: { ...settings, files: listed } };
}

/** Reads `first`, then whatever they name among `others` or beside themselves, and so on. */
async function readWithNamed(first: Offered[], others: Offered[]): Promise<Map<string, string>> {
  const byName = new Map<string, Offered[]>();
  for (const file of others) {
    const name = baseName(file.path).toLowerCase();
    if (!byName.get(name)?.push(file)) byName.set(name, [file]);
  }
  const taken = new Map(first.map((file) => [file.path, file]));
  const texts = new Map<string, string>();
  for (let next = first; next.length;) {
    limitSources([...taken.values()]);
    const read = await Promise.all(next.map(async (file) => ({ file, text: await textIn(file) })));
    next = [];
    for (const { file, text } of read.filter(({ text }) => !text.includes('\0'))) {
      texts.set(file.path, text);
      // A bench also names the dump that it writes, which may lie there from the last run.
      const reading = /`include|\$readmem/.test(text) ? namesIn(text) : [];
      for (const name of new Set(reading.filter((name) => !/\.(vcd|fst|log)$/i.test(name)))) {
        const key = baseName(name).toLowerCase();
        const found = byName.get(key) ?? [await file.beside?.(name)];
        byName.delete(key);
        for (const named of found) {
          if (!named || taken.has(named.path)) continue;
          taken.set(named.path, named);
          next.push(named);
        }
      }
    }
  }
  return texts;
}

/** A lone file gives its name, and otherwise the innermost folder whose name says something. */
function nameOf(paths: string[], root: string): string {
  const folders = root
    .split('/')
    .filter((name) => !/^(|rtl|src|hdl|verilog|sources?)$/i.test(name));
  const sources = paths.filter(isHdl);
  const folder = sources.length > 1 ? folders.at(-1)?.replace(/\.zip$/i, '') : undefined;
  return folder ?? stem(sources[0] ?? paths[0] ?? '');
}

/**
 * Keeps HDL, memory files, what those name and what a manifest lists. Throws an `InputError` past the
 * limits, before it reads what is too much, and if there is no HDL, unless `adding` to a project.
 */
export async function gather(given: Offered[], { adding = false } = {}): Promise<Gathered> {
  limitEntries(given.length);
  const all: Offered[] = [];
  for (const file of given) {
    const inside = file.picked && isZip(file.path) ? await offeredInZip(file) : [file];
    for (const each of inside) all.push(each);
    limitEntries(all.length);
  }
  all.sort((one, other) => one.path.localeCompare(other.path, 'en'));

  const visible = all.filter(
    ({ path, picked }) => picked || !(isHidden(baseName(path)) || /(^|\/)__MACOSX\//i.test(path)),
  );
  // The folder that the user chose may have any name.
  const top = commonFolder(visible.map(({ path }) => path));
  const skipped = new Set<string>();
  const usable = new Map<string, Offered>();
  const twice: string[] = [];
  const refused: Offered[] = [];
  for (const file of visible) {
    const unentered = file.path.endsWith('/') && !file.refusal ? file.path : undefined;
    const folder = unentered ?? (file.picked ? undefined : skippedOnTheWay(file.path, top));
    if (folder) skipped.add(folder);
    else if (file.refusal) refused.push(file);
    else if (!usable.has(file.path)) usable.set(file.path, file);
    else if (!file.picked) twice.push(file.path);
  }

  const saved = await settingsIn([...usable.values()]);
  const listed = new Set(saved?.settings.files);
  if (saved) usable.delete(saved.root + manifestName);
  for (const file of all) if (listed.has(file.path) && !file.refusal) usable.set(file.path, file);
  const isWanted = ({ path, picked }: Offered): boolean =>
    isHdl(path) || isMemory(path) || listed.has(path) || (adding && picked === true);
  const files = [...usable.values()];
  const texts = await readWithNamed(
    files.filter(isWanted),
    files.filter((file) => !isWanted(file)),
  );

  const paths = [...new Set([...listed, ...texts.keys()])].filter((path) => texts.has(path));
  const unread = files.filter(({ path }) => !texts.has(path));
  const note = (list: string[], sentence: (names: string) => string): string[] =>
    list.length
      ? [sentence(some(list.map((path) => (path.startsWith(top) ? path.slice(top.length) : path))))]
      : [];
  const pathsOf = (list: Offered[]): string[] => list.map(({ path }) => path);
  const others = pathsOf(unread.filter((file) => !isWanted(file)));
  const outputs = [...skipped].filter((path) => !isHidden(baseName(path.slice(0, -1))));
  const notes = [
    ...note(pathsOf(unread.filter(isWanted)), (names) => `Left out, as not text: ${names}.`),
    ...[...group(refused, ({ refusal }) => refusal)].flatMap(([refusal, list]) =>
      note(pathsOf(list), (names) => `Left out, as ${refusal}: ${names}.`),
    ),
    ...note(twice, (names) => `Left out, as a second file of the same name: ${names}.`),
    ...note(outputs, (names) => `Left out, as the output of tools: ${names}.`),
    ...note(
      others,
      (names) => `Left out ${count(others.length, 'file')} that no source uses: ${names}.`,
    ),
    ...note(
      [...listed].filter((path) => !usable.has(path)),
      (names) => `Listed in ${manifestName}, but missing: ${names}.`,
    ),
    ...note(
      paths.filter((path) => texts.get(path)?.includes('\ufffd')),
      (names) =>
        `Letters that are not UTF-8 show as \ufffd in ${names}. In comments they do no harm.`,
    ),
  ];
  if (!(adding || saved ? paths.length : paths.some(isHdl))) {
    throw new InputError(['There is no Verilog file (.v or .sv) in that.', ...notes].join(' '));
  }

  const root = commonFolder(saved ? [saved.root, ...paths] : paths);
  const settings = saved?.settings ?? { name: nameOf(paths, root), parameters: {}, defines: {} };
  const project = fromSaved({
    ...settings,
    name: plainName(settings.name),
    files: Object.fromEntries(
      paths.map((path) => [path.slice(root.length), texts.get(path) ?? '']),
    ),
  });
  return { project, root, notes };
}
