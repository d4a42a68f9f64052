import { idOfFile } from '../../../lib/markdownFile';
import { naturalOrder } from '../../../lib/naturalOrder';
import type { Assignment } from '../assignment';
import { readAssignment } from '../format/read';

const files = import.meta.glob<string>('./*.md', { query: '?raw', import: 'default', eager: true });

export const course: Assignment[] = Object.entries(files)
  .sort(([one], [other]) => naturalOrder(one, other))
  .map(([file, source]) => ({ ...readAssignment(file, source), id: idOfFile(file) }));

/** By its id, or by its place in the course. */
export const findAssignment = (name: string): Assignment | undefined =>
  course.find(({ id }, index) => [id, String(index + 1)].includes(name.toLowerCase()));
