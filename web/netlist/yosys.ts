// A netlist as Yosys writes it in JSON.

/** A net's number, or one of the constants "0", "1", "x" and "z". */
export type Net = number | string;

/** `src` says where something stands in the source, as in `core.sv:12.3-12.32`. */
export type Attributes = Record<string, string>;

export interface YosysWire {
  hide_name: number;
  bits: Net[];
  /** Its lowest index in the source, and 1 if the indices rise from the left, as in `[0:7]`. */
  offset?: number;
  upto?: number;
  attributes?: Attributes;
}

export interface YosysMemory {
  width: number;
  size: number;
  start_offset?: number;
  attributes?: Attributes;
}

export interface YosysCell {
  type: string;
  /** Numbers are strings of binary digits. */
  parameters: Record<string, string>;
  connections: Record<string, Net[]>;
  port_directions?: Record<string, string>;
  attributes?: Attributes;
}

/** A module as `write_json` gives it. */
export interface YosysModule {
  ports: Record<string, { direction: string; bits: Net[] }>;
  cells: Record<string, YosysCell>;
  netnames: Record<string, YosysWire>;
  memories?: Record<string, YosysMemory>;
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

export const netsOf = (cell: YosysCell, ...pins: string[]): Net[] =>
  pins.flatMap((pin) => cell.connections[pin] ?? []);

export const isSet = ({ parameters }: YosysCell, name: string): boolean =>
  parameters[name]?.includes('1') ?? false;

export const numberOf = ({ parameters }: YosysCell, name: string): number =>
  parseInt(parameters[name] ?? '0', 2);

/** The bits of a parameter or an attribute, lowest first. */
export const digitsOf = (text = ''): string[] => [...text].reverse();
