import { loadModel } from '../ciphers/loadModel';
import { reportMissingCode } from '../lib/site/download';
import type { Design, RomFiller } from './design';

/** Loaded with the core, so that the assembler and the programs stay out of the first screen. */
export async function loadRomFiller(design: Design): Promise<RomFiller | undefined> {
  const { cipher, programmable, keysInRom } = design;
  if (programmable)
    return (await import('./firmware/roms').catch(reportMissingCode)).romFiller(cipher);
  if (!keysInRom) return undefined;
  const { steps } = await loadModel(cipher);
  return (key) => ({ key_rom: steps(key, 0n, false).map((step) => step.key) });
}
