import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findDesign } from '../../web/designs/registry';
import { segmentIndexAt } from '../../web/engine/runs/timeline';
import { readLink as readCompareLink } from '../../web/features/compare/link';
import { panesOf } from '../../web/features/lab/panes';
import { latestPeak, ttestStudy } from '../../web/features/lab/ttest/study';
import { readSimulateLink } from '../../web/features/learn/content/facts';
import { readLabLink } from '../../web/features/learn/content/labFigures';
import { readLesson } from '../../web/features/learn/content/lesson';
import { lessons } from '../../web/features/learn/content/lessons';
import { resolveStep } from '../../web/features/learn/content/resolve';
import { answerText, judge } from '../../web/features/learn/exercises/answers';
import { readLearnLink } from '../../web/features/learn/link';
import { stepDisplay } from '../../web/features/learn/stepLink';
import { neighbours } from '../../web/features/learn/turns';
import { readLink as readPapersLink } from '../../web/features/papers/link';
import { readLink } from '../../web/features/simulate/link';
import { loadViewMaker } from '../../web/features/simulate/loadView';
import { stagingOf } from '../../web/features/simulate/present/staging';
import { escaped } from '../../web/lib/markup';
import { parseAddress } from '../../web/ui/address/address';
import { crewOf, studied } from '../support/lab';
import { sources } from '../support/sources';

/** The browser test also opens every view, and fails on any complaint of its screen. */
async function checkView(lesson, step) {
  const address = parseAddress(step.view.link);
  expect(address.path).toMatch(/^\/(simulate|compare|papers|lab)(\/|$)/);
  const screen = address.path.split('/')[1];
  const readOther = { compare: readCompareLink, papers: readPapersLink }[screen];
  if (readOther) expect(readOther(address).problems).toEqual([]);
  if (screen === 'lab') {
    readLabLink(step.view.link, crewOf());
    const panes = [...panesOf(address.path.split('/')[2]).keys()];
    for (const pane of stepDisplay(lesson, step, true).pane.split(','))
      expect(panes).toContain(pane);
  }
  if (screen !== 'simulate') return expect(step.view.point).toBeUndefined();

  const { design, message, cycle } = readSimulateLink(step.view.link);
  const { cycles, signals, segments } = (await sources.open(design, message)).facts;
  const shown = cycle === 'end' ? cycles - 1 : cycle;
  expect(shown).toBeLessThan(cycles);
  const { view } = readLink(address, findDesign);
  for (const name of [view.signal ?? [], view.added.map(({ signal }) => signal)].flat())
    expect([...signals.keys()]).toContain(name);
  const unit = view.unit ?? segments[segmentIndexAt(segments, shown)].unit;
  const { diagram } = (await loadViewMaker(design))({ design, signals, unit });
  expect(stagingOf(stepDisplay(lesson, step, true), diagram, false).problems).toEqual([]);
}

/** Presented, a question stands beside the tables and listings of its step, but not its prose. */
async function checkData(lesson, step, { html, question }) {
  if (!step.question.answer) return;
  const working = { ...step, text: `{{${step.question.answer}}}`, question: undefined };
  const { figures } = await resolveStep(lesson, working, sources);
  const kept = question.askHtml + (html.match(/<(table|pre)>.*?<\/\1>/gs) ?? []).join('');
  const lost = figures.filter(
    ({ text, source }) =>
      html.includes(`: ${escaped(source)}">${text}<`) && !kept.includes(`>${text}<`),
  );
  expect(
    lost.map(({ text, source }) => `${text}: ${source}`),
    'The answer needs figures that only the prose gives',
  ).toEqual([]);
}

async function checkStep(lesson, step) {
  await checkView(lesson, step);
  const shown = await resolveStep(lesson, step, sources, step.view.holds);
  const { html, question } = shown;
  expect(html + question?.askHtml.concat(question.whyHtml).concat('.')).not.toMatch(
    /\{\{|\}\}|NaN/,
  );
  if (!question) return shown;
  await checkData(lesson, step, shown);
  const { answer } = question;
  expect(judge(answer, answerText(answer))).toEqual({ is: 'right' });
  for (const [value, message] of answer.mistakes ?? []) {
    const typed = value.toString(answer.kind === 'hex' ? 16 : 10);
    expect(judge(answer, typed.replace(/^\d+\.\d{3}$/, '$&0'))).toEqual({ is: 'wrong', message });
  }
  return shown;
}

describe.each(lessons.map((lesson) => [lesson.id, lesson]))('lesson %s', (_id, lesson) => {
  test.each(lesson.steps.map((step) => [step.title, step]))('%s', async (_title, step) => {
    await checkStep(lesson, step);
  });
});

test('a step hides the answers to later questions about its view, and no earlier ones', () => {
  const [round, schedule] = lessons;
  const hidden = (lesson, number, asking) =>
    stepDisplay(lesson, lesson.steps[number - 1], asking).hide;
  expect(hidden(round, 1, true)).toBe('rol8,product,x_next,y_next');
  expect(hidden(round, 4, true)).toBe('product,x_next,y_next');
  expect(hidden(round, 4, false)).toBe('x_next,y_next');
  expect(hidden(round, 6, false)).toBeUndefined();
  expect(hidden(schedule, 2, false)).toBe('u_step.t');
});

