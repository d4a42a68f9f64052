import { naturalOrder } from '../../../lib/naturalOrder';
import { type Lesson, readLesson } from './lesson';

const files = import.meta.glob<string>('../lessons/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const lessons: Lesson[] = Object.entries(files)
  .sort(([one], [other]) => naturalOrder(one, other))
  .map(([file, source]) => readLesson(file, source));

/** By its id, or by its place in the list. */
export const findLesson = (name: string): Lesson | undefined =>
  lessons.find(({ id }, index) => [id, String(index + 1)].includes(name.toLowerCase()));
