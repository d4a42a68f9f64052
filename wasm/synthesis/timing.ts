// What the two flows that give a clock have in common.
import type { Design } from '../../web/designs/design';
import { hasPlainKeySchedule } from '../../web/synthesis/flows';
import type { TimedPath } from '../../web/synthesis/ihp/timer';
import { rounded } from './flow';

/**
 * The core with a register on every port, so that no path is left untimed. The key register of a
 * plain key schedule has a clock of its own, which only serves to tell its paths from the others.
 */
export function timingWrapper(design: Design, coreAttribute = ''): string {
  const { ports, decrypts, top, parameters } = design;
  const widths = Object.entries({
    rst_i: 1,
    key_valid_i: 1,
    key_ready_o: 1,
    key_i: ports.key.width,
    data_valid_i: 1,
    data_ready_o: 1,
    data_i: ports.data.width,
    result_valid_o: 1,
    result_o: ports.result.width,
    ...(decrypts && { decrypt_i: 1 }),
    ...(ports.stalls && { result_ready_i: 1 }),
  });
  const keyClock = hasPlainKeySchedule(design) ? 'key_clk' : 'clk';
  const signals = widths.map(([name, width]) => {
    const [type, inner] = [`logic [${width - 1}:0]`, `core_${name}`];
    const [direction, to, from] = name.endsWith('_i')
      ? ['input', inner, name]
      : ['output', name, inner];
    const clock = name === 'key_i' ? keyClock : 'clk';
    return {
      port: `${direction} ${type} ${name}`,
      register: `${type} ${inner}; always_ff @(posedge ${clock}) ${to} <= ${from};`,
      connection: `.${name}(${inner})`,
    };
  });
  const values = Object.entries(parameters).map(([name, value]) => `.${name}(${value})`);
  return [
    `module timed (input logic clk, key_clk, ${signals.map(({ port }) => port).join(', ')});`,
    ...signals.map(({ register }) => register),
    `${coreAttribute} ${top} #(${values.join(', ')}) u_core (`,
    `.clk_i(clk), ${signals.map(({ connection }) => connection).join(', ')});`,
    'endmodule',
  ].join('\n');
}

export interface Clocks {
  clock: number;
  settledKeyClock?: number;
}

/** A path between a rising and a falling edge has only half a period. */
function highestMhz(paths: TimedPath[]): number {
  if (!paths.length) throw new Error('The timing report has no path.');
  const falls = (edge: string): boolean => edge.startsWith('negedge');
  const periods = paths.map(({ from, to, ns }) => (falls(from) === falls(to) ? ns : 2 * ns));
  return rounded(1000 / Math.max(...periods), 1);
}

export function clocksOf(design: Design, paths: TimedPath[]): Clocks {
  const clock = highestMhz(paths);
  if (!hasPlainKeySchedule(design)) return { clock };
  const others = paths.filter(({ from }) => !from.includes('key_clk'));
  if (others.length === paths.length) throw new Error('The timing report has no path of the key.');
  return { clock, settledKeyClock: highestMhz(others) };
}
