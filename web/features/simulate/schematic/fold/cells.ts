// Yosys's cells, as much of them as a schematic needs.
import { group } from 'd3-array';
import type { Net, YosysCell, YosysModule } from '../../../../netlist/yosys';
import type { Instance } from '../sketch';

export interface Pin {
  name: string;
  nets: Net[];
  /** It selects, enables or resets, so its value does not flow through. */
  steers?: boolean;
}

export interface Cell {
  /** Yosys's without the $, or else `register`, `memory` or `table`. */
  type: string;
  /** The path of its instance. */
  scope: string;
  inputs: Pin[];
  outputs: Net[][];
  /** Of a memory or a table. */
  name?: string;
  /** Of a memory: its words and their width. */
  size?: [number, number];
  /** Cells that share this do the same to different bits. */
  kin: string;
  /** Cells that share this and their inputs give the same output. */
  job: string;
  /** Its enable is active when low. */
  enabledLow?: boolean;
}

/** A wire with a name in the source. */
export interface Named {
  signal: string;
  /** Within its instance. */
  name: string;
  scope: string;
  nets: Net[];
  port?: string;
  register: boolean;
}

export const isFixed = (net: Net): net is string => typeof net === 'string';
export const isMux = ({ type }: Cell): boolean => type === 'mux' || type === 'pmux';
export const stores = ({ type }: Cell): boolean => type === 'register' || type === 'memory';
export const pinOf = ({ inputs }: Cell, pin: string): Net[] =>
  inputs.find(({ name }) => name === pin)?.nets ?? [];

/** What a mux passes on: its default, and then a word for each bit of its select. */
export function casesOf(mux: Cell): Net[][] {
  const [otherwise, cases] = [pinOf(mux, 'A'), pinOf(mux, 'B')];
  const width = otherwise.length;
  return [otherwise, ...pinOf(mux, 'S').map((_, n) => cases.slice(n * width, (n + 1) * width))];
}

export class Hierarchy {
  readonly instances = new Map<string, Instance>();

  constructor(module: YosysModule, top: string) {
    const marks = Object.entries(module.cells).filter(([, { type }]) => type === '$scopeinfo');
    this.instances.set('', { path: '', name: top, module: top });
    for (const [path, { attributes }] of marks) {
      // Each front end adds the parameters or the path to a module's name in its own way.
      const name = /^(?:\$paramod[^\\]*\\)?([^$\\]+)/.exec(attributes?.module ?? '')?.[1];
      this.instances.set(path, { path, name: path, module: name ?? 'module' });
    }
    for (const instance of this.instances.values()) {
      if (instance.path) instance.name = localName(instance.path, this.scopeOf(instance.path));
    }
  }

  /** The instance that holds a wire, a cell or an instance. */
  scopeOf(name: string): string {
    for (let dot = name.lastIndexOf('.'); dot > 0; dot = name.lastIndexOf('.', dot - 1)) {
      if (this.instances.has(name.slice(0, dot))) return name.slice(0, dot);
    }
    return '';
  }

  /** From the top, which is '', down to `scope`. */
  trailTo(scope: string): string[] {
    return scope ? [...this.trailTo(this.scopeOf(scope)), scope] : [''];
  }
}

export const localName = (path: string, scope: string): string =>
  scope ? path.slice(scope.length + 1) : path;

/** The same for all that one loop makes, or that are numbered by hand. */
export const familyName = (name: string): string => name.replace(/\d+/g, '*');

const pinsOf = ({ connections }: YosysCell, names: string[], steering: string[]): Pin[] =>
  names.map((name) => ({ name, nets: connections[name] ?? [], steers: steering.includes(name) }));

/** One cell for a memory with all its ports. One that nothing writes is a table at each read port. */
function memoryCells(module: YosysModule, hierarchy: Hierarchy): Cell[] {
  const ports = Object.values(module.cells).filter(({ type }) => type.startsWith('$mem'));
  return [...group(ports, ({ parameters }) => parameters.MEMID ?? '')].flatMap(([id, all]) => {
    const [reads = [], writes = [], contents = []] = ['$memrd', '$memwr', '$meminit'].map((kind) =>
      all.filter(({ type }) => type.startsWith(kind)),
    );
    const path = plainPath(id);
    const scope = hierarchy.scopeOf(path);
    const { size = 0, width = 0 } = module.memories?.[id.replace(/^\\/, '')] ?? {};
    const data = ({ connections }: YosysCell): Net[] => connections.DATA ?? [];
    const shared = {
      scope,
      name: path.includes('$') ? undefined : localName(path, scope),
      size: [size, width] as [number, number],
      kin: `table ${contents.map(data).join()}`,
      job: id,
    };
    if (!writes.length) {
      return reads.map((read): Cell => {
        return {
          ...shared,
          type: 'table',
          inputs: pinsOf(read, ['ADDR'], []),
          outputs: [data(read)],
        };
      });
    }
    const inputs = [
      ...writes.flatMap((write) => pinsOf(write, ['DATA', 'ADDR', 'EN'], ['ADDR', 'EN'])),
      ...reads.map(({ connections }) => ({
        name: 'READ',
        nets: connections.ADDR ?? [],
        steers: true,
      })),
    ];
    return { ...shared, type: 'memory', inputs, outputs: reads.map(data) };
  });
}

/** `flatten` puts the instance's path before the name of each cell. */
const plainPath = (name: string): string => name.replace(/\$flatten|\\/g, '');

export function cellsOf(module: YosysModule, hierarchy: Hierarchy): Cell[] {
  const cells = Object.entries(module.cells).flatMap(([name, cell]): Cell[] => {
    const { Y, Q, ...others } = cell.connections;
    const output = Y ?? Q;
    if (!output) return [];
    const pins = Object.keys(others).filter((pin) => pin !== 'CLK');
    const steering = Q ? pins.filter((pin) => pin !== 'D') : ['S'];
    return [
      {
        type: Q ? 'register' : cell.type.slice(1),
        scope: hierarchy.scopeOf(plainPath(name)),
        inputs: pinsOf(cell, pins, steering),
        outputs: [output],
        kin: `${cell.type} ${cell.attributes?.src ?? name}`,
        job: cell.type + JSON.stringify(cell.parameters),
        enabledLow: cell.parameters.EN_POLARITY?.includes('1') === false,
      },
    ];
  });
  return [...cells, ...memoryCells(module, hierarchy)];
}
