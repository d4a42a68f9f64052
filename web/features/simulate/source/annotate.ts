// Lays what a source map says of an instance over the text of its file.
import { group } from 'd3-array';
import type { Signal, SignalTable } from '../../../engine/signals';
import {
  declaring,
  pathOf,
  type Place,
  type Site,
  type Span,
  type Use,
} from '../../../engine/sourceMap';
import type { Instance, Loop } from './instances';
import type { Token } from './tokens';

export type Meaning =
  | { is: 'signal'; signal: Signal; driven: boolean }
  /** The word of a memory that another signal addresses, or where it is declared, the selected word. */
  | { is: 'word'; memory: string; address?: Signal }
  | { is: 'constant'; value: number }
  | { is: 'instance'; instance: Instance }
  | { is: 'loop'; loop: Loop };

export interface Line {
  tokens: (Token & { meaning?: Meaning })[];
  leftOut: boolean;
}

const order = (a: Place, b: Place): number => a.line - b.line || a.column - b.column;

const isIn = (place: Place, [first, last]: Span): boolean =>
  order(first, place) <= 0 && order(place, last) <= 0;

const keyOf = ({ line, column }: Place): string => `${line}:${column}`;

/** `x_next` in `g_stage[6].x_next`, and `rom` in `rom[0]`. */
const nameIn = ({ signal }: Use): string => signal.replace(/^.*\.|\[\d+\]$/g, '');

/** Not a member, a pin of an instance, or something in a package. `.clk_i,` names a signal too. */
function standsAlone(code: Token[], index: number): boolean {
  const text = (offset: number): string => code[index + offset]?.text ?? '';
  if (text(-1) === '.') return '(,'.includes(text(-2)) && text(1) !== '(';
  return text(-1) + text(-2) !== '::';
}

function meaningOf(use: Use, site: Site, signals: SignalTable): Meaning | undefined {
  const home = declaring(site, use.signal);
  if (!home) return undefined;
  const { constants, declarations } = home.scope;
  if (Object.hasOwn(constants, use.signal)) {
    return { is: 'constant', value: constants[use.signal] ?? NaN };
  }
  const path = home.prefix + use.signal;
  const signal = signals.get(path);
  if (signal) return { is: 'signal', signal, driven: Boolean(use.drives) };
  if (!signals.has(`${path}[0]`)) return undefined;

  // After its declaration, a memory without a plain address has no word to show.
  const address = use.address && signals.get(pathOf(site, use.address) ?? '');
  if (address) return { is: 'word', memory: path, address };
  const declared = declarations[use.signal];
  return declared && !order(declared, use.at) ? { is: 'word', memory: path } : undefined;
}

/** `lines` are those of the instance's whole file. */
export function annotate(
  lines: Token[][],
  { blocks, inner }: Instance,
  signals: SignalTable,
): Line[] {
  const scopes = blocks.map(({ site }) => site.scope);
  const leftOut = scopes.flatMap((scope) => scope.leftOut);
  const uses = group(
    scopes.flatMap((scope) => scope.uses),
    ({ at }) => keyOf(at),
  );
  const controls = new Map<string, Meaning>();
  const control = ({ scope: { namedAt } }: Site, meaning: Meaning): unknown =>
    namedAt && controls.set(keyOf(namedAt), meaning);
  for (const instance of inner) control(instance.site, { is: 'instance', instance });
  for (const { site, loop } of blocks) if (loop) control(site, { is: 'loop', loop });

  const meanings = new Map<Token, Meaning | undefined>();
  const code = lines.flat().filter(({ kind }) => kind !== 'space' && kind !== 'comment');
  code.forEach((token, index) => {
    if (controls.has(keyOf(token))) return meanings.set(token, controls.get(keyOf(token)));
    if (token.kind !== 'name' || leftOut.some((span) => isIn(token, span))) return;
    const plain = standsAlone(code, index) ? { at: token, signal: token.text } : undefined;
    const use = uses.get(keyOf(token))?.find((each) => nameIn(each) === token.text) ?? plain;
    const block = use && blocks.findLast(({ site }) => isIn(token, site.scope.span));
    if (block) meanings.set(token, meaningOf(use, block.site, signals));
  });

  // A line on which one branch ends and another starts goes with the second.
  const isLeftOut = (line: number): boolean =>
    leftOut.some(
      ([first, last]) =>
        first.line <= line &&
        line <= last.line &&
        !scopes.some(({ span: [start] }) => start.line === line && order(last, start) < 0),
    );
  return lines.map((tokens, index) => ({
    tokens: tokens.map((token) => ({ ...token, meaning: meanings.get(token) })),
    leftOut: isLeftOut(index + 1),
  }));
}
