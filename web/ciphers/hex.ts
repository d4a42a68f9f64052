/** A mistake in what the user gave. Its message is one line that names the cause. */
export class InputError extends Error {
  override name = 'InputError';
}

export type HexReading =
  | { ok: true; value: bigint; note?: string }
  /** `padded` is the text with zeros in front, to offer when only digits are missing. */
  | { ok: false; problem: string; padded?: string };

const maxLength = 2000;

interface Item {
  digits: string;
  /** Written as a number of its own, with `0x`, so leading zeros may have been left out. */
  prefixed: boolean;
}

const blank = (match: string): string => ' '.repeat(match.length);
const refuse = (problem: string): HexReading => ({ ok: false, problem });
const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Blanks out the notation around the digits, so that every character keeps its place. */
function withoutNotation(text: string): string {
  return text
    .replace(/^\s*(key|plaintext|ciphertext|block|iv)\s*[:=]/i, blank)
    .replace(/\d*\s*'s?h|(?<![\w\\])x(?=["'])|^\s*b(?=["']\\x)/gi, blank)
    .replace(/\\x/g, ',_')
    .replace(/(?<=0x[\da-f_]+)(u?l{0,2}|n)(?!\w)/gi, blank)
    .replace(/["'`{}[\]()]|[;.]\s*$/g, blank);
}

/** Numbers in a list have a width of their own, so a short one never shifts the others. */
function readList(items: Item[], needed: number): HexReading | undefined {
  const width = Math.max(...items.map((item) => item.digits.length));
  const short = items.findIndex((item) => item.digits.length < width);
  if (short < 0) return undefined;
  const unsure = items.findIndex((item) => item.digits.length < width && !item.prefixed);
  if (unsure >= 0 || width * items.length !== needed) {
    const index = unsure >= 0 ? unsure : short;
    const digits = items[index]?.digits ?? '';
    const found = items.reduce((sum, item) => sum + item.digits.length, 0);
    return refuse(
      `has groups of unequal length: group ${index + 1}, "${digits}", has ` +
        `${plural(digits.length, 'digit')} where another has ${width} ` +
        `(${found} digits in all; ${needed} are needed)`,
    );
  }
  const padded = items.map((item) => item.digits.padStart(width, '0'));
  const more = items.filter((item) => item.digits.length < width).length - 1;
  const likewise = more ? ` Likewise ${plural(more, 'other')}.` : '';
  const note = `Read 0x${items[short]?.digits} as ${padded[short]}, as wide as the other items.${likewise}`;
  return { ok: true, value: BigInt(`0x${padded.join('')}`), note };
}

/** Groups between blanks may differ in length, as long as none cuts a byte in two. */
const keepsBytesWhole = (bare: string): boolean =>
  [bare, bare.replace(/[\r\n]/g, '')].some((text) =>
    text.split(/[\s_]+/).every((group) => group.length % 2 === 0),
  );

/**
 * Reads a value of exactly `bits` bits as people paste it from papers, Python, C, Verilog, VHDL or
 * a byte dump. A problem reads on from the value's name: "The key has 31 hex digits…".
 */
export function readHex(typed: string, bits: number): HexReading {
  const needed = bits / 4;
  if (typed.length > maxLength) return refuse(`is longer than ${maxLength} characters`);

  // PDFs bring ligatures such as "ff", curly quotes and invisible characters.
  const text = typed
    .normalize('NFKC')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\p{Cf}/gu, ' ');
  if (/\d'[bdo]/i.test(text)) return refuse("is a Verilog number, but not in hex ('h)");
  const sizes = [...text.matchAll(/(\d+)\s*'s?h/gi)].map((match) => Number(match[1]));
  const declared = sizes.reduce((sum, size) => sum + size, 0);
  if (sizes.length && declared !== bits) {
    return refuse(`is declared with ${declared} bits; ${bits} are needed`);
  }

  const bare = withoutNotation(text);
  const stray = /[^\da-f\s_,:;-]|^\s*-/iu.exec(bare.replace(/(?<![^\s,:;-])0x/gi, blank));
  if (stray) {
    const place = stray.index + stray[0].length;
    const character = stray[0].trim();
    return refuse(
      `has "${character}" at character ${place - character.length + 1}, which is not a hex digit`,
    );
  }

  const allSized = sizes.length > 1 && new Set(sizes).size === 1;
  const items = bare
    .split(/[\s,:;-]+/)
    .map((item) => ({
      digits: item.replace(/^0x|_/gi, ''),
      prefixed: allSized || /^0x/i.test(item),
    }))
    .filter((item) => item.digits || (item.prefixed && !allSized));
  if (!items.length) return refuse(`is empty; ${needed} hex digits are needed`);
  if (items.some((item) => !item.digits)) return refuse('has a "0x" with no digits after it');
  if (/^\s*[[{(][\d\s]+,[\d\s,]*[\]})]/.test(text)) {
    return refuse('looks like a list of decimal numbers; write each in hex, with 0x');
  }

  const digits = items.map((item) => item.digits).join('');
  const listed = /[,:;-]/.test(bare) || items.filter((item) => item.prefixed).length > 1;
  if (listed || (digits.length === needed && !keepsBytesWhole(bare.replace(/0x/i, '')))) {
    const reading = readList(items, needed);
    if (reading) return reading;
  }
  if (digits.length === needed) return { ok: true, value: BigInt(`0x${digits}`) };
  return {
    ok: false,
    problem: `has ${plural(digits.length, 'hex digit')}; ${needed} are needed`,
    ...(digits.length < needed && items.length === 1 && { padded: digits.padStart(needed, '0') }),
  };
}
