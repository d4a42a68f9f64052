// The commands that repeat a run.
import type { Assignment } from '../assignment';
import { findAssignment } from '../course/course';
import type { Report } from './report';

/** A teacher's own assignment is given by its file, even if it has the id of one of the course's. */
const argumentFor = ({ id, source }: Assignment): string =>
  findAssignment(id)?.source === source ? id : 'ASSIGNMENT.md';

export const gradeCommand = ({ assignment, seed, names }: Report): string =>
  `roundscope grade ${argumentFor(assignment)} FOLDER --seed ${seed} --output grades.csv${names ? '' : ' --no-names'}`;

export const checkCommand = ({ assignment, seed }: Report): string =>
  `roundscope check WORK --assignment ${argumentFor(assignment)} --seed ${seed}`;
