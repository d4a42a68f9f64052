// The FuseSoC core file of an export.
import { cipherTitle } from '../../../ciphers/cipher';
import { type Design, designTitle } from '../../../designs/design';

export const fuseSocName = ({ id }: Design): string => `roundscope:cipher:${id}`;

export function fuseSocCore(
  design: Design,
  rtl: string[],
  bench: string[],
  roms: string[],
  top = 'cipher_top',
): string {
  const items = (paths: string[]): string => paths.map((path) => `      - ${path}`).join('\n');
  const copied = roms.map((name) => `${name}: { file_type: user, copyto: ${name} }`);
  return `CAPI=2:
name: ${fuseSocName(design)}
description: ${JSON.stringify(`${cipherTitle(design.cipher)}, ${designTitle(design)}`)}

filesets:
  rtl:
    file_type: systemVerilogSource
    files:
${items([...rtl, ...copied])}
  bench:
    file_type: systemVerilogSource
    files:
${items(bench)}

targets:
  default: &default
    filesets: [rtl]
    toplevel: ${top}
  sim:
    <<: *default
    filesets: [rtl, bench]
    toplevel: tb
    flow: sim
    flow_options:
      tool: icarus
      iverilog_options: [-g2012]
`;
}
