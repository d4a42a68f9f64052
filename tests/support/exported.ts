// An exported folder on disk, and the commands that its README gives.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { runTool } from '../../wasm/tools';
import { inScratchFolder } from '../../wasm/work';
import { planOnCore } from '../../web/engine/runs/byteRun';
import { bundleFiles } from '../../web/features/exports/rtl/bundle';
import { loadHardware } from '../../web/features/exports/rtl/hardware';
import { simulatedBlocks } from '../../web/features/exports/rtl/vectors';
import { loadCore } from './cores';

export const passes = /^PASS: \d+ blocks.*\nstatus 0\n$/m;

function labelledMessage(core, settings) {
  const [nonce, ad, text] = [16, 3, 20].map((length) => new Uint8Array(length).fill(length));
  const bytes = { mode: 'aead', key: 77n, nonce, ad, text, decrypt: false, order: 'paper' };
  return planOnCore(core, { ...bytes, ...settings }).message;
}

export async function exportedFiles(design, settings = {}) {
  const core = await loadCore(design);
  const blocks = [5n, 6n].slice(design.programmable ? 1 : 0).map((value) => ({ value, key: 77n }));
  const plain = { blocks, mode: 'cbc', iv: 9n, order: 'paper', decrypt: false, ...settings };
  const message = design.cipher.aead ? labelledMessage(core, settings) : plain;
  const hardware = await loadHardware(design, (path) => readFile(join('public', path), 'utf8'));
  return bundleFiles(core, hardware, [...simulatedBlocks(core, message)]);
}

export const exported = async (design, work, settings = {}) =>
  unpacked(await exportedFiles(design, settings), work);

export function unpacked(files, work) {
  return inScratchFolder(async (folder) => {
    for (const [name, text] of Object.entries(files)) {
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), text);
    }
    /** The programs in `bin` go before the pinned tools. */
    const shell = (line, bin = undefined) => {
      const path = bin ? `PATH='${bin}':$PATH; ` : '';
      return runTool('sh', ['-c', `(${path}${line}) 2>&1; echo "status $?"`], folder);
    };
    const lineOf = (tool) => new RegExp(`^ +(${tool} .*)`, 'm').exec(files['README.md'])[1];
    const plant = async (name, right, wrong) => {
      expect(files[name]).toMatch(right);
      await writeFile(join(folder, name), files[name].replace(right, wrong));
    };
    return work({ folder, files, shell, lineOf, plant });
  });
}
