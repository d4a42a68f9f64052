// A folder that runs as it is: a design's RTL, its test bench and the list of files.
import { type Design, designTitle } from '../catalog/design';
import { at } from '../ciphers/bits';
import { cipherTitle } from '../ciphers/cipher';
import type { Core } from '../sim/core';
import { type Files, romFiles, romFilesMacro } from './roms';
import type { SourceFile } from './sources';
import streamTester from './stream_tester.sv?raw';
import { testBench } from './testBench';
import { agreeWithModel, type SimulatedBlock, vectorFiles } from './vectors';

export const icarusCommand = 'iverilog -g2012 -f files.f && vvp a.out';
const verilatorCommand = 'verilator --binary --top-module tb -f files.f && obj_dir/Vtb';

function readme(design: Design, hasRoms: boolean, hasVectors: boolean): string {
  const parameters = Object.entries(design.parameters).map((entry) => `\`${entry.join(' = ')}\``);
  return `# ${design.id}

${cipherTitle(design.cipher)}, ${designTitle(design)}. ${design.summary}

Run either line in this folder. It prints PASS or FAIL, and its exit status is 0 only for PASS.

    ${icarusCommand}
    ${verilatorCommand}

For waveforms in \`tb.vcd\`, add \`-DDUMP\`, and for Verilator \`--trace\` too. Icarus may say "sorry"
about constant selects; that does not change the result.

- \`hdl/\` is the core. Its top module is \`${design.top}\`${parameters.length ? `, with ${parameters.join(', ')}` : ''}.
  For synthesis define \`SYNTHESIS\`, which leaves out the signals that are only for teaching.
- \`tb.sv\` lists the blocks to try, one to a line. \`stream_tester.sv\` drives the ports and checks the results.
${hasVectors ? '- `vectors/` has the key and the state of each round, for `$readmemh`.\n' : ''}${hasRoms ? `- \`*_rom.hex\` are the core's ROMs. It reads them when \`${romFilesMacro}\` is defined.\n` : ''}
Exported from RoundScope, under the Apache License 2.0.
`;
}

/** A ROM holds the key of the first block, or the program. */
export function bundleFiles(
  core: Core,
  sources: SourceFile[],
  blocks: SimulatedBlock[],
  program?: string,
): Files {
  const { design, fillRoms } = core;
  const verilog = {
    ...Object.fromEntries(sources.map(({ path, text }) => [path, text])),
    'stream_tester.sv': streamTester,
    'tb.sv': testBench(design, blocks, program !== undefined),
  };
  const list = [...(fillRoms ? [`+define+${romFilesMacro}`] : []), ...Object.keys(verilog)];
  const vectors = agreeWithModel(core, blocks) ? Object.entries(vectorFiles(core, blocks)) : [];
  return {
    'README.md': readme(
      design,
      Boolean(fillRoms),
      vectors.some(([name]) => name === 'round_states.hex'),
    ),
    'files.f': `${list.join('\n')}\n`,
    ...verilog,
    ...romFiles(fillRoms?.(at(blocks, 0).key, program)),
    ...Object.fromEntries(vectors.map(([name, text]) => [`vectors/${name}`, text])),
  };
}
