// The source maps of the catalogue, as public/maps/ holds them.
//
// A stored place is the number of a word in its file's code. Comments and layout cannot move that,
// just as they cannot make a core stale. The designs of one top module share a file, and in it
// every part that they have in common.
import type { Design } from '../designs/design';
import { type SourceFile, wordsOf } from '../designs/sources';
import { at } from '../lib/arrays';
import type { Place, Scope, SourceMap, Span, Use } from './sourceMap';

export type WordMap = SourceMap<number>;

/** Numbers but `values` and `pass` are indices of parts. */
type PackedScope = [
  outline: number,
  uses: number,
  inner: number[],
  values: number[],
  pass?: number,
];

/** What the passes of a loop and the instances of a module mostly share. */
interface Outline extends Omit<Scope<number>, 'constants' | 'uses' | 'inner' | 'pass'> {
  constants: string[];
}

export interface StoredMaps {
  designs: Record<string, { hash: string; roots: number[] }>;
  parts: (PackedScope | Outline | Use<number>[])[];
}

export const mapsPath = ({ top }: Pick<Design, 'top'>): string => `maps/${top}.json`;

export function packed(maps: { id: string; hash: string; map: WordMap }[]): StoredMaps {
  const stored: StoredMaps = { designs: {}, parts: [] };
  const indices = new Map<string, number>();
  function indexOf(part: StoredMaps['parts'][number]): number {
    const text = JSON.stringify(part);
    const index = indices.get(text) ?? stored.parts.push(part) - 1;
    indices.set(text, index);
    return index;
  }
  function pack(scope: Scope<number>): number {
    const { name, module, namedAt, span, leftOut, declarations, constants, pass } = scope;
    const outline = { name, module, namedAt, span, leftOut, declarations };
    const own: PackedScope = [
      indexOf({ ...outline, constants: Object.keys(constants) }),
      indexOf(scope.uses),
      scope.inner.map(pack),
      Object.values(constants),
    ];
    if (pass !== undefined) own.push(pass);
    return indexOf(own);
  }
  for (const { id, hash, map } of maps) stored.designs[id] = { hash, roots: map.map(pack) };
  return stored;
}

/** Empty for a design that is not there. */
export function unpacked({ designs, parts }: StoredMaps, id: string): WordMap {
  function unpack(index: number): Scope<number> {
    const [outline, uses, inner, values, pass] = at(parts, index) as PackedScope;
    const { constants, ...rest } = at(parts, outline) as Outline;
    return {
      ...{ ...rest, pass, uses: at(parts, uses) as Use<number>[], inner: inner.map(unpack) },
      constants: Object.fromEntries(constants.map((name, each) => [name, at(values, each)])),
    };
  }
  return designs[id]?.roots.map(unpack) ?? [];
}

/** Turns numbers of words into lines and columns of the files as they are now. */
export function located(map: WordMap, sources: SourceFile[]): SourceMap {
  const files = new Map(sources.map(({ path, text }) => [path, wordsOf(text)]));
  // Under the dev server, a file is ahead of its map until its core is rebuilt.
  const placeIn = (file: string, word: number): Place => {
    const { line = 0, column = 0 } = files.get(file)?.[word] ?? {};
    return { line, column };
  };

  function locate(scope: Scope<number>, outerFile: string): Scope {
    const file = scope.module?.file ?? outerFile;
    const place = (word: number): Place => placeIn(file, word);
    const span = ([first, last]: Span<number>): Span => [place(first), place(last)];
    const declarations = Object.entries(scope.declarations);
    return {
      ...scope,
      namedAt: scope.namedAt === undefined ? undefined : placeIn(outerFile, scope.namedAt),
      span: span(scope.span),
      leftOut: scope.leftOut.map(span),
      declarations: Object.fromEntries(declarations.map(([name, word]) => [name, place(word)])),
      uses: scope.uses.map((use) => ({ ...use, at: place(use.at) })),
      inner: scope.inner.map((inner) => locate(inner, file)),
    };
  }
  return map.map((root) => locate(root, ''));
}
