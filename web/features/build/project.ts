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
}
