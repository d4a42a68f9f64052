import type { Moment } from '../../engine/runs/moment';
import type { SignalTable } from '../../engine/signals';
import type { Role } from '../roles';
import type { Box, Point, Side, TextSize } from './geometry';

/** A bit of a word of the cipher's state. */
export interface StateBit {
  word: string;
  bit: number;
}

/** A moment, with the bit that the user has chosen to follow. */
export type Shown = Moment & { traced?: StateBit };

export type Live<T> = (moment: Shown) => T;

/** A signal of the RTL, or some of its bits. */
export type Bound = string | { signal: string; offset: number; bits: number };

export interface Text {
  /** The room that it takes at its longest. */
  box: Box;
  content: string | Live<string>;
  /** The data or key whose value it ends with. */
  signal?: string;
  /** A constant or a count, which a room that guesses needs even if the rest of its part is hidden. */
  given?: boolean;
  size: TextSize;
  align: 'start' | 'middle' | 'end';
  /** The last two need `views/fragments/tones.css`. */
  tone: 'ink' | 'muted' | Role | 'flaw' | 'teaching';
}

export type Operation = 'xor' | 'and' | 'or' | 'add' | 'not';

export interface Cell {
  text: string;
  one?: boolean;
  marked?: boolean;
}

export type Shape =
  | { kind: 'register' | 'box' | 'port' | 'tag' | 'joint' | 'note' | 'group' | 'state' }
  | { kind: 'join' | 'cloud' }
  | { kind: 'module'; path: string }
  | {
      kind: 'table';
      rows: number;
      columns: number;
      cells: Live<Cell[]>;
      numbers?: string[];
      fontSize?: number;
      /** Clicking a cell then traces this bit. */
      bitAt?: (row: number, column: number, moment: Shown) => StateBit;
    }
  | { kind: 'permutation'; facing: 'right' | 'bottom'; targets: number[]; lit?: Live<boolean[]> }
  | { kind: 'gate'; operation: Operation }
  | { kind: 'mux'; facing: Side; inputs: Point[]; select: Live<number> }
  | { kind: 'cells'; bits: number; value: Live<bigint>; marked?: Live<number[]> }
  | { kind: 'unit'; unit: number };

export interface Part {
  shape: Shape;
  box: Box;
  role: Role;
  texts: Text[];
  /** Clicking the part selects this signal. */
  signal?: string;
  /** Shown when it is pointed at, in place of the signal's name. */
  hint?: string;
  /**
   * Set on parts where paths end, such as registers: whether it takes its input in this cycle.
   * Other parts are in use when something in use reads them.
   */
  takes?: Live<boolean>;
  /** For a part that values pass through untouched in other cycles: whether it acts in this one. */
  acts?: Live<boolean>;
  /** Whether a room that guesses may see its value, where the wiring would mislead. */
  given?: boolean;
  /** Tags of one name are connected without a wire. */
  tag?: string;
}

export interface Pin extends Point {
  part: Part;
  side?: Side;
  /** Of a mux. */
  input?: number;
}

export interface Wire {
  from: Pin;
  to: Pin;
  path: Point[];
  role: Role;
  signal?: string;
  /** Carries more than one bit. */
  bus: boolean;
  /** Narrows when the wire counts as in use. */
  when?: Live<boolean>;
  label?: Text;
}

export interface Diagram {
  title: string;
  /** Those that its parts and wires may name. */
  signals: SignalTable;
  bounds: Box;
  parts: Part[];
  wires: Wire[];
  junctions: (Point & { wires: Wire[] })[];
}