test('there are fourteen lessons or more, and no two steps or pages share a name', () => {
  expect(lessons.length).toBeGreaterThanOrEqual(14);
  const ids = lessons.flatMap(({ steps }) => steps.map(({ id }) => id));
  expect(new Set(ids).size).toBe(ids.length);
  for (const lesson of lessons)
    expect(readLearnLink(parseAddress(`#/learn/${lesson.id}`)).view.lesson).toBe(lesson);
});

describe('a lesson that a teacher adds', () => {
  const link = "link: '#/simulate/simon32_64-iterated?cycle=4'";
  const lab = "link: '#/lab/ttest?design=simon64_128-threshold&traces=200'";
  const file = (text, view = link) =>
    `---\ntitle: Mine\nsummary: A try.\nfigures:\n  loop: loop + 1\n---\n\n## First step\n\n${text}\n\n\`\`\`view\n${view}\n\`\`\`\n`;
  const check = async (source) => {
    const lesson = readLesson('11-mine.md', source);
    return checkStep(lesson, lesson.steps[0]);
  };

  test('gets its figures from the simulator, with their origins', async () => {
    const { html, figures } = await check(
      file("{{signal('x_q')}} in {{view.latency * 2 * 1}} <b>"),
    );
    expect(html.replace(/<\/?(data|p)\b[^>]*>/g, '').trim()).toBe('6565 in 72 &lt;b&gt;');
    expect(figures.map(({ text, origin }) => `${text} ${origin}`).sort()).toEqual([
      '36 simulated',
      '6565 simulated',
      '72 derived',
    ]);
  });

  test('gets a setting from a link to the Lab, and a finding from running it', async () => {
    const { html, figures } = await check(file('{{view.traces}} {{view.peak}}', lab));
    const settings = { traces: 200, order: 1, noise: 2, seed: 1, fixed: 0n, masks: true };
    const result = await studied(ttestStudy, 'simon64_128-threshold', settings);
    expect(html).toContain('200 <data');
    expect(figures).toMatchObject([{ value: latestPeak(result).height, origin: 'simulated' }]);
  });

  test('may follow the example in the manual', async () => {
    const [, example] = /````markdown\n(.*?)````/s.exec(
      readFileSync('docs/contributing/lessons.md', 'utf8'),
    );
    expect((await check(example)).question.answer.value).toBe(0xbca2n);
  });

  test('may be saved on Windows', async () => {
    const source = file('{{view.latency}}');
    expect(await check(`\uFEFF${source.replaceAll('\n', '\r\n')}`)).toEqual(await check(source));
  });

  test.each([
    [file('{{view.speed}}'), /no figure called speed/],
    [file('{{other.ge}}'), /no run called other/],
    [file('{{view.tag}}'), /no message of bytes/],
    [file('{{view.tag}}', "link: '#/simulate/aes128-basic?mode=ctr&text=Hi'"), /gives no tag/],
    [file("{{column(signal('x_q'), 5, 0)}}"), /is not 5 words/],
    [file('{{loop}}'), /no figure called loop/],
    [file("{{signal('z_q')}}"), /no signal z_q/],
    [file("{{signal('mixed')}}"), /could be/],
    [file("{{signal('x_q', 99)}}"), /no cycle 99/],
    [file("{{published('diehl-table2', 'cipher=DES', 'area_luts')}}"), /no single area_luts/],
    [file('Text', "link: '#/simulate/simon1'"), /names no design/],
    [file('Text', "link: '#/simulate/simon32_64-iterated?cylce=4'"), /cylce/],
    [file('Text', "link: '#/simulate/simon32_64-iterated?cycle=400'"), /400/],
    [file('Text', `${link}\npoint: [nothing]`), /diagram has no/],
    [file('Text', `${link}\nholds: [view.latency < 5]`), /relies on view.latency < 5/],
    [file('Text', `${link}\npoints: [x_q]`), /11-mine.md, line 14: There is no field "points"/],
    [file('Text', "link: '#/lab/tvla'"), /names no experiment/],
    [file('Text', "link: '#/lab/ttest?trace=100'"), /trace/],
    [file('Text', `${lab}\npane: diagram`), /to include 'diagram'/],
    [file('{{view.speed}}', lab), /no figure called speed/],
    [file('{{view.needed}}', lab), /finds no needed/],
    [file('Text', `${lab}\nholds: [view.peak > view.threshold]`), /relies on view.peak/],
    [
      file(
        'It takes {{view.perBlock}}.\n\n```question\nask: Twice?\nanswer: 2 * view.perBlock\nhint: a\nwhy: b\n```',
      ),
      /only the prose gives/,
    ],
    ['## No head\n', /must start with its title/],
  ])('is refused for a mistake (%#)', async (source, message) => {
    await expect(check(source)).rejects.toThrow(message);
  });
});

test('a clicker passes through text, view and answer, and a reader from step to step', () => {
  const lesson = { id: 'a', steps: [{ question: {} }, {}] };
  expect(neighbours(lesson, 0, 'view').next).toBe('#/learn/a/1?show=answer');
  expect(neighbours(lesson, 1, 'text').back).toBe('#/learn/a/1?show=answer');
  expect(neighbours(lesson, 1, 'view')).toEqual({ back: '#/learn/a/2', next: undefined });
  expect(neighbours(lesson, 0)).toEqual({ back: undefined, next: '#/learn/a/2' });
});
