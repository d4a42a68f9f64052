// Turns a step as written into a step as shown, with every figure worked out.
import type { Answer, Mistake } from '../exercises/answers';
import { Facts } from './facts';
import type { Figure } from './figure';
import { evaluate, type Scope } from './formulas';
import type { Lesson, QuestionText, Step } from './lesson';
import { blockHtml, inlineHtml } from '../../../lib/markdown';
import { escaped } from '../../../lib/markup';
import type { Sources } from './sources';

export interface Question {
  askHtml: string;
  answer: Answer;
  whyHtml: string;
}

export interface ShownStep {
  html: string;
  question?: Question;
  /** Those of the text. The question's would give its answer away. */
  figures: Figure[];
}

const formulaPattern = /\{\{(.+?)\}\}/gs;
/** A learner who rounds to two digits on the way should still be right. */
const roughly = 0.02;

const figureHtml = ({ text, origin, source, bits }: Figure): string =>
  origin
    ? `<data value="${escaped(text)}"${bits ? ' class="mono"' : ''} title="${escaped(`${origin}: ${source}`)}">${escaped(text)}</data>`
    : escaped(text);

/** Formulas stand aside while the Markdown is read, so that their * and _ are not taken for emphasis. */
async function filled(
  text: string,
  scope: Scope,
  render: (markdown: string) => string,
  show = figureHtml,
): Promise<string> {
  const figures = await Promise.all(
    [...text.matchAll(formulaPattern)].map(([, formula = '']) => evaluate(formula, scope)),
  );
  return render(text.replace(formulaPattern, '\uE000')).replace(/\uE000/g, () =>
    show(figures.shift() as Figure),
  );
}

async function answerOf(question: QuestionText, scope: Scope): Promise<Answer> {
  const plain = (text: string): Promise<string> =>
    filled(text, scope, String, (figure) => figure.text);
  if ('choices' in question) {
    const options = question.choices.map(async ({ say, hint }) => ({
      label: await plain(say),
      hint: hint && (await plain(hint)),
    }));
    return { kind: 'choice', options: await Promise.all(options) };
  }
  const { value, bits } = await evaluate(question.answer, scope);
  const hint = await plain(question.hint);
  const mistakes = <T>(convert: (slip: Figure['value']) => T): Promise<Mistake<T>[]> =>
    Promise.all(
      Object.entries(question.mistakes ?? {}).map(
        async ([formula, advice]): Promise<Mistake<T>> => [
          convert((await evaluate(formula, scope)).value),
          await plain(advice),
        ],
      ),
    );
  if (bits)
    return { kind: 'hex', value: BigInt(value), bits, hint, mistakes: await mistakes(BigInt) };
  return {
    kind: 'number',
    value: Number(value),
    unit: question.unit ?? '',
    within: Number.isInteger(value) ? 0 : roughly,
    hint,
    mistakes: await mistakes(Number),
  };
}

/** Throws if a figure does not exist, or one of `claims` is false. */
export async function resolveStep(
  lesson: Lesson,
  { text, view, question }: Step,
  sources: Sources,
  claims: string[] = [],
): Promise<ShownStep> {
  const facts = new Facts(sources);
  const noted = new Map<string, Figure>();
  const quiet: Scope = {
    facts,
    runs: { ...lesson.runs, view: view.link },
    figures: lesson.figures ?? {},
    note: () => undefined,
  };
  const note = (figure: Figure): void => {
    if (figure.origin && !noted.has(figure.source)) noted.set(figure.source, figure);
  };
  try {
    for (const claim of claims) {
      const { value, source } = await evaluate(claim, quiet);
      if (value !== true) throw new Error(`The text relies on ${claim}, but not ${source}.`);
    }
    const html = await filled(text, { ...quiet, note }, blockHtml);
    return {
      html,
      figures: [...noted.values()],
      question: question && {
        askHtml: await filled(question.ask, quiet, inlineHtml),
        answer: await answerOf(question, quiet),
        whyHtml: await filled(question.why, quiet, blockHtml),
      },
    };
  } finally {
    facts.close();
  }
}
