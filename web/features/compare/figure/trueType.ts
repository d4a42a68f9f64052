// As much of a TrueType font as a PDF must know about it.
import { range } from 'd3-array';

export interface Font {
  bytes: Uint8Array;
  /** By character. A width is in thousandths of the font's size. */
  glyphs: Map<string, { id: number; width: number }>;
  /** Left, bottom, right and top, in the same unit. */
  bounds: number[];
}

export function readFont(bytes: Uint8Array): Font {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const word = (offset: number): number => view.getUint16(offset);
  function table(tag: string): number {
    const record = range(word(4))
      .map((index) => 12 + 16 * index)
      .find((start) => String.fromCharCode(...bytes.subarray(start, start + 4)) === tag);
    if (!record) throw new Error(`its font has no ${tag} table.`);
    return view.getUint32(record + 8);
  }
  const [head, cmap, hmtx] = [table('head'), table('cmap'), table('hmtx')];
  const thousandths = (units: number): number => Math.round((1000 * units) / word(head + 18));
  const lastWidth = word(table('hhea') + 34) - 1;

  // Format 4 maps runs of characters to glyphs, in four arrays of one word for each run.
  const map = range(word(cmap + 2))
    .map((index) => cmap + view.getUint32(cmap + 8 + 8 * index))
    .find((start) => word(start) === 4);
  if (!map) throw new Error('its font has no table of characters.');
  const length = word(map + 6);
  const glyphs: Font['glyphs'] = new Map();
  for (const end of range(map + 14, map + 14 + length, 2)) {
    const start = end + length + 2;
    const [delta, offset] = [word(start + length), start + 2 * length];
    for (const code of range(word(start), word(end) + 1)) {
      const listed = word(offset) ? word(offset + word(offset) + 2 * (code - word(start))) : code;
      const id = listed && (listed + delta) & 0xffff;
      const width = thousandths(word(hmtx + 4 * Math.min(id, lastWidth)));
      if (id) glyphs.set(String.fromCharCode(code), { id, width });
    }
  }
  const bounds = [36, 38, 40, 42].map((field) => thousandths(view.getInt16(head + field)));
  return { bytes, glyphs, bounds };
}
