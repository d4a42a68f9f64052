import type { Lesson } from './content/lesson';
import { stepAddress } from './stepLink';

/** On a projector a step comes in turns: its text, its view with the question, and the answer. */
export const turns = ['text', 'view', 'answer'] as const;
export type Turn = (typeof turns)[number];

/** The links before and after a place in a lesson, where there are any. */
export function neighbours(
  lesson: Lesson,
  index: number,
  turn?: Turn,
): { back?: string; next?: string } {
  const link = (place: number, each?: Turn): string =>
    stepAddress(lesson, place) + (each && each !== 'text' ? `?show=${each}` : '');
  const all = lesson.steps.flatMap(({ question }, place) =>
    turns.slice(0, turn ? (question ? 3 : 2) : 1).map((each) => link(place, each)),
  );
  const here = all.indexOf(link(index, turn));
  return { back: all[here - 1], next: all[here + 1] };
}
