/** Rows of red, green and blue bytes. The width is a multiple of `widthStep`. */
export interface Pixels {
  width: number;
  height: number;
  bytes: Uint8Array;
}

/** A row is then a whole number of blocks, for every size of block. */
const widthStep = 16;
export const longestSide = 384;

type Colour = [red: number, green: number, blue: number];

/** A padlock and a clock signal in flat colours, before a shaded sky. */
function colourAt(x: number, y: number): Colour {
  const aside = Math.abs(x - 127.5);
  const keyhole =
    Math.hypot(aside, y - 104) < 13 || (aside < 3 + (y - 104) / 4 && y > 104 && y < 136);
  if (keyhole) return [24, 32, 43];
  const body = Math.hypot(Math.max(0, aside - 46), Math.max(0, Math.abs(y - 114) - 26)) < 12;
  if (body) return [245, 176, 77];
  const fromAxis = Math.hypot(aside, Math.min(0, y - 54));
  if (y < 80 && fromAxis > 23 && fromAxis < 41) return [86, 97, 115];
  if (y >= 182 || (y >= 162 && (x + 16) % 64 < 32)) return [17, 96, 196];
  // No two rows of the sky are alike, so in ECB the flat shapes stand out against it.
  return [255 - (y >> 1), 255 - (y >> 2), 255 - (y & 1)];
}

export function drawnPicture(): Pixels {
  const [width, height] = [256, 192];
  const bytes = new Uint8Array(3 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    bytes.set(colourAt(pixel % width, Math.floor(pixel / width)), 3 * pixel);
  }
  return { width, height, bytes };
}

/** Each of red, green and blue is either off or full. */
export const inEightColours = (pixels: Pixels): Pixels => ({
  ...pixels,
  bytes: pixels.bytes.map((byte) => (byte < 128 ? 0 : 255)),
});

/** The size at which a picture is encrypted. */
export function fittedSize(width: number, height: number): [width: number, height: number] {
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const fitted = Math.max(1, Math.round((scale * width) / widthStep)) * widthStep;
  return [fitted, Math.max(1, Math.min(Math.round((height * fitted) / width), longestSide))];
}
