// What the flows that give a clock have in common.
import { greatest } from 'd3-array';
import { rounded } from '../../lib/maths';
import type { TimedPath } from '../ihp/timer';

export interface WrappedPort {
  /** The wrapper's name for it. */
  name: string;
  inCore: string;
  direction: 'input' | 'output';
  width: number;
  /** That of its register. */
  clock: 'clk' | 'key_clk';
}

export interface Wrapped {
  top: string;
  parameters: Record<string, number>;
  /** The core's clock port, if it has one. */
  clock?: string;
  ports: WrappedPort[];
}

/** The net between a port's register and the core. */
export const innerName = ({ name }: WrappedPort): string => `core_${name}`;

/** The core with a register on every port, so that no path is left untimed. */
export function timingWrapper(
  { top, parameters, clock, ports }: Wrapped,
  coreAttribute = '',
): string {
  const signals = ports.map((port) => {
    const { name, direction } = port;
    const [type, inner] = [`logic [${port.width - 1}:0]`, innerName(port)];
    const [to, from] = direction === 'input' ? [inner, name] : [name, inner];
    return {
      port: `${direction} ${type} ${name}`,
      register: `${type} ${inner}; always_ff @(posedge ${port.clock}) ${to} <= ${from};`,
      connection: `.${port.inCore}(${inner})`,
    };
  });
  const values = Object.entries(parameters).map(([name, value]) => `.${name}(${value})`);
  const connections = [
    ...(clock ? [`.${clock}(clk)`] : []),
    ...signals.map(({ connection }) => connection),
  ];
  return [
    `module timed (input logic clk, key_clk, ${signals.map(({ port }) => port).join(', ')});`,
    ...signals.map(({ register }) => register),
    `${coreAttribute} ${top} #(${values.join(', ')}) u_core (`,
    `${connections.join(', ')});`,
    'endmodule',
  ].join('\n');
}

const falls = (edge: string): boolean => edge.startsWith('negedge');

/** A path between a rising and a falling edge has only half a period. */
const periodNs = ({ from, to, ns }: TimedPath): number => (falls(from) === falls(to) ? ns : 2 * ns);

export const criticalOf = <P extends TimedPath>(paths: P[]): P | undefined =>
  greatest(paths, periodNs);

export function highestMhz(paths: TimedPath[]): number {
  const critical = criticalOf(paths);
  if (!critical) throw new Error('The timing report has no path.');
  return rounded(1000 / periodNs(critical), 1);
}
