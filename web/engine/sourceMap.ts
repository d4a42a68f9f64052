// Where a design's signals are in its source, as a tool found them. It is plain data, and knows no
// engine. A front end fills in what it can: any list or record here may be empty.

/** Both count from 1. */
export interface Place {
  line: number;
  column: number;
}

/** The starts of the first and the last word. */
export type Span<At = Place> = [first: At, last: At];

/** A mention of a signal that says more than its name does. */
export interface Use<At = Place> {
  /** Its name or, if `.*` connects it, the instance's. */
  at: At;
  /** As its scope would write it, with indices worked out: `x_q`, `g_stage[6].x_next`, `rom[0]`. */
  signal: string;
  /** If `signal` is a memory: the signal that picks its word. */
  address?: string;
  drives?: boolean;
}

/** An instance of a module, a package, or a block or function in one. */
export interface Scope<At = Place> {
  /** Its step in the paths of signals. That of the top is empty. */
  name: string;
  /** Each pass of a generate loop is a scope, such as `g_stage[3]`. */
  pass?: number;
  /** A block has none: it lies in the module round it. */
  module?: { name: string; file: string };
  /** In the scope round it: the name of the module that is instantiated, or of the loop. */
  namedAt?: At;
  span: Span<At>;
  /** Generate branches, and code under `ifdef`, that are not built here. */
  leftOut: Span<At>[];
  /** The values of parameters and genvars. */
  constants: Record<string, number>;
  declarations: Record<string, At>;
  uses: Use<At>[];
  inner: Scope<At>[];
}

/** The top module, and then the packages. */
export type SourceMap<At = Place> = Scope<At>[];

/** A scope, with its way down from the top. */
export interface Site {
  scope: Scope;
  /** What the names of its signals start with. */
  prefix: string;
  file: string;
  outer?: Site;
}

const stepOf = ({ name, pass }: Scope): string => (pass === undefined ? name : `${name}[${pass}]`);

export function siteOf(scope: Scope, outer?: Site): Site {
  const own = scope.name && stepOf(scope) + (outer ? '.' : '::');
  const file = scope.module?.file ?? outer?.file ?? '';
  return { scope, prefix: (outer?.prefix ?? '') + own, file, outer };
}

/** The site and all below it, each before those inside it. */
const sitesIn = (site: Site): Site[] => [
  site,
  ...site.scope.inner.flatMap((inner) => sitesIn(siteOf(inner, site))),
];

/** The nearest site in the same module that declares a name, or the first step of a path. */
export function declaring(site: Site, path: string): Site | undefined {
  const { declarations, constants, inner, module } = site.scope;
  const [first = ''] = path.split(/[.[]/);
  const has = (names: object): boolean => Object.hasOwn(names, first);
  if (has(declarations) || has(constants) || inner.some(({ name }) => name === first)) return site;
  return module ? undefined : site.outer && declaring(site.outer, path);
}

/** The full name of what a site calls `name`. */
export function pathOf(site: Site, name: string): string | undefined {
  const home = declaring(site, name);
  return home && home.prefix + name;
}

export type FilePlace = Place & { file: string };

export interface SignalPlaces {
  declared?: FilePlace;
  /** Assignments to it or to a part of it, and the pins of instances that put it out. */
  driven: FilePlace[];
}

/** A word of a memory has the places of the memory. */
export function placesOf(map: SourceMap, signal: string): SignalPlaces {
  const paths = [signal, signal.replace(/\[\d+\]$/, '')];
  let declared: FilePlace | undefined;
  // The passes of a loop drive a signal from the same place.
  const driven = new Map<string, FilePlace>();
  for (const site of map.flatMap((root) => sitesIn(siteOf(root)))) {
    const { scope, prefix, file } = site;
    for (const [name, at] of Object.entries(scope.declarations)) {
      if (paths.includes(prefix + name)) declared = { file, ...at };
    }
    for (const { signal: name, at, drives } of scope.uses) {
      if (!drives || !paths.includes(pathOf(site, name) ?? '')) continue;
      driven.set([file, at.line, at.column].join(), { file, ...at });
    }
  }
  return { declared, driven: [...driven.values()] };
}
