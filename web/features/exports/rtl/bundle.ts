// A folder that runs as it is: cipher_top, a design's RTL, its test bench and the lists of files.
import cipherShell from '../../../../hdl/shell/cipher_shell.sv?raw';
import shellCounter from '../../../../hdl/shell/shell_counter.sv?raw';
import shellKey from '../../../../hdl/shell/shell_key.sv?raw';
import shellQueue from '../../../../hdl/shell/shell_queue.sv?raw';
import type { Design } from '../../../designs/design';
import { type SourceFile, withoutTeaching } from '../../../designs/sources';
import type { Core } from '../../../engine/machine';
import { hardwareRoms } from '../../../engine/signals';
import { at } from '../../../lib/arrays';
import { aeadFiles } from './aead/bundle';
import { cipherTop } from './cipherTop';
import { fuseSocCore } from './fuseSoc';
import { readme } from './readme';
import { type Files, romFiles } from './roms';
import sharing from './sharing.sv?raw';
import { type Shell, shellFor } from './shell';
import streamTester from './stream_tester.sv?raw';
import { bareMacro, testBench } from './testBench';
import topTester from './top_tester.sv?raw';
import { type SimulatedBlock, vectorFiles, vectorProblem } from './vectors';
import { fileList, sharesOf } from './verilog';

const shellFiles: Files = {
  'hdl/shell/shell_counter.sv': shellCounter,
  'hdl/shell/shell_key.sv': shellKey,
  'hdl/shell/shell_queue.sv': shellQueue,
  'hdl/shell/cipher_shell.sv': cipherShell,
};

/** What makes `cipher_top` of a bare core. */
export const topFiles = (design: Design, shell: Shell, romKey: bigint): Files => ({
  ...shellFiles,
  'cipher_top.sv': cipherTop(design, shell, romKey),
});

/** What an export takes from the site, beside the compiled core. */
export interface Hardware {
  sources: SourceFile[];
  /** The bare core's gate equivalents, if synthesis gave any. */
  coreGe?: number;
}

/** A ROM holds the key of the first block, or the program. */
export function bundleFiles(
  core: Core,
  { sources, coreGe }: Hardware,
  blocks: SimulatedBlock[],
  program?: string,
): Files {
  const { design, fillRoms } = core;
  const bare = Object.fromEntries(withoutTeaching(sources).map(({ path, text }) => [path, text]));
  const listed = Object.entries(vectorProblem(core, blocks) ? {} : vectorFiles(core, blocks));
  const vectors = Object.fromEntries(listed.map(([name, text]) => [`vectors/${name}`, text]));
  if (design.cipher.aead) return aeadFiles(core, bare, vectors, blocks, coreGe);

  const shell = shellFor(core);
  const romKey = at(blocks, 0).key;
  const roms = romFiles(hardwareRoms(core.signals, fillRoms?.(romKey, program)));
  const rtl = { ...bare, ...topFiles(design, shell, romKey) };
  const masking: Files = sharesOf(design) > 1 ? { 'sharing.sv': sharing } : {};
  const bench = {
    'top_tester.sv': topTester,
    ...masking,
    'tb.sv': testBench(design, blocks, { room: shell.blocks, edited: program !== undefined }),
  };
  const [rtlPaths, benchPaths] = [Object.keys(rtl), Object.keys(bench)];
  return {
    'README.md': readme({
      design,
      shell,
      coreGe,
      romKey,
      hasRoms: Boolean(fillRoms),
      hasVectors: 'vectors/round_states.hex' in vectors,
    }),
    ...rtl,
    ...bench,
    'stream_tester.sv': streamTester,
    'rtl.f': fileList([], rtlPaths),
    'files.f': fileList([], [...rtlPaths, ...benchPaths]),
    'bare.f': fileList(
      [bareMacro],
      [...Object.keys({ ...bare, ...masking }), 'stream_tester.sv', 'tb.sv'],
    ),
    [`${design.id}.core`]: fuseSocCore(design, rtlPaths, benchPaths, Object.keys(roms)),
    ...roms,
    ...vectors,
  };
}
