// How a catalogue design is timed, in both flows that give a clock.
import type { Design } from '../../web/designs/design';
import { hasPlainKeySchedule } from '../../web/synthesis/flows';
import type { TimedPath } from '../../web/synthesis/ihp/timer';
import { highestMhz, type Wrapped } from '../../web/synthesis/recipes/timing';

/**
 * The key register of a plain key schedule has a clock of its own, which only serves to tell its
 * paths from the others.
 */
export function wrapped(design: Design): Wrapped {
  const { ports, decrypts, top, parameters, protection } = design;
  const { shares = 1, randomBits } = ports;
  const widths = Object.entries({
    rst_i: 1,
    key_valid_i: 1,
    key_ready_o: 1,
    key_i: shares * ports.key.width,
    data_valid_i: 1,
    data_ready_o: 1,
    data_i: shares * ports.data.width,
    result_valid_o: 1,
    result_o: shares * ports.result.width,
    ...(decrypts && { decrypt_i: 1 }),
    ...(design.cipher.aead && { data_label_i: 8 }),
    ...(ports.stalls && { result_ready_i: 1 }),
    ...(randomBits && { random_i: randomBits }),
    ...(protection?.against === 'faults' && { fault_o: 1 }),
  });
  const keyClock = hasPlainKeySchedule(design) ? 'key_clk' : 'clk';
  return {
    ...{ top, parameters, clock: 'clk_i' },
    ports: widths.map(([name, width]) => ({
      ...{ name, width, inCore: name },
      direction: name.endsWith('_i') ? 'input' : 'output',
      clock: name === 'key_i' ? keyClock : 'clk',
    })),
  };
}

export interface Clocks {
  clock: number;
  settledKeyClock?: number;
}

export function clocksOf(design: Design, paths: TimedPath[]): Clocks {
  const clock = highestMhz(paths);
  if (!hasPlainKeySchedule(design)) return { clock };
  const others = paths.filter(({ from }) => !from.includes('key_clk'));
  if (others.length === paths.length) throw new Error('The timing report has no path of the key.');
  return { clock, settledKeyClock: highestMhz(others) };
}
