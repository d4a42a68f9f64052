import type { CipherModel } from '../ciphers/cipher';
import { loadModel } from '../ciphers/loadModel';
import { reportMissingCode } from '../lib/site/download';
import type { Design, RomFiller } from './design';

export function keyRomFiller({ steps }: CipherModel): RomFiller {
  return (key) => ({ key_rom: steps(key, 0n, false).map((step) => step.key) });
}

/** Loaded with the core, so that the assembler and the programs stay out of the first screen. */
export async function loadRomFiller(design: Design): Promise<RomFiller | undefined> {
  const { cipher, programmable, keysInRom } = design;
  if (programmable)
    return (await import('./firmware/roms').catch(reportMissingCode)).romFiller(cipher);
  return keysInRom ? keyRomFiller(await loadModel(cipher)) : undefined;
}
