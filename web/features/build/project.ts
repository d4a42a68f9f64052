/** Which assignment a project is work on. Building and grading take no notice of it. */
export interface WorkOn {
  id: string;
  /** A teacher's own assignment, so that a reload needs nothing. `from` is its link, if it had one. */
  file?: { name: string; text: string; from?: string };
  /** What the checks last found. It holds only for the task and the code that have this digest. */
  reached?: { standing: 'right' | 'complete'; digest: string };
}

/** All that a user gives the workbench. What is left out is worked out. */
export interface Project {
  name: string;
  /** Text by path, with `/` between folders. */
  files: Record<string, string>;
  top?: string;
  /** Values as they would stand in Verilog. */
  parameters: Record<string, string>;
  defines: Record<string, string>;
  /** As in design ids: `simon64_128`. */
  cipher?: string;
  /** How to drive the core, in the language of `protocol/`. */
  protocol?: string;
  assignment?: WorkOn;
}
