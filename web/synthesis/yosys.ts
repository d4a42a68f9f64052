// A netlist as Yosys writes it in JSON.

/** A net's number, or one of the constants "0", "1", "x" and "z". */
export type Net = number | string;

export interface YosysCell {
  type: string;
  /** Numbers are strings of binary digits. */
  parameters: Record<string, string>;
  connections: Record<string, Net[]>;
}

/** A module as `write_json` gives it. */
export interface YosysModule {
  ports: Record<string, { direction: string; bits: Net[] }>;
  cells: Record<string, YosysCell>;
  netnames: Record<string, { hide_name: number; bits: Net[] }>;
  memories?: Record<string, { width: number; size: number }>;
}

export interface YosysJson {
  modules: Record<string, YosysModule>;
}

/** Of a netlist that has been flattened. */
export function onlyModule({ modules }: YosysJson): YosysModule {
  const [top] = Object.values(modules);
  if (!top) throw new Error('Yosys wrote no netlist.');
  return top;
}
