// Reads a lesson file. docs/contributing/lessons.md describes the format.
import { lexer, type Token } from 'marked';
import { parse } from 'yaml';
import { en } from 'zod/locales';
import * as z from 'zod/mini';

const text = z.string().check(z.minLength(1));
const names = z.optional(z.array(text));
const named = z.optional(z.record(z.string(), text));

const headSchema = z.strictObject({ title: text, summary: text, runs: named, figures: named });

const viewSchema = z.strictObject({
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

function readYaml<T>(schema: z.ZodMiniType<T>, yaml: string, place: string): T {
  try {
    // Every scalar stays text, so that a choice such as "no" or "0100" is what it looks like.
    const { data, error } = schema.safeParse(parse(yaml, { schema: 'failsafe' }), {
      error: en().localeError,
    });
    if (error) throw new Error(z.prettifyError(error));
    return data;
  } catch (error) {
    throw new Error(`${place}: ${(error as Error).message}`, { cause: error });
  }
}

const isFenced = (token: Token, lang: string): boolean =>
  token.type === 'code' && token.lang === lang;

function readStep(lessonId: string, title: string, tokens: Token[]): Step {
  const place = `Lesson ${lessonId}, "${title}"`;
  const [view, question] = ['view', 'question'].map((lang) => {
    const blocks = tokens.filter((token) => isFenced(token, lang));
    if (blocks.length > 1) throw new Error(`${place} has more than one ${lang}.`);
    return (blocks[0] as { text: string } | undefined)?.text;
  });
  if (view === undefined) throw new Error(`${place} has no view.`);
  return {
    id: `${lessonId}/${title
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join('-')}`,
    title,
    text: tokens
      .filter((token) => !isFenced(token, 'view') && !isFenced(token, 'question'))
      .map(({ raw }) => raw)
      .join(''),
    view: readYaml(viewSchema, view, `${place}, view`),
    question: question ? readYaml(questionSchema, question, `${place}, question`) : undefined,
  };
}

/** `file` is like `03-clock-cycles.md`. Its number only sets the order. */
export function readLesson(file: string, source: string): Lesson {
  const id = file
    .replace(/^.*\//, '')
    .replace(/^\d+-|\.md$/g, '')
    .toLowerCase();
  const [, head, body] = /^\s*---\r?\n(.*?)\n---\s*\n(.*)$/s.exec(source) ?? [];
  if (!head || !body) throw new Error(`Lesson ${id} must start with its title between --- lines.`);

  const sections: [title: string, tokens: Token[]][] = [];
  for (const token of lexer(body)) {
    const section = sections.at(-1);
    if (token.type === 'heading' && token.depth === 2) sections.push([token.text, []]);
    else if (section) section[1].push(token);
    else if (token.type !== 'space')
      throw new Error(`Lesson ${id} has text before its first ## step.`);
  }
  return {
    id,
    ...readYaml(headSchema, head, `Lesson ${id}`),
    steps: sections.map(([title, tokens]) => readStep(id, title, tokens)),
  };
}
