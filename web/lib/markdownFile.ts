// What lessons and assignments share: a head of YAML, then Markdown with YAML in fenced blocks.
import { Lexer, type MarkedToken } from 'marked';
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import { en } from 'zod/locales';
import * as z from 'zod/mini';
import { InputError } from './errors';
import { baseName } from './paths';
import { inWords, quoted } from './text';

/** `naming` adds the file and the line to its message. */
export class LineError extends InputError {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

export function naming<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    // The readers of Markdown, YAML and Verilog all recurse. Firefox has an error of its own for this.
    if (error instanceof Error && /^(Range|Internal)Error$/.test(error.name))
      throw new InputError(`Something in ${baseName(file)} is nested too deeply.`);
    if (!(error instanceof LineError)) throw error;
    throw new InputError(`${baseName(file)}, line ${error.line}: ${error.message}`);
  }
}

/** Of a file such as `03-clock-cycles.md`, whose number only sets the order. */
export const idOfFile = (file: string): string =>
  baseName(file)
    .replace(/^\d+-|\.md$/g, '')
    .toLowerCase();

/** A piece of a file, and the number of its first line. */
export interface Passage {
  text: string;
  line: number;
}

export type Block = MarkedToken & { line: number };

const breaksIn = (text: string): number => text.split('\n').length - 1;

/** Without a byte order mark, and with \n between lines. */
export const plainLines = (source: string): string =>
  source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');

/** The inside of a fenced block. */
export const insideOf = ({ text, line }: Passage): Passage => ({ text, line: line + 1 });

export function readMarkdownFile(source: string): { head: Passage; blocks: Block[] } {
  const text = plainLines(source);
  const [whole, before = '', head = ''] = /^(\s*---[ \t]*\n)(.*?)^---[ \t]*$/msy.exec(text) ?? [];
  if (!whole) throw new LineError(1, 'The file must start with its title between --- lines.');
  let [at, line] = [whole.length, 1 + breaksIn(whole)];
  const blocks = (new Lexer().blockTokens(text.slice(at)) as MarkedToken[]).map((token) => {
    const start = Math.max(at, text.indexOf(token.raw, at));
    const first = line + breaksIn(text.slice(at, start));
    [at, line] = [start + token.raw.length, first + breaksIn(token.raw)];
    return { ...token, line: first };
  });
  return { head: { text: head, line: 1 + breaksIn(before) }, blocks };
}

export const someText = z.string().check(z.minLength(1));

/** Refuses other fields, and says which there are. */
export const fields = <Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniObject<Shape, z.core.$strict> =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `There is no field ${quoted(issue.keys[0] ?? '')} here, only ${inWords(Object.keys(shape))}.`
        : undefined,
  });

const kinds: Record<string, string> = { string: 'text', array: 'a list, such as [a, b]' };

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  const name = issue.path?.findLast((key) => typeof key === 'string');
  const subject = name ? `The field ${quoted(name)}` : 'This';
  if (issue.code === 'too_small') return `${subject} is empty.`;
  if (issue.code !== 'invalid_type') return undefined;
  if (issue.input === undefined) return `${subject} is missing.`;
  const advice = issue.expected === 'string' ? ' Put it in quotes.' : '';
  return `${subject} must be ${kinds[issue.expected] ?? 'lines such as "name: value"'}.${advice}`;
}

const yamlAdvice: Record<string, string> = {
  BLOCK_AS_IMPLICIT_KEY: 'Put text that has a colon in quotes, and indent fields alike.',
  BAD_SCALAR_START: 'Put this text in quotes.',
  DUPLICATE_KEY: 'This field is given twice.',
  TAB_AS_INDENT: 'Indent with spaces, not with tabs.',
};

export interface Yaml<T> {
  data: T;
  /** Of a field, or else of the nearest one that holds it. */
  lineOf: (...path: PropertyKey[]) => number;
}

export function readYaml<T>(schema: z.ZodMiniType<T>, { text: typed, line }: Passage): Yaml<T> {
  // What is copied from a web page may be laid out with no-break spaces.
  const text = typed.replace(/^[ \u00a0]+|(?<=:)\u00a0/gm, (spaces) => ' '.repeat(spaces.length));
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => line + lineCounter.linePos(offset).line - 1;
  // Every scalar stays text, so that a choice such as "no" or "0100" is what it looks like.
  const document = parseDocument(text, { schema: 'failsafe', lineCounter, prettyErrors: false });
  const [flaw] = document.errors;
  if (flaw) {
    const cause = yamlAdvice[flaw.code] ?? `${flaw.message}.`;
    throw new LineError(lineAt(flaw.pos[0]), `This cannot be read as YAML. ${cause}`);
  }

  visit(document, {
    // YAML would cut "Lab #3" short, and say nothing.
    Scalar(_, { comment, range, type }) {
      if (
        type === 'PLAIN' &&
        range &&
        /^\S/.test(comment ?? '') &&
        /^ +#/.test(text.slice(range[1]))
      )
        throw new LineError(
          lineAt(range[0]),
          'Put text that has # in quotes, or a space after the # of a comment.',
        );
    },
  });

  function lineOf(...path: PropertyKey[]): number {
    let [node, offset]: [unknown, number] = [document.contents, 0];
    for (const name of path) {
      const pairs = isMap(node) ? node.items : [];
      const pair = pairs.find(({ key }) => isScalar(key) && key.value === name);
      node = isSeq(node) ? node.get(name, true) : pair?.value;
      const start = pair?.key ?? node;
      if (isNode(start)) offset = start.range?.[0] ?? offset;
    }
    return lineAt(offset);
  }

  let value: unknown;
  try {
    value = document.toJS() ?? {};
  } catch {
    throw new LineError(
      line,
      'This cannot be read as YAML. Put text that starts with * in quotes.',
    );
  }
  const { data, error } = schema.safeParse(value, {
    error: (issue) => wording(issue) ?? en().localeError(issue),
  });
  if (!error) return { data, lineOf };
  // A misspelt field is also a missing one, and the spelling is the cause.
  const unknown = error.issues.find((issue) => issue.code === 'unrecognized_keys');
  const { path = [], message = '' } = unknown ?? error.issues[0] ?? {};
  throw new LineError(lineOf(...path, ...(unknown?.keys.slice(0, 1) ?? [])), message);
}
