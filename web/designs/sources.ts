// Finds a design's files, for the build, the page and the command line alike.
import type { Design } from './design';

/**
 * What is defined when the site's cores are built. SYNTHESIS leaves out the checks of the ports'
 * rules, since the Lab's faults must not stop a run. The harness fills the ROMs itself.
 */
export const macrosOf = {
  bulk: ['SYNTHESIS', 'ROMS_PRELOADED'],
  trace: ['SYNTHESIS', 'ROMS_PRELOADED', 'TEACH'],
};

const comments = /\/\/.*|\/\*(?!\s*verilator)[\s\S]*?\*\//g;

/** Comments and layout do not change what is built, except those that instruct Verilator. */
export const withoutComments = (source: string): string =>
  source.replace(comments, ' ').replace(/\s+/g, ' ').trim();

export interface CodeWord {
  text: string;
  /** Both count from 1. */
  line: number;
  column: number;
  /** Whether a backquote comes before it. */
  isDirective: boolean;
}

/** The names, keywords and numbers that `withoutComments` keeps, and where they stand. */
export const wordsOf = (source: string): CodeWord[] =>
  source
    .replace(comments, (comment) => comment.replace(/[^\n]/g, ' '))
    .split('\n')
    .flatMap((code, line) =>
      [...code.matchAll(/\w+/g)].map(({ 0: text, index }) => ({
        ...{ text, line: line + 1, column: index + 1 },
        isDirective: code[index - 1] === '`',
      })),
    );

export interface SourceFile {
  /** Of the module or package, and so of the file. */
  name: string;
  path: string;
  text: string;
  /** Without comments. */
  code: string;
}

const nameOf = (path: string): string => path.replace(/^.*[/\\]|\.sv$/g, '');

export const sourceFile = (path: string, text: string): SourceFile => ({
  ...{ name: nameOf(path), path, text },
  code: withoutComments(text),
});

/** The files of a design, each after those it uses. A file is named after its module or package. */
export function findSources(
  design: Design,
  paths: string[],
  read: (path: string) => string,
): SourceFile[] {
  const unread = new Map(paths.map((path) => [nameOf(path), path]));
  const ordered: SourceFile[] = [];

  function visit(name: string): void {
    const path = unread.get(name);
    if (!path) return;
    unread.delete(name);
    const source = sourceFile(path, read(path));
    new Set(source.code.match(/\w+/g)).forEach(visit);
    ordered.push(source);
  }

  visit(design.top);
  if (!ordered.length)
    throw new Error(`The source of ${design.id} is missing: there is no ${design.top}.sv.`);
  return ordered;
}

/** Resolves each file's conditional code, and keeps the files that the top then still uses. */
export function resolved(sources: SourceFile[], resolve: (code: string) => string): SourceFile[] {
  const used = new Set([sources.at(-1)?.name]);
  const kept: SourceFile[] = [];
  for (const source of sources.toReversed()) {
    if (!used.has(source.name)) continue;
    const code = resolve(source.code);
    code.match(/\w+/g)?.forEach((word) => used.add(word));
    kept.unshift({ ...source, code });
  }
  return kept;
}

/** Leaves out the files that only the viewer's probes need. A simulator would take them for tops. */
export const withoutTeaching = (sources: SourceFile[]): SourceFile[] =>
  resolved(sources, (code) => code.replace(/`ifdef TEACH.*?`endif/g, ''));
