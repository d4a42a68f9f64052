// Verilog's words, without comments. Nothing in this folder judges code: that is left to Yosys.
import { bisectRight } from 'd3-array';
import type { SourcePlace } from '../../problem';

export interface Token {
  /** A directive is one token with what it takes, such as `` `ifdef FPGA ``. */
  text: string;
  source: Source;
  at: number;
  /** It stands under `` `ifdef TEACH ``. */
  teaching?: boolean;
}

const skipped = [
  /(?:\/\/|\/\*) *(?:synopsys|synthesis|pragma) +translate_off[^]*?(?:translate_on.*|$)/,
  /\/\/.*|\/\*[^]*?(?:\*\/|$)/,
  /\(\*\s*[a-z_][^]*?(?:\*\)|$)/,
  /`(?:timescale|default_nettype|begin_keywords|pragma|line)\b.*/,
];

const kept = [
  /`define\b(?:\\\n|.)*/,
  /`(?:ifn?def|elsif|undef)\s+\w+|`include\s*(?:"[^"\n]*"|<[^>\n]*>|`\w+)|`\w+/,
  /"(?:\\[^]|[^"\\\n])*"?/,
  /(?:\d[\d_]* ?)?'s?[bodh] *[\da-fxz?_]+|'[01xz]|\d[\w.]*/,
  /[a-z_$][\w$]*|\\\S+/,
  /<<<?=?|>>>?=?|[=!]==?|[-+*/%&|^<>]=|&&|\|\||\*\*|::|[+-]:|\+\+|--|\S/,
];

const anyOf = (patterns: RegExp[]): string => patterns.map(({ source }) => source).join('|');
const pattern = new RegExp(`${anyOf(skipped)}|(${anyOf(kept)})`, 'gi');

/** Mends what editors and PDFs do to code. Every character keeps its line and column. */
const plain = (text: string): string =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\p{Z}\u200b\ufeff]/gu, ' ')
    .replace(/[‘’]/g, "'")
    .replace(/[–−]/g, '-');

export class Source {
  readonly text: string;
  readonly tokens: Token[] = [];
  private lineStarts?: number[];

  constructor(
    readonly path: string,
    readonly given: string,
  ) {
    this.text = plain(given);
    for (const { 1: text, index } of this.text.matchAll(pattern)) {
      if (text) this.tokens.push({ text, source: this, at: index });
    }
  }

  placeAt(at: number): Required<Omit<SourcePlace, 'end'>> {
    this.lineStarts ??= [0, ...[...this.text.matchAll(/\n/g)].map(({ index }) => index + 1)];
    const line = bisectRight(this.lineStarts, at);
    return { file: this.path, line, column: at - (this.lineStarts[line - 1] ?? 0) + 1 };
  }
}

export const tokensOf = (text: string): Token[] => new Source('', text).tokens;

export const placeOf = ({ source, at }: Token): ReturnType<Source['placeAt']> => source.placeAt(at);

export const isName = (token?: Token): boolean => /^[a-z_]/i.test(token?.text ?? '');

export const isString = ({ text }: Token): boolean => text.startsWith('"');

const isOpening = (token?: Token): boolean => /^[([{]$/.test(token?.text ?? '');
const isClosing = (token?: Token): boolean => /^[)\]}]$/.test(token?.text ?? '');

/** The index after the token at `index` or, if that opens a bracket, after the one that closes it. */
export function after(tokens: Token[], index: number): number {
  let depth = 0;
  do depth += Number(isOpening(tokens[index])) - Number(isClosing(tokens[index]));
  while (++index < tokens.length && depth > 0);
  return index;
}

/** The first of these outside all brackets, or else the length. */
export function seek(tokens: Token[], texts: string[], index = 0): number {
  while (index < tokens.length && !texts.includes(tokens[index]?.text ?? '')) {
    index = after(tokens, index);
  }
  return index;
}

/** What is inside the bracket that opens at `index`. */
export const inside = (tokens: Token[], index: number): Token[] =>
  tokens.slice(index + 1, after(tokens, index) - 1);

/** At each separator outside all brackets. */
export function split(tokens: Token[], separator = ','): Token[][] {
  const parts: Token[][] = [];
  for (let start = 0, end; start < tokens.length; start = end + 1) {
    end = seek(tokens, [separator], start);
    parts.push(tokens.slice(start, end));
  }
  return parts;
}

/** The insides of the square brackets that follow each other from `index` on. */
export function selectsAt(tokens: Token[], index: number): Token[][] {
  const selects: Token[][] = [];
  for (; tokens[index]?.text === '['; index = after(tokens, index)) {
    selects.push(inside(tokens, index));
  }
  return selects;
}

/** On one line, with a space wherever the source has a gap. */
export const textOf = (tokens: Token[]): string =>
  tokens
    .map(({ text, at }, index) => {
      const last = tokens[index - 1];
      return last && last.at + last.text.length !== at ? ` ${text}` : text;
    })
    .join('');
