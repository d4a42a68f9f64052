// The structure of one file, as far as finding signals needs it. It relies on our style of RTL
// (docs/contributing/cores.md), and is no parser for SystemVerilog at large.
import type { SourceFile } from '../../../designs/sources';
import { enclosed, partner, split, type Token, tokenise } from './tokens';

/** A module, or a named generate block in it. */
export interface Block {
  /** The token of its name. */
  label?: Token;
  loop?: { variable: string; first: Token[]; condition: Token[] };
  condition?: Token[];
  /** It is in the `else` of the block before it. */
  otherwise?: boolean;
  parameters: { name: string; value: Token[]; isNumber: boolean }[];
  instances: { module: Token; name: string; arguments: Token[][] }[];
  blocks: Block[];
}

/** A name that may be a signal or a constant: `x_q`, `ram_q[address]`, `g_stage[s-1].x_next`. */
export interface Mention {
  steps: { token: Token; index?: Token[] }[];
  /** It is on the left of an assignment. */
  driven: boolean;
}

export interface Outline {
  name: string;
  path: string;
  isPackage: boolean;
  lines: Token[][];
  root: Block;
  /** The innermost block on each line. A block's own first and last lines belong to it. */
  blockOn: Block[];
  mentions: [Mention, Block][];
  functions: Map<string, { inputs: string[]; body: Token[] }>;
}

const emptyBlock = (): Block => ({ parameters: [], instances: [], blocks: [] });

/** `place` is that of its `begin`. */
function generateBlock(code: Token[], place: number): Block {
  const block = { ...emptyBlock(), label: code[place + 2] };
  if (code[place - 1]?.text === 'else') return { ...block, otherwise: true };
  const header = enclosed(code, place - 1);
  const keyword = partner(code, place - 1) - 1;
  if (code[keyword]?.text === 'if') {
    return { ...block, condition: header, otherwise: code[keyword - 1]?.text === 'else' };
  }
  const [start = [], condition = []] = split(header, ';');
  return { ...block, loop: { variable: start[1]?.text ?? '', first: start.slice(3), condition } };
}

/** `rest` starts just after `parameter` or `localparam`. */
function parametersIn(rest: Token[]): Block['parameters'] {
  const items = split(split(rest, ';')[0] ?? [], ',');
  const next = items.findIndex((item, index) => index && item[0]?.kind === 'keyword');
  return items.slice(0, next < 0 ? undefined : next).map((item) => {
    const [head = [], value = []] = split(item, '=');
    const isNumber = ['int', 'bit'].includes(rest[0]?.text ?? '');
    return { name: head.at(-1)?.text ?? '', value, isNumber };
  });
}

function mentionAt(code: Token[], start: number): Mention {
  const steps: Mention['steps'] = [];
  let place = start - 1;
  do {
    const token = code[++place];
    const indexed = code[++place]?.text === '[';
    if (token) steps.push({ token, index: indexed ? enclosed(code, place) : undefined });
    if (indexed) place = partner(code, place) + 1;
  } while (code[place]?.text === '.');
  return { steps, driven: ['=', '<='].includes(code[place]?.text ?? '') };
}

/** Not a member, a pin of an instance, or something in a package. */
function startsMention(code: Token[], place: number): boolean {
  const text = (offset: number): string => code[place + offset]?.text ?? '';
  if (text(-1) === '.') return '(,'.includes(text(-2)) && text(1) !== '(';
  return text(-1) + text(-2) !== '::';
}

export function outlineOf({ name, path, text }: SourceFile, modules: Set<string>): Outline {
  const tokens = tokenise(text);
  const code = tokens.filter(
    ({ kind, skipped }) => !skipped && !['space', 'comment', 'directive'].includes(kind),
  );
  const lines = text
    .trimEnd()
    .split('\n')
    .map((): Token[] => []);
  for (const token of tokens) lines[token.line]?.push(token);
  const root = emptyBlock();
  const outline: Outline = {
    ...{ name, path, lines, root, isPackage: code[0]?.text === 'package' },
    ...{ blockOn: lines.map(() => root), mentions: [], functions: new Map() },
  };

  // A `begin` without a name opens no scope, so it stacks the same block again.
  const open: Block[] = [];
  for (let place = 2, token; (token = code[place]); place++) {
    const block = open.at(-1) ?? root;
    const next = code[place + 1]?.text;
    if (token.text === 'function') {
      const end = code.findIndex(({ text }, index) => index > place && text === 'endfunction');
      const [header = []] = split(code.slice(place, end), ';');
      const inputs = split(enclosed(header, header.length - 1), ',');
      outline.functions.set(header[partner(header, header.length - 1) - 1]?.text ?? '', {
        inputs: inputs.map((input) => input.at(-1)?.text ?? ''),
        body: code.slice(place + header.length + 1, end),
      });
      place = Math.max(place, end);
    } else if (token.text === 'begin' && next === ':') {
      const inner = generateBlock(code, place);
      block.blocks.push(inner);
      open.push(inner);
      outline.blockOn.fill(inner, token.line);
      place += 2;
    } else if (token.text === 'begin') {
      open.push(block);
    } else if (token.text === 'end') {
      open.pop();
      outline.blockOn.fill(open.at(-1) ?? root, token.line + 1);
    } else if (token.text === 'parameter' || token.text === 'localparam') {
      block.parameters.push(...parametersIn(code.slice(place + 1)));
    } else if (modules.has(token.text) && (next === '#' || code[place + 1]?.kind === 'name')) {
      const label = code[next === '#' ? partner(code, place + 2) + 1 : place + 1];
      const given = next === '#' ? split(enclosed(code, place + 2), ',') : [];
      block.instances.push({ module: token, name: label?.text ?? '', arguments: given });
    } else if (token.kind === 'name' && startsMention(code, place)) {
      outline.mentions.push([mentionAt(code, place), block]);
    }
  }
  return outline;
}
