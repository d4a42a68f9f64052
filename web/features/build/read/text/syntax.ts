// As much of a module's structure as names, places and widths need.
import type { Token } from './tokens';

export interface Declaration {
  name: Token;
  /** The words before the name: `output reg [7:0]`. */
  type: Token[];
  /** The insides of the brackets after the name. */
  unpacked: Token[][];
  /** From its `=` on. */
  value: Token[];
  /** The comma, bracket or semicolon after it. */
  end?: Token;
}

export interface Parameter extends Declaration {
  isLocal: boolean;
}

export interface Assignment {
  left: Token[];
  right: Token[];
  isBlocking: boolean;
  /** Its `always`. A continuous assignment has none. */
  process?: Token;
  /** It is in an `initial` block, or is a variable's first value. */
  isInitial: boolean;
}

/** By name, or else by its position. `.*` has the name `*`. */
export interface Connection {
  name?: string;
  value: Token[];
}

export interface Instance {
  module: Token;
  name: Token;
  parameters: Connection[];
  pins: Connection[];
}

export interface Loop {
  keyword: Token;
  variable: string;
  /** The three parts of its head. */
  head: Token[][];
  body: Block;
}

/** The first branch that fits is built. Without a subject its labels are conditions. */
export interface Choice {
  subject?: Token[];
  /** That of an `else` or a `default` has no labels. */
  branches: { labels: Token[][]; body: Block }[];
}

/** A module, a package, a generate block, a named block of statements, or a function. */
export interface Block {
  name: string;
  label?: Token;
  tokens: Token[];
  parameters: Parameter[];
  signals: Declaration[];
  types: Declaration[];
  /** The variables that its `for` statements count with. */
  counters: string[];
  assignments: Assignment[];
  instances: Instance[];
  loops: Loop[];
  choices: Choice[];
  blocks: Block[];
  routines: Block[];
}

export interface Unit extends Block {
  /** Such as `module` or `package`. */
  keyword: Token;
  /** Missing if its head has no list of ports, or an empty one. */
  ports?: string[];
}

export const directionOf = ({ type }: Declaration): string | undefined =>
  type.find(({ text }) => /^(input|output|inout)$/.test(text))?.text;

/** The generate blocks and named blocks right inside it, whether they are built or not. */
export const blocksIn = ({ loops, choices, blocks }: Block): Block[] => [
  ...[...loops, ...choices.flatMap(({ branches }) => branches)].map(({ body }) => body),
  ...blocks,
];

export const instancesIn = (block: Block): Instance[] => [
  ...block.instances,
  ...blocksIn(block).flatMap(instancesIn),
];
