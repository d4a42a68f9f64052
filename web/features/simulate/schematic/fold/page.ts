// Sketches one page, as finely as its size allows.
import type { Role } from '../../../../ui/roles';
import type { Figure, Instance, Page, Sketch } from '../sketch';
import { type Block, Blocks } from './blocks';
import { isFixed, stores } from './cells';
import {
  isNarrow,
  mergeChains,
  mergeClouds,
  mergeEquals,
  mergeFamilies,
  restoreConstants,
} from './merging';
import type { Netlist } from './netlist';
import { Probes } from './probes';
import { Scope } from './scope';
import { outletOf, Wiring } from './wiring';

/** The most figures on a page, and the most wires. More could not be read, and take long to lay out. */
export const mostFigures = 120;
const mostLinks = 240;
const mostAside = 24;

const isLogic = ({ kind }: Block): boolean => ['gate', 'box', 'mux', 'cloud'].includes(kind);
const isSmallFry = (block: Block): boolean =>
  isLogic(block) && isNarrow(block) && !block.kin?.startsWith('table');

interface Grain {
  merge: (blocks: Block[]) => Block[];
  /** It is taken if it leaves no more figures than this. */
  most: number;
  note?: string;
}

const stored: Block['kind'][] = ['module', 'register', 'memory'];
const loosened = (blocks: Block[]): Block[] =>
  blocks.map((block) => ({ ...block, loose: block.kind !== 'mux' }));
const clouds = 'This module is large, so its logic is drawn as clouds.';

const grains: Grain[] = [
  { merge: (blocks) => blocks, most: 56 },
  { merge: (blocks) => mergeClouds(blocks, isSmallFry, 6), most: 90 },
  { merge: (blocks) => loosened(mergeClouds(blocks, isLogic, 2)), most: 60, note: clouds },
  {
    merge: (blocks) => loosened(mergeClouds(mergeFamilies(blocks, stored, 3), isLogic, 1)),
    most: mostFigures,
    note: clouds,
  },
];

function wired(
  scope: Scope,
  blocks: Block[],
): Pick<Sketch, 'figures' | 'links' | 'note'> & { probes: Probes } {
  for (const { merge, most, note } of grains) {
    const merged = merge(blocks);
    if (merged.length > most) continue;
    const probes = new Probes(scope.netlist);
    const { figures, links } = new Wiring(scope, probes, merged);
    if (figures.length <= most && links.length <= mostLinks)
      return { figures, links, probes, note };
  }
  const probes = new Probes(scope.netlist);
  const parts = mergeFamilies(blocks, stored, 3).filter(({ kind }) => stored.includes(kind));
  const shown = parts.slice(0, mostFigures).map((block) => ({ ...block, inputs: [] }));
  const note = `This module is too large for wires. Here are ${shown.length} of its ${parts.length} registers and instances.`;
  return { figures: new Wiring(scope, probes, shown).figures, links: [], probes, note };
}

/** The control inputs, registers and outputs of a scope, and its instances that hold nothing else. */
function asideOf(scope: Scope, probes: Probes): Figure[] {
  const { cells, hierarchy, roleOf, used, drivers } = scope.netlist;
  const kinds = ['input', 'register', 'output'] as const;
  const signals = kinds.flatMap((kind) =>
    scope.names
      .filter(
        ({ port, register, nets }) =>
          kind ===
          (register &&
          nets.some((net) => {
            const cell = drivers.get(net);
            return cell && stores(cell);
          })
            ? 'register'
            : port),
      )
      .filter(
        ({ nets }) =>
          roleOf(nets) === 'control' && nets.some((net) => !isFixed(net) && used.has(net)),
      )
      .map(({ name, nets, signal }): Figure => {
        const outlets = [{ ...outletOf(scope, probes, nets), signal }];
        return { kind, role: 'control', title: name, inlets: [], outlets };
      }),
  );
  const onlyControl = new Map<string, boolean>();
  for (const cell of cells) {
    const holder = scope.holderOf(cell);
    if (holder === undefined || holder === scope.path || onlyControl.get(holder) === false)
      continue;
    onlyControl.set(holder, roleOf(cell.outputs.flat()) === 'control');
  }
  const modules = [...onlyControl]
    .filter(([, only]) => only)
    .map(([path]): Figure => {
      const { name, module } = hierarchy.instances.get(path) as Instance;
      return {
        kind: 'module',
        role: 'control',
        title: `${name}\n${module}`,
        inlets: [],
        outlets: [],
        opens: path,
      };
    });
  return [...modules.slice(0, mostAside / 4), ...signals].slice(0, mostAside);
}

function trailOf({ hierarchy, cells }: Netlist, scope: string): Sketch['trail'] {
  const alive = new Set(
    [...new Set(cells.map((cell) => cell.scope))].flatMap((path) => hierarchy.trailTo(path)),
  );
  const all = [...hierarchy.instances.values()].filter(({ path }) => path && alive.has(path));
  return hierarchy.trailTo(scope).map((path) => {
    const instance = hierarchy.instances.get(path) as Instance;
    const peers = all.filter(
      (other) =>
        path &&
        other.module === instance.module &&
        hierarchy.scopeOf(other.path) === hierarchy.scopeOf(path),
    );
    return {
      instance,
      peers: peers.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true })),
    };
  });
}

export function sketchOf(netlist: Netlist, wanted: Page): Sketch {
  const scope = new Scope(
    netlist,
    netlist.hierarchy.instances.has(wanted.scope) ? wanted.scope : '',
  );
  const blocksOf = (control: boolean): Block[] =>
    new Blocks(scope, (role: Role) => (role === 'control') === control).all;
  const [dataPath, controlLogic] = [blocksOf(false), blocksOf(true)];
  const control = !dataPath.length || (Boolean(wanted.control) && controlLogic.length > 0);
  const chained = mergeChains(restoreConstants(control ? controlLogic : dataPath, scope), scope);
  const { probes, ...drawn } = wired(
    scope,
    mergeFamilies(mergeEquals(chained, scope), ['module'], 6),
  );
  return {
    page: { scope: scope.path, control },
    trail: trailOf(netlist, scope.path),
    twoSided: dataPath.length > 0 && controlLogic.some(({ kind }) => kind !== 'output'),
    ...drawn,
    aside: control ? [] : asideOf(scope, probes),
    steps: probes.steps,
  };
}
