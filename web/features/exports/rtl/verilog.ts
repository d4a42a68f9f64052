// Pieces of SystemVerilog that cipher_top and the test bench share.
import type { Design, Stream } from '../../../designs/design';
import { toHex } from '../../../lib/bits';

export type Connection = [name: string, value: string | number];

export const literal = (value: bigint, bits: number): string => `${bits}'h${toHex(value, bits)}`;

export const bit = (holds?: boolean): string => `1'b${holds ? 1 : 0}`;

export const fileList = (macros: string[], paths: string[]): string =>
  [...macros.map((macro) => `+define+${macro}`), ...paths, ''].join('\n');

export function instance(
  module: string,
  name: string,
  parameters: Connection[],
  pins?: Connection[],
): string {
  const list = (pairs: Connection[]): string =>
    `(\n${pairs.map(([port, value]) => `    .${port}(${value})`).join(',\n')}\n  )`;
  const settings = parameters.length ? ` #${list(parameters)}` : '';
  return `  ${module}${settings} ${name} ${pins ? list(pins) : '(.*)'};`;
}

/** The ports of the shell's outer side. */
export const shellPins = [
  ...['clk_i', 'rst_i', 'key_valid_i', 'key_ready_o', 'key_i'],
  ...['data_valid_i', 'data_ready_o', 'data_i', 'decrypt_i'],
  ...['result_valid_o', 'result_ready_i', 'result_o'],
];

export const sharesOf = ({ ports }: Design): number => ports.shares ?? 1;

/** They go straight between a protected core and the outside. */
export const protectionPins = ({ ports, protection }: Design): string[] => [
  ...(ports.randomBits ? ['random_i'] : []),
  ...(protection?.against === 'faults' ? ['fault_o'] : []),
];

export const topPins = (design: Design): string[] => [...shellPins, ...protectionPins(design)];

export const corePins = (design: Design): string[] =>
  topPins(design).filter(
    (pin) =>
      (pin !== 'decrypt_i' || design.decrypts) && (pin !== 'result_ready_i' || design.ports.stalls),
  );

/** The name of a port without its direction. */
export const wireOf = (pin: string): string => pin.slice(0, -2);

export const sizes = ({ cipher }: Design): Connection[] => [
  ['KeyBits', cipher.keyBits],
  ['BlockBits', cipher.blockBits],
];

/** A core's `ports`, as the parameters of a module that drives it. */
export function portParameters(design: Design): Connection[] {
  const { ports } = design;
  const stream = (name: string, { width, offsets }: Stream): Connection[] => [
    [`${name}Width`, width],
    [
      `${name}Offsets`,
      `${8 * offsets.length}'h${offsets.map((o) => toHex(BigInt(o), 8)).join('_')}`,
    ],
  ];
  return [
    ...sizes(design),
    ...stream('Key', ports.key),
    ...stream('Data', ports.data),
    ...stream('Result', ports.result),
    ['KeyResent', bit(ports.keyLifetime === 'resent')],
    ['KeyHeld', bit(ports.keyLifetime === 'held')],
    ['KeyFixed', bit(ports.keyLifetime === 'fixed')],
    ['KeyLead', ports.keyLead],
    ['DirectionWithKey', bit(ports.directionWithKey)],
    ['Stalls', bit(ports.stalls)],
  ];
}
