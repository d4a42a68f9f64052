// Takes off what a programming language or a document puts round a value.
import { toHex } from '../lib/bits';

export interface Notation {
  /** The numbers, with their separators and brackets. All else is blank, so each keeps its place. */
  body: string;
  /** The numbers stood in quotes, as hex digits do. */
  quoted: boolean;
  /** In C and Java, a zero in front makes a number octal. */
  asInC: boolean;
  /** The declared type's width, and the declared length of a C array. */
  itemBits?: number;
  length?: number;
  /** How often the list is repeated, as in `[0] * 16`. */
  times?: number;
}

const blank = (match: string): string => match.replace(/./g, ' ');

/** Its calls are marked as pure, so that workers, which read no text, are built without them. */
const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'gi');

/** In one pattern, because each can hold the other's marks. */
const byteStringOrComment = /* @__PURE__ */ anyOf(
  /(?:(?<![\w'])b|(?="[^"]*\\|'\\))(["'])((?:\\[ -~]|(?!\1|\\)[ -~])*)\1/,
  /((?:\\x[\da-f]{2})+)/,
  /\/\*[^]*?\*\/|(?:\/\/|#(?!define|[\da-f]{4})|--(?<=;\s*--)).*/,
);

const escapes: Record<string, number> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };

function byteOf([whole, hex, octal, escaped]: RegExpExecArray): number {
  if (hex ?? octal) return parseInt(hex ?? octal ?? '', hex ? 16 : 8);
  return escapes[escaped ?? ''] ?? (escaped ?? whole).charCodeAt(0);
}

/** As a list of numbers of 8 bits. */
const listOfBytes = (characters: string): string =>
  Array.from(
    characters.matchAll(/\\x([\da-fA-F]{1,2})|\\([0-7]{1,3})|\\(.)|./g),
    (match) => ` 8'h${toHex(BigInt(byteOf(match)), 8)},`,
  ).join('');

const declaration =
  /^\s*(?:[#`]define\s+\w+|[a-z_][^="']*(?<!dtype)=|(?=[a-f]*[g-z])[a-z][a-z_ ]+\d*:)/i;

/** Only what leaves the numbers and their order as they are. */
const wrappers = /* @__PURE__ */ anyOf(
  /(?:\b\w+\.)?\b(?:byte(?:s|array)|(?:uint8)?array|from(?:hex)?|unhexlify)(?=\()|\b(?:vec|hex)!/,
  /\bnew \w+\s*(?:\[\])*|\[\d*\]byte|\((?:unsigned )?(?:byte|char|short|u?int\w*)\)|\bas [ui]\d+/,
  /,\s*dtype=[\w.]+|[&*](?<=^\s*.)|[;.]\s*$/,
);

/** Rust, Python and Verilog: `[0; 16]`, `[0] * 16` and `{16{8'h0}}`. */
const repetition = /* @__PURE__ */ anyOf(
  /;\s*\d{1,3}(?=\s*]\s*$)(?<=^\s*\[[^,]*)/,
  /\*\s*\d{1,3}(?=[\s)]*$)(?<=[\],][\s)]*\*.*)/,
  /\d{1,3}(?=\s*{[^{}]*}\s*}\s*$)(?<=^\s*'?{\s*\d+)/,
);

const namedTypes = [
  [/\b(byte|char)\b|\bbyte(s|array)\(/i, 8],
  [/\bshort(\[| \w)/, 16],
  [/\blong(\[| \w)/, 64],
  [/\bint(\[| \w)/, 32],
] as const;

function declaredBits(code: string): number | undefined {
  const [, bits, top] =
    /(?:\bu?int|(?<![g-z])[ui])(8|16|32|64)(?:_t)?\b|\[(\d+):0]\s*[a-z]/i.exec(code) ?? [];
  if (bits ?? top) return bits ? Number(bits) : Number(top) + 1;
  return namedTypes.find(([name]) => name.test(code))?.[1];
}

export function readNotation(typed: string, bits: number): Notation {
  // Python's hexlify() gives its digits as a byte string.
  const allDigits = new RegExp(`^[\\da-f]{${bits / 4}}$`, 'i');
  // PDFs bring ligatures such as "ff", curly quotes and invisible characters.
  const code = typed
    .normalize('NFKC')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\p{Cf}/gu, ' ')
    .replace(byteStringOrComment, (whole, _quote, inQuotes?: string, bare?: string) => {
      const characters = inQuotes ?? bare;
      if (characters === undefined) return blank(whole);
      return allDigits.test(characters) ? ` "${characters}"` : listOfBytes(characters);
    });

  const value = code.replace(declaration, blank).replace(wrappers, blank);
  const unquoted = value.replace(
    /(?<!\w)(x?["'])([\w\s:,-]*)["'](?!\w)/gi,
    (_whole, opening: string, digits: string) => `${blank(opening)}${digits} `,
  );
  const number = (digits?: string): number | undefined => (digits ? Number(digits) : undefined);
  return {
    body: unquoted.replace(repetition, blank).replace(/["`|]|'(?!s?[hdbo])|(?<=\s)&/gi, ' '),
    quoted: unquoted !== value,
    asInC: value.includes('{') && !value.includes("'"),
    itemBits: declaredBits(code),
    length: number(/\w\s*\[(\d{1,3})]\s*=\s*{[^{]*}[^{]*$/.exec(code)?.[1]),
    times: number(unquoted.match(repetition)?.[0].replace(/\D/g, '')),
  };
}
