// What a link under #/learn asks for. docs/guide/links.md lists the forms.
import { unescaped } from '../../lib/site/unescaped';
import { quoted } from '../../lib/text';
import { type Address, formatAddress } from '../../ui/address/address';
import { Parameters } from '../../ui/address/parameters';
import type { Lesson } from './content/lesson';
import { findLesson } from './content/lessons';
import { longestSeed, tidySeed } from './exercises/seed';
import { type Turn, turns } from './turns';

export const sheets = ['exercises', 'worksheet', 'key'] as const;
export const mostTeams = 40;

export interface SheetView {
  page: (typeof sheets)[number];
  seed: string;
  /** How many numbered seeds to make from `seed`. */
  teams: number;
  /** Whose exercises to show, from 1. Paper has those of all teams. */
  team: number;
}

export const seedOfTeam = ({ seed, teams, team }: SheetView): string =>
  teams > 1 ? `${seed}-${team}` : seed;

export type LearnView =
  | { page: 'contents' | 'grade' | 'plan' }
  | { page: 'assignment'; id?: string; from?: string }
  | { page: 'missing'; message: string }
  | { page: 'lesson'; lesson: Lesson; index: number; show: Turn }
  | SheetView;

function readSheet(page: SheetView['page'], parameters: Parameters): LearnView {
  const seed = tidySeed(parameters.text('seed') ?? '') || 'practice';
  // A seed that was cut would give other exercises, with nothing to show for it.
  if (seed.length > longestSeed) {
    return { page: 'missing', message: `A seed has at most ${longestSeed} characters.` };
  }
  const counted = (name: string): number =>
    parameters.number(name, { least: 1, most: Infinity }) ?? 1;
  const [asked, team] = [counted('teams'), counted('team')];
  const teams = Math.min(asked, mostTeams);
  if (asked > teams) parameters.problems.push(`It asks for more than ${mostTeams} teams.`);
  if (team > teams) parameters.problems.push(`It asks for team ${team} of ${teams}.`);
  return { page, seed, teams, team: team > teams ? 1 : team };
}

function readView(path: string, parameters: Parameters): LearnView {
  const [name, ...rest] = path.split('/').slice(2);
  if (!name) return { page: 'contents' };
  const sheet = sheets.find((each) => each === name.toLowerCase());
  if (sheet) return readSheet(sheet, parameters);
  const page = name.toLowerCase();
  if (page === 'assignment') {
    const id = unescaped(rest.join('/'));
    return id ? { page, id } : { page, from: parameters.text('from') };
  }
  // That page reads the parameter itself, as it also writes it.
  if (page === 'grade') parameters.text('assignment');
  if (page === 'grade' || page === 'plan') return { page };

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

export const sheetLink = ({ page, seed, teams, team }: SheetView): string =>
  formatAddress({
    path: `/learn/${page}`,
    query: new URLSearchParams({
      seed,
      ...(teams > 1 && { teams: String(teams) }),
      ...(team > 1 && { team: String(team) }),
    }),
  });

export const exercisesLink = (seed: string): string =>
  sheetLink({ page: 'exercises', seed, teams: 1, team: 1 });
