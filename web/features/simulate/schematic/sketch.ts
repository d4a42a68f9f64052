// One page of a schematic before it is laid out. Plain data, which the worker posts.
import type { Bits, Literal } from '../../../netlist/graph';
import type { Operation } from '../../../ui/diagrams/model';
import type { Role } from '../../../ui/roles';

export interface Page {
  /** The path of an instance, or '' for the top. */
  scope: string;
  /** Its control logic in place of its data path. */
  control?: boolean;
}

/** A bit of a simulated signal, a gate on earlier steps, or Verilog's x. Step n is literal 2n + 2. */
export type Step = { signal: string; bit: number } | { xor: boolean; a: Literal; b: Literal } | 'x';

/** A whole signal, or else literals of the sketch's steps. */
export type Value = string | Bits;

export interface Outlet {
  name?: string;
  value?: Value;
  /** What a click selects. */
  signal?: string;
  role: Role;
  bits: number;
}

/** An `input` or `output` is a port, and a `tag` stands for a signal whose logic is on another page. */
export type Kind =
  | 'input'
  | 'output'
  | 'tag'
  | 'constant'
  | 'register'
  | 'memory'
  | 'mux'
  | 'gate'
  | 'box'
  | 'wiring'
  | 'join'
  | 'cloud'
  | 'module';

export interface Figure {
  kind: Kind;
  role: Role;
  title: string;
  /** Shown when it is pointed at. */
  hint?: string;
  operation?: Operation;
  /** The names of its input pins, most of which have none. */
  inlets: string[];
  /** Whether its inputs must keep their order from top to bottom. */
  ordered?: boolean;
  outlets: Outlet[];
  /** Of a mux: for each input, whether it is selected. */
  choices?: Bits;
  /** Of a part that stores: whether it takes its input. */
  takes?: Literal;
  /** Of a module: the path of its instance. */
  opens?: string;
}

export interface Link {
  from: number;
  outlet: number;
  to: number;
  inlet: number;
}

export interface Instance {
  path: string;
  /** Within the instance that holds it. */
  name: string;
  module: string;
}

export interface Sketch {
  page: Page;
  /** The instances from the top down to this one, each with those that share its box. */
  trail: { instance: Instance; peers: Instance[] }[];
  /** Whether the scope has both a data path and control. */
  twoSided: boolean;
  figures: Figure[];
  links: Link[];
  /** The control of a data path, which is shown without wires. */
  aside: Figure[];
  steps: Step[];
  /** Says what a coarse picture leaves out. */
  note?: string;
}
