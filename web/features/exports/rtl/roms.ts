import type { RomFiller } from '../../../designs/design';

/** Texts by their paths. */
export type Files = Record<string, string>;

/** The RTL reads each ROM `name_rom` from `name_rom.hex`. */
export const romFiles = (roms: ReturnType<RomFiller> = {}): Files =>
  Object.fromEntries(
    Object.entries(roms).map(([signal, words]) => [
      `${signal.replace(/^.*\./, '')}.hex`,
      words.map((word) => `${word.toString(16)}\n`).join(''),
    ]),
  );
