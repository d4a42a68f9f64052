import Prism from 'prismjs/components/prism-core';
import 'prismjs/components/prism-verilog';
import { macrosOf } from '../../../designs/sources';

type TokenKind = 'space' | 'comment' | 'directive' | 'keyword' | 'literal' | 'name' | 'sign';

export interface Token {
  text: string;
  kind: TokenKind;
  /** From 0. */
  line: number;
  /** Inside an `ifdef` that the simulation leaves out. */
  skipped: boolean;
}

const kinds: Record<string, TokenKind> = {
  comment: 'comment',
  constant: 'directive',
  keyword: 'keyword',
  important: 'keyword',
  'kernel-function': 'keyword',
  number: 'literal',
  string: 'literal',
};

/** Prism leaves names in plain text, and runs operators together. */
const plainPieces = /\n|[^\S\n]+|\w+|[=!]==?|[<>]=|<<|>>|&&|\|\||\*\*|./g;

function plainKind(text: string): TokenKind {
  if (/^\s/.test(text)) return 'space';
  return /^\w/.test(text) ? 'name' : 'sign';
}

/** Every character but the line breaks is in one token. */
export function tokenise(source: string): Token[] {
  const tokens: Token[] = [];
  const skipping: boolean[] = [];
  let line = 0;
  for (const piece of Prism.tokenize(source, Prism.languages.verilog ?? {})) {
    const whole = typeof piece === 'string' ? piece : String(piece.content);
    const kind = typeof piece === 'string' ? undefined : kinds[piece.type];
    for (const text of whole.match(kind ? /\n|.+/g : plainPieces) ?? []) {
      if (text === '\n') {
        line++;
        continue;
      }
      const asking = /^`ifn?def$/.exec(tokens.at(-2)?.text ?? '')?.[0];
      if (asking) skipping.push(macrosOf.trace.includes(text) === (asking === '`ifndef'));
      if (text === '`else') skipping.push(!skipping.pop());
      const own = asking ? 'directive' : (kind ?? plainKind(text));
      tokens.push({ text, kind: own, line, skipped: skipping.includes(true) });
      if (text === '`endif') skipping.pop();
    }
  }
  return tokens;
}

const depthChange = ({ text }: Token): number =>
  Number('([{'.includes(text)) - Number(')]}'.includes(text));

/** The place of the bracket that pairs with the one at `start`, in either direction. */
export function partner(code: Token[], start: number): number {
  const direction = code[start] ? depthChange(code[start]) : 0;
  let depth = 0;
  for (let place = start, token; direction && (token = code[place]); place += direction) {
    depth += depthChange(token);
    if (!depth) return place;
  }
  return start;
}

/** What lies between the bracket at `start` and its partner. */
export function enclosed(code: Token[], start: number): Token[] {
  const end = partner(code, start);
  return code.slice(Math.min(start, end) + 1, Math.max(start, end));
}

/** Splits at a sign outside all brackets, and stops at a bracket that closes what it never opened. */
export function split(code: Token[], sign: string): Token[][] {
  const parts: Token[][] = [[]];
  let depth = 0;
  for (const token of code) {
    depth += depthChange(token);
    if (depth < 0) break;
    if (!depth && token.text === sign) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}
