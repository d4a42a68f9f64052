// Reads an assignment file. docs/guide/assignment-files.md describes the format.
import { type Token, walkTokens } from 'marked';
import * as z from 'zod/mini';
import { InputError } from '../../../lib/errors';
import {
  type Block,
  fields,
  LineError,
  naming,
  plainLines,
  readMarkdownFile,
  readYaml,
  someText,
} from '../../../lib/markdownFile';
import { blockHtml } from '../../../lib/markdown';
import { baseName } from '../../../lib/paths';
import { quoted, slug } from '../../../lib/text';
import { isVerilog } from '../../build/projects/paths';
import type { Assignment } from '../assignment';
import { readCheck } from './check';
import { type Fence, modulesIn, readStarter } from './starter';
import { readTiming } from './timing';

export const assignmentLimits = { characters: 200_000, prose: 20_000, checks: 12 };

/** No id of the course starts like this, so work on a teacher's file never mixes with work on ours. */
const ownPrefix = 'own-';

const upTo = (most: number): z.ZodMiniString =>
  someText.check(z.maxLength(most, `This can have ${most} characters.`));

const headSchema = fields({
  title: upTo(80),
  summary: upTo(300),
  id: z.optional(upTo(80)),
  margin: z.optional(upTo(300)),
  contest: z.optional(
    z.stringbool({ truthy: ['yes', 'true'], falsy: ['no', 'false'], error: 'Write yes or no.' }),
  ),
});

type Kind = 'check' | 'timing' | 'starter' | 'reference';

/** The name of a language may come first, so that editors colour the code. */
function fenceOf(token: Token): [Kind, label: string] | undefined {
  const info = token.type === 'code' ? String(token.lang ?? '') : '';
  const [, kind, label = ''] =
    /^(?:(?:(?:system)?verilog|s?v|ya?ml|text)\s+)?(check|timing|starter|reference)\b:?\s*(.*)/i.exec(
      info,
    ) ?? [];
  return kind ? [kind.toLowerCase() as Kind, label] : undefined;
}

/** A fence that is misplaced or left open would drop a check, or show it as prose, with no sign of it. */
function vet(block: Block): void {
  if (block.type === 'code' && block.codeBlockStyle !== 'indented') {
    const [fence = ''] = /`{3,}|~{3,}/.exec(block.raw) ?? [];
    const [, ...rest] = block.raw.trim().split('\n');
    if (rest.findIndex((row) => row.trim().startsWith(fence)) !== Math.max(0, rest.length - 1))
      throw new LineError(block.line, `This block does not end with a line of ${fence}.`);
    return;
  }
  void walkTokens([block], (token) => {
    const [kind] = fenceOf(token) ?? [];
    if (kind)
      throw new LineError(block.line, `A ${kind} block cannot be inside a list or a quotation.`);
  });
}

const isHintsHeading = (block: Block): boolean =>
  block.type === 'heading' && /^hints?:?$/i.test(block.text);

function readProse(blocks: Block[], line: number): Pick<Assignment, 'task' | 'hints'> {
  const textOf = (some: Block[]): string =>
    some
      .map(({ raw }) => raw)
      .join('')
      .trim();
  if (textOf(blocks).length > assignmentLimits.prose)
    throw new LineError(
      line,
      `The task and its hints can have ${assignmentLimits.prose.toLocaleString('en')} characters.`,
    );
  const heading = blocks.findIndex(isHintsHeading);
  const task = textOf(heading < 0 ? blocks : blocks.slice(0, heading));
  if (!task) throw new LineError(line, 'There is no task. Write it below the head.');
  const hints = (heading < 0 ? [] : blocks.slice(heading + 1)).flatMap((block) => {
    if (block.type === 'list') return block.items.map(({ text }) => text.trim());
    if (block.type === 'space') return [];
    throw new LineError(
      block.line,
      'Below "Hints" there can only be a list, with an item for each hint.',
    );
  });
  // What cannot be rendered is refused now, and not when a student opens it.
  [task, ...hints].forEach(blockHtml);
  return { task, hints };
}

function assignmentIn(source: string): Assignment {
  const { head, blocks } = readMarkdownFile(source);
  const { data, lineOf } = readYaml(headSchema, head);
  const { title, summary, margin, id = title, contest: isContest = false } = data;
  if (!slug(id))
    throw new LineError(
      lineOf('id' in data ? 'id' : 'title'),
      `${quoted(id)} has no letter or digit.`,
    );
  blocks.forEach(vet);
  const fenced = (wanted: Kind): Fence[] =>
    blocks.flatMap((block) => {
      const [kind, label = ''] = fenceOf(block) ?? [];
      return kind === wanted && block.type === 'code' ? [{ ...block, label }] : [];
    });
  const [first, last] = [blocks[0]?.line ?? head.line, blocks.at(-1)?.line ?? head.line];

  const starter = readStarter(fenced('starter'));
  const sources = Object.entries(starter).flatMap(([path, text]) =>
    isVerilog(path) ? [text] : [],
  );
  if (!sources.length)
    throw new LineError(
      last,
      'There is no starter. Add a block that begins with ```verilog starter core.sv.',
    );
  const modules = modulesIn(sources);

  const fences = fenced('check');
  if (!fences.length)
    throw new LineError(last, 'There is no check. Add a block that begins with ```check.');
  const excess = fences[assignmentLimits.checks];
  if (excess)
    throw new LineError(excess.line, `An assignment can have ${assignmentLimits.checks} checks.`);
  const reference = fenced('reference')
    .map(({ text }) => `${text}\n`)
    .join('');
  const checks = fences.map((fence) => readCheck(fence, modules, reference));
  // Results are listed by title.
  const twin = fences.find(
    (_, index) => checks.findIndex((each) => each.title === checks[index]?.title) < index,
  );
  if (twin)
    throw new LineError(
      twin.line,
      'Another check has the same title. Give each a "title" of its own.',
    );
  if (isContest && (checks.length > 1 || checks[0]?.kind !== 'core'))
    throw new LineError(lineOf('contest'), 'A contest has one check, of a core.');

  // A top's ports come first, as another module may have a signal of the same name.
  const tops = checks.flatMap(({ top = '' }) => modules.get(top) ?? []);
  const signals = [...tops, ...[...modules.values()].flat()];
  return {
    id: ownPrefix + slug(id),
    title,
    summary,
    ...readProse(
      blocks.filter((block) => !fenceOf(block)),
      first,
    ),
    timing: fenced('timing').map((fence) => readTiming(fence, signals)),
    starter,
    checks,
    margin,
    isContest,
    source,
  };
}

/** `fileName` is only for messages: a file that is renamed or moved is still the same assignment. */
export function readAssignment(fileName: string, text: string): Assignment {
  const source = plainLines(text);
  if (source.length > assignmentLimits.characters)
    throw new InputError(
      `${baseName(fileName)} is too long: an assignment can have ${assignmentLimits.characters.toLocaleString('en')} characters.`,
    );
  return naming(fileName, () => assignmentIn(source));
}
