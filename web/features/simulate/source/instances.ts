// A design's tree of instances, with one pass of each generate loop picked.
import { group } from 'd3-array';
import { type Scope, type Site, siteOf, type SourceMap } from '../../../engine/sourceMap';
import { at } from '../../../lib/arrays';

/** The pass that is shown of each loop, by the loop's key. */
export type Picks = Record<string, number>;

export interface Loop {
  /** Its path without any indices, which stays the same whatever is picked. */
  key: string;
  /** Its path, up to the bracket of its own index. */
  path: string;
  name: string;
  passes: number[];
  pass: number;
}

export interface Instance {
  key: string;
  depth: number;
  site: Site;
  /** The loops round it, from the top of the design down. */
  loops: Loop[];
  /** Its own site and those of its blocks, each before those inside it. */
  blocks: { site: Site; loop?: Loop }[];
  inner: Instance[];
}

export const keyOf = (path: string): string => path.replace(/\[-?\d+\]/g, '');

/** The passes that a signal's name goes through. */
export const picksOf = (signal: string): Picks =>
  Object.fromEntries(
    [...signal.matchAll(/\[(-?\d+)\]\./g)].map((match) => [
      keyOf(signal.slice(0, match.index)),
      Number(match[1]),
    ]),
  );

/** `scopes` are all the passes of a loop, or else one scope. */
function picked(scopes: Scope[], outer: Site, picks: Picks): { site: Site; loop?: Loop } {
  const { name } = at(scopes, 0);
  const path = outer.prefix + name;
  const key = keyOf(path);
  const scope = scopes.find(({ pass }) => pass === picks[key]) ?? at(scopes, 0);
  const [{ pass }, passes] = [scope, scopes.flatMap((each) => each.pass ?? [])];
  const loop = pass === undefined ? undefined : { key, path, name, passes, pass };
  return { site: siteOf(scope, outer), loop };
}

/** All instances, each before those inside it. */
export function instancesOf(map: SourceMap, picks: Picks): Instance[] {
  const instances: Instance[] = [];

  function fill(instance: Instance, outer: Site, loopsRound: Loop[]): void {
    for (const scopes of group(outer.scope.inner, ({ name }) => name).values()) {
      const { site, loop } = picked(scopes, outer, picks);
      const loops = loop ? [...loopsRound, loop] : loopsRound;
      if (site.scope.module) {
        instance.inner.push(add(site, instance.depth + 1, loops));
      } else {
        instance.blocks.push({ site, loop });
        fill(instance, site, loops);
      }
    }
  }

  function add(site: Site, depth: number, loops: Loop[]): Instance {
    const instance = { key: keyOf(site.prefix), depth, site, loops, blocks: [{ site }], inner: [] };
    instances.push(instance);
    fill(instance, site, loops);
    return instance;
  }

  for (const root of map) add(siteOf(root), 0, []);
  return instances;
}

/** The innermost instance that a signal is in. */
export const homeOf = (instances: Instance[], signal: string): Instance | undefined =>
  instances.findLast(({ site }) => signal.startsWith(site.prefix));
