// Reads a lesson file. docs/contributing/lessons.md describes the format.
import * as z from 'zod/mini';
import {
  type Block,
  fields,
  idOfFile,
  insideOf,
  LineError,
  naming,
  readMarkdownFile,
  readYaml,
  someText as text,
} from '../../../lib/markdownFile';
import { slug } from '../../../lib/text';

const names = z.optional(z.array(text));
const named = z.optional(z.record(z.string(), text));

const headSchema = fields({ title: text, summary: text, runs: named, figures: named });

const viewSchema = fields({
  link: text.check(z.startsWith('#/')),
  pane: z.optional(text),
  point: names,
  /** Comparisons that the prose relies on. */
  holds: names,
});

const asked = { ask: text, why: text, hide: names };
const questionSchema = z.union([
  z.strictObject({
    ...asked,
    answer: text,
    unit: z.optional(text),
    hint: text,
    mistakes: named,
  }),
  z.strictObject({
    ...asked,
    choices: z
      .array(z.strictObject({ say: text, hint: z.optional(text) }))
      .check(
        z.refine(
          (all) => all.filter(({ hint }) => !hint).length === 1,
          'only the right one has no hint',
        ),
      ),
  }),
]);

export type QuestionText = z.infer<typeof questionSchema>;

export interface Step {
  /** Saved progress knows a step by its lesson and title, so steps can be added and moved. */
  id: string;
  title: string;
  text: string;
  view: z.infer<typeof viewSchema>;
  question?: QuestionText;
}

export interface Lesson extends z.infer<typeof headSchema> {
  id: string;
  steps: Step[];
}

const isFenced = (block: Block, lang: string): block is Block & { type: 'code' } =>
  block.type === 'code' && block.lang === lang;

type Heading = Block & { type: 'heading' };

function readStep(lessonId: string, { text: title, line }: Heading, blocks: Block[]): Step {
  const [view, question] = ['view', 'question'].map((lang) => {
    const [first, second] = blocks.filter((block) => isFenced(block, lang));
    if (second) throw new LineError(second.line, `"${title}" has more than one ${lang}.`);
    return first && insideOf(first);
  });
  if (!view) throw new LineError(line, `"${title}" has no view.`);
  return {
    id: `${lessonId}/${slug(title)}`,
    title,
    text: blocks
      .filter((block) => !['view', 'question'].some((lang) => isFenced(block, lang)))
      .map(({ raw }) => raw)
      .join(''),
    view: readYaml(viewSchema, view).data,
    question: question && readYaml(questionSchema, question).data,
  };
}

function lessonIn(id: string, source: string): Lesson {
  const { head, blocks } = readMarkdownFile(source);
  const sections: [Heading, Block[]][] = [];
  for (const block of blocks) {
    const section = sections.at(-1);
    if (block.type === 'heading' && block.depth === 2) sections.push([block, []]);
    else if (section) section[1].push(block);
    else if (block.type !== 'space')
      throw new LineError(block.line, 'There is text before the first ## step.');
  }
  if (!sections.length) throw new LineError(head.line, 'There is no ## step.');
  return {
    id,
    ...readYaml(headSchema, head).data,
    steps: sections.map(([heading, inside]) => readStep(id, heading, inside)),
  };
}

/** `file` is like `03-clock-cycles.md`. */
export const readLesson = (file: string, source: string): Lesson =>
  naming(file, () => lessonIn(idOfFile(file), source));
