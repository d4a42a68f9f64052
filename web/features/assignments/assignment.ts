// An assignment, as read from its Markdown file. It is plain data, so it can be posted to a worker.
import type { Waves } from './waves';

/** Each is a most, but for the clock, which is a least. */
export interface Goals {
  /** From one block to the next, in a stream under one key. */
  cycles?: number;
  latency?: number;
  ge?: number;
  luts?: number;
  /** In IHP's 130 nm cells, as the clock is. */
  areaUm2?: number;
  /** In MHz. */
  clock?: number;
}

export type GoalName = keyof Goals;

interface Common {
  title: string;
  goals: Goals;
}

/** A module without a clock, which must equal a reference for all inputs. */
export interface LogicCheck extends Common {
  kind: 'logic';
  top: string;
  reference:
    /** A part of a cipher, such as `round`. `ports` gives the port for each of its words. */
    | { cipher: string; part: string; ports: Record<string, string> }
    /** A teacher's own module, with the same name and ports. */
    | { verilog: string };
}

/** A whole cipher, which gets the workbench's verdict. */
export interface CoreCheck extends Common {
  kind: 'core';
  cipher: string;
  /** Without these two, any top and any ports will do that the workbench can drive. */
  top?: string;
  protocol?: string;
  directions: ('encrypt' | 'decrypt')[];
}

export type Check = LogicCheck | CoreCheck;

export interface Assignment {
  id: string;
  title: string;
  summary: string;
  /** Markdown, as the hints are. */
  task: string;
  hints: string[];
  /** What the ports must do. */
  timing: (Waves & { title?: string })[];
  /** Text by path. */
  starter: Record<string, string>;
  checks: Check[];
  /** How the goals were set, in a sentence. */
  margin?: string;
  /** Right cores are ranked by throughput per area. It then has one check, of a core. */
  isContest: boolean;
  /** The file's text. */
  source: string;
}
