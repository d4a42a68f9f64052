import type { Design } from '../../web/designs/design';
import type { Bench } from '../../web/synthesis/recipes/bench';
import type { Figures, TaskId } from '../../web/synthesis/schemas';

/** A scratch folder that holds the files of one run. */
export interface Workbench extends Bench {
  /** Runs one step under the time limit, and gives its output. */
  run: (program: string, ...args: string[]) => Promise<string>;
  list: () => Promise<string[]>;
}

export interface Flow<F extends TaskId> {
  /** The macros that are defined while the RTL is read, beside SYNTHESIS and YOSYS. */
  defines?: string[];
  /** Scripts and cell descriptions, by file name. They are hashed, so making them needs no tool. */
  files: (design: Design, rtl: string) => Record<string, string>;
  /** Whatever else decides the figures. It is hashed too. */
  settings?: unknown;
  /** Gets ready what the flow needs beside Yosys, and gives its names and versions. */
  prepare?: () => Promise<string>;
  measure: (bench: Workbench, design: Design) => Promise<Figures<F>>;
  /** The main figures, for the line of progress. */
  summary: (figures: Figures<F>) => string;
  /** Whether the figures show that something is wrong, which fails the command. */
  faulty?: (figures: Figures<F>) => boolean;
}

/** Whether a step ended at the time limit. */
export const ranOutOfTime = ({ cause }: Error): boolean =>
  Boolean((cause as { killed?: boolean } | undefined)?.killed);
