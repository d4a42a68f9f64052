// The top module of an export: a bare core, with its parameters set, behind the shell.
import { cipherTitle } from '../../../ciphers/cipher';
import { type Design, designTitle } from '../../../designs/design';
import { range } from '../../../lib/arrays';
import { hardening } from './protection';
import type { Shell } from './shell';
import {
  bit,
  type Connection,
  corePins,
  instance,
  literal,
  portParameters,
  protectionPins,
  sharesOf,
  shellPins,
  topPins,
  wireOf,
} from './verilog';

const isCommon = (pin: string): boolean => pin === 'clk_i' || pin === 'rst_i';

type Widths = Record<string, number | undefined>;

const outerWidths = ({ cipher }: Design): Widths => ({
  key: cipher.keyBits,
  data: cipher.blockBits,
  result: cipher.blockBits,
});

const coreWidths = ({ ports }: Design): Widths => ({
  key: ports.key.width,
  data: ports.data.width,
  result: ports.result.width,
});

/** A shell carries one share. All shells move in step, so only the first drives the handshakes. */
function shellConnections(design: Design, share: number): Connection[] {
  function connect(port: string, wire: string, width?: number): Connection {
    if (!width) return [port, share && port.endsWith('_o') ? '' : wire];
    return [port, sharesOf(design) > 1 ? `${wire}[${share * width}+:${width}]` : wire];
  }
  return [
    ...shellPins.map((pin) => connect(pin, pin, outerWidths(design)[wireOf(pin)])),
    ...shellPins
      .filter((pin) => !isCommon(pin))
      .map((pin) => {
        const wire = `core_${wireOf(pin)}`;
        const port = `${wire}_${pin.endsWith('_i') ? 'o' : 'i'}`;
        return connect(port, wire, coreWidths(design)[wireOf(pin)]);
      }),
  ];
}

function shells(design: Design, shell: Shell, romKey: bigint): string {
  const parameters = portParameters(design);
  if (design.ports.keyLifetime === 'fixed') {
    parameters.push(['RomKey', literal(romKey, design.cipher.keyBits)]);
  }
  parameters.push(
    ['Decrypts', bit(design.decrypts)],
    ['Blocks', shell.blocks],
    ['KeyCopy', bit(shell.keyCopy)],
  );
  const shellOf = (share: number, name: string): string =>
    instance('cipher_shell', name, parameters, shellConnections(design, share));
  if (sharesOf(design) === 1) return shellOf(0, 'u_shell');
  const each = range(sharesOf(design)).map((share) => shellOf(share, `u_shell_share${share}`));
  return `  // A shell for each share, so that no two meet. They move in step, and the first speaks for all.
  /* verilator lint_off PINCONNECTEMPTY */
${each.join('\n\n')}
  /* verilator lint_on PINCONNECTEMPTY */`;
}

/** `romKey` is the key of a core that has it in a ROM. */
export function cipherTop(design: Design, shell: Shell, romKey: bigint): string {
  const { cipher, ports } = design;
  const span = (width = 1): string => (width > 1 ? `[${width - 1}:0]` : '').padEnd(7);
  const shared = (width?: number): string => span(width && sharesOf(design) * width);
  function port(pin: string): string {
    const bits =
      pin === 'random_i' ? span(ports.randomBits) : shared(outerWidths(design)[wireOf(pin)]);
    return `  ${pin.endsWith('_i') ? 'input ' : 'output'} logic ${bits} ${pin}`;
  }
  const coreWire = (pin: string): string =>
    isCommon(pin) || protectionPins(design).includes(pin) ? pin : `core_${wireOf(pin)}`;

  return `// ${cipherTitle(cipher)}, ${designTitle(design)}, with safe ports. README.md describes them.
// ${hardening(design)}
module cipher_top (
${topPins(design).map(port).join(',\n')}
);

  logic         core_key_valid, core_key_ready, core_data_valid, core_data_ready, core_result_valid;
  logic ${shared(ports.key.width)} core_key;
  logic ${shared(ports.data.width)} core_data;
  logic ${shared(ports.result.width)} core_result;
  /* verilator lint_off UNUSEDSIGNAL */
  logic         core_decrypt, core_result_ready;  // not every core has these ports
  /* verilator lint_on UNUSEDSIGNAL */

${shells(design, shell, romKey)}

${instance(
  design.top,
  'u_core',
  Object.entries(design.parameters),
  corePins(design).map((pin) => [pin, coreWire(pin)]),
)}

endmodule
`;
}
