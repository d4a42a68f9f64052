// Sketches one page, as finely as its size allows.

import { naturalOrder } from '../../../../lib/naturalOrder';
import type { Figure, Instance, Page, Sketch } from '../sketch';
import type { Block } from './block';
import { Blocks } from './blocks';
import { isFixed, stores } from './cells';
import { foldShifts, mergeChains, restoreConstants } from './idioms';
import { isNarrow, mergeClouds, mergeEquals, mergeFamilies } from './merging';
import type { Netlist } from './netlist';
import { Probes } from './probes';
import { Scope } from './scope';
import { outletOf, Wiring } from './wiring';

/** The most figures on a page, which may have half as many more wires. More could not be read, and take long to lay out. */
export const mostFigures = 120;
const mostAside = 24;

const isLogic = ({ kind }: Block): boolean => ['gate', 'box', 'mux', 'cloud'].includes(kind);
const isSmallFry = (block: Block): boolean =>
  isLogic(block) && isNarrow(block) && !block.kin?.startsWith('table');

const isGate = (block: Block): boolean => block.kind === 'gate' || isSmallFry(block);

interface Grain {
  merge: (blocks: Block[]) => Block[];
  joinsRegisters?: boolean;
  /** It is taken if it leaves no more figures than this. */
  most: number;
}

const stored: Block['kind'][] = ['module', 'register', 'memory'];
const loosened = (blocks: Block[]): Block[] =>
  blocks.map((block) => ({ ...block, loose: block.kind !== 'mux' }));
const clouds = 'This module is large, so some of its logic is drawn as clouds.';
const readable = 42;

/** From fine to coarse. */
const grains: Grain[] = [
  { merge: (blocks) => blocks, most: readable },
  { merge: (blocks) => mergeFamilies(blocks, stored, 6), most: readable },
  { merge: (blocks) => mergeClouds(blocks, isSmallFry, 3), most: readable / 2 },
  { merge: (blocks) => mergeClouds(blocks, isSmallFry, 3), joinsRegisters: true, most: readable },
  { merge: (blocks) => mergeClouds(blocks, isGate, 4), joinsRegisters: true, most: readable + 12 },
  { merge: (blocks) => loosened(mergeClouds(blocks, isLogic, 2)), most: mostFigures / 2 },
  {
    merge: (blocks) => loosened(mergeClouds(mergeFamilies(blocks, stored, 3), isLogic, 1)),
    most: mostFigures,
  },
];

function folded(scope: Scope, blocks: Block[]): Block[] {
  const chained = mergeChains(restoreConstants(blocks, scope), scope);
  return foldShifts(mergeFamilies(mergeEquals(chained, scope), ['module'], 6));
}

function wired(
  scope: Scope,
  control: boolean,
  plain: Block[],
): Pick<Sketch, 'figures' | 'links' | 'note'> & { probes: Probes } {
  const blocks = folded(scope, plain);
  let joined: Block[] | undefined;
  for (const { merge, most, joinsRegisters } of grains) {
    const merged = merge(
      joinsRegisters ? (joined ??= folded(scope, new Blocks(scope, control, true).all)) : blocks,
    );
    if (merged.length > most) continue;
    const probes = new Probes(scope.netlist);
    const { figures, links } = new Wiring(scope, probes, merged);
    const size = figures.filter(({ kind }) => kind !== 'constant').length;
    if (size > most || links.length > 1.5 * most) continue;
    return {
      figures,
      links,
      probes,
      note: merged.some(({ kind }) => kind === 'cloud') ? clouds : undefined,
    };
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
      peers: peers.sort((a, b) => naturalOrder(a.name, b.name)),
    };
  });
}

export function sketchOf(netlist: Netlist, wanted: Page): Sketch {
  const scope = new Scope(
    netlist,
    netlist.hierarchy.instances.has(wanted.scope) ? wanted.scope : '',
  );
  const [dataPath, controlLogic] = [new Blocks(scope, false).all, new Blocks(scope, true).all];
  const control = !dataPath.length || (Boolean(wanted.control) && controlLogic.length > 0);
  const { probes, ...drawn } = wired(scope, control, control ? controlLogic : dataPath);
  return {
    page: { scope: scope.path, control },
    trail: trailOf(netlist, scope.path),
    twoSided: dataPath.length > 0 && controlLogic.some(({ kind }) => kind !== 'output'),
    ...drawn,
    aside: control ? [] : asideOf(scope, probes),
    steps: probes.steps,
  };
}
