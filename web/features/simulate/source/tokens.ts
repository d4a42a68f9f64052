// Cuts SystemVerilog into pieces to colour.
import Prism from 'prismjs/components/prism-core';
import 'prismjs/components/prism-verilog';
import type { Place } from '../../../engine/sourceMap';

type TokenKind = 'space' | 'comment' | 'directive' | 'keyword' | 'literal' | 'name' | 'sign';

export interface Token extends Place {
  text: string;
  kind: TokenKind;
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

/** Prism leaves names in plain text. */
const plainPieces = /\n|[^\S\n]+|\w+|./g;

function plainKind(text: string, line: Token[]): TokenKind {
  if (/^\s/.test(text)) return 'space';
  if (/^`ifn?def$/.test(line.at(-2)?.text ?? '')) return 'directive';
  return /^\w/.test(text) ? 'name' : 'sign';
}

/** The tokens of each line. Every character but the line breaks is in one. */
export function tokenise(source: string): Token[][] {
  let tokens: Token[] = [];
  const lines = [tokens];
  for (const piece of Prism.tokenize(source.trimEnd(), Prism.languages.verilog ?? {})) {
    const whole = typeof piece === 'string' ? piece : String(piece.content);
    const kind = typeof piece === 'string' ? undefined : kinds[piece.type];
    for (const text of whole.match(kind ? /\n|.+/g : plainPieces) ?? []) {
      if (text === '\n') {
        lines.push((tokens = []));
        continue;
      }
      const last = tokens.at(-1);
      const column = last ? last.column + last.text.length : 1;
      tokens.push({ text, kind: kind ?? plainKind(text, tokens), line: lines.length, column });
    }
  }
  return lines;
}
