// The top module of an export: a bare core, with its parameters set, behind the shell.
import { cipherTitle } from '../../../ciphers/cipher';
import { type Design, designTitle } from '../../../designs/design';
import type { Shell } from './shell';
import {
  bit,
  type Connection,
  corePins,
  instance,
  literal,
  portParameters,
  topPins,
  wireOf,
} from './verilog';

const isShared = (pin: string): boolean => pin === 'clk_i' || pin === 'rst_i';

/** `romKey` is the key of a core that has it in a ROM. */
export function cipherTop(design: Design, shell: Shell, romKey: bigint): string {
  const { cipher, ports } = design;
  const bits: Record<string, number> = {
    key: cipher.keyBits,
    data: cipher.blockBits,
    result: cipher.blockBits,
  };
  const span = (width = 1): string => (width > 1 ? `[${width - 1}:0]` : '').padEnd(7);
  const port = (pin: string): string =>
    `  ${pin.endsWith('_i') ? 'input ' : 'output'} logic ${span(bits[wireOf(pin)])} ${pin}`;
  const coreWire = (pin: string): string => (isShared(pin) ? pin : `core_${wireOf(pin)}`);
  const towardsCore = topPins
    .filter((pin) => !isShared(pin))
    .map((pin): Connection => [
      `${coreWire(pin)}_${pin.endsWith('_i') ? 'o' : 'i'}`,
      coreWire(pin),
    ]);
  const parameters = portParameters(design);
  if (ports.keyLifetime === 'fixed') parameters.push(['RomKey', literal(romKey, cipher.keyBits)]);
  parameters.push(
    ['Decrypts', bit(design.decrypts)],
    ['Blocks', shell.blocks],
    ['KeyCopy', bit(shell.keyCopy)],
  );

  return `// ${cipherTitle(cipher)}, ${designTitle(design)}, with safe ports. README.md describes them.
// It is not hardened against side channels or faults.
module cipher_top (
${topPins.map(port).join(',\n')}
);

  logic         core_key_valid, core_key_ready, core_data_valid, core_data_ready, core_result_valid;
  logic ${span(ports.key.width)} core_key;
  logic ${span(ports.data.width)} core_data;
  logic ${span(ports.result.width)} core_result;
  /* verilator lint_off UNUSEDSIGNAL */
  logic         core_decrypt, core_result_ready;  // not every core has these ports
  /* verilator lint_on UNUSEDSIGNAL */

${instance('cipher_shell', 'u_shell', parameters, [...topPins.map((pin): Connection => [pin, pin]), ...towardsCore])}

${instance(
  design.top,
  'u_core',
  Object.entries(design.parameters),
  corePins(design).map((pin) => [pin, coreWire(pin)]),
)}

endmodule
`;
}
