// What a link under #/learn asks for. docs/teaching.md lists the forms.
import { longestSeed, tidySeed } from '../../catalog/exercises/dice';
import { quoted } from '../../catalog/quoted';
import { type Address, formatAddress } from '../address';
import { Parameters } from '../parameters';
import type { Lesson } from './content/lesson';
import { findLesson } from './content/lessons';
import { type Turn, turns } from './turns';

export const sheets = ['exercises', 'worksheet', 'key'] as const;
export const mostTeams = 40;

export interface SheetView {
  page: (typeof sheets)[number];
  seed: string;
  /** On paper: how many numbered seeds to make from `seed`. */
  teams: number;
}

export type LearnView =
  | { page: 'contents' }
  | { page: 'missing'; message: string }
  | { page: 'lesson'; lesson: Lesson; index: number; show: Turn }
  | SheetView;

function readSheet(page: SheetView['page'], parameters: Parameters): LearnView {
  const seed = tidySeed(parameters.text('seed') ?? '') || 'practice';
  // A seed that was cut would give other exercises, with nothing to show for it.
  if (seed.length > longestSeed) {
    return { page: 'missing', message: `A seed has at most ${longestSeed} characters.` };
  }
  const teams = Number(parameters.matching('teams', /^[1-9]\d*$/, 'a whole number from 1') ?? 1);
  if (teams > mostTeams) parameters.problems.push(`It asks for more than ${mostTeams} teams.`);
  return { page, seed, teams: Math.min(teams, mostTeams) };
}

function readView(path: string, parameters: Parameters): LearnView {
  const [name, ...rest] = path.split('/').slice(2);
  if (!name) return { page: 'contents' };
  const sheet = sheets.find((each) => each === name.toLowerCase());
  if (sheet) return readSheet(sheet, parameters);

  const lesson = findLesson(name);
  if (!lesson) return { page: 'missing', message: `There is no lesson ${quoted(name)}.` };
  const step = rest.join('/') || '1';
  const index = lesson.steps.findIndex((_, place) => String(place + 1) === step);
  if (index < 0) {
    parameters.problems.push(
      `It asks for step ${quoted(step)}, but this lesson has ${lesson.steps.length}.`,
    );
  }
  return {
    page: 'lesson',
    lesson,
    index: Math.max(0, index),
    show: parameters.oneOf('show', turns),
  };
}

export function readLearnLink({ path, query }: Address): { view: LearnView; problems: string[] } {
  const parameters = new Parameters(query);
  const view = readView(path, parameters);
  if (view.page !== 'missing') parameters.noteUnknown();
  return { view, problems: parameters.problems };
}

export const sheetLink = ({ page, seed, teams }: SheetView): string =>
  formatAddress({
    path: `/learn/${page}`,
    query: new URLSearchParams({
      seed,
      ...(teams > 1 && page !== 'exercises' && { teams: String(teams) }),
    }),
  });
