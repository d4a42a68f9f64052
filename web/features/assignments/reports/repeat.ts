import { findAssignment } from '../course/course';
import type { Report } from './report';

/** A teacher's own assignment is given by its file, even if it has the id of one of the course's. */
export function gradeCommand({ assignment: { id, source }, seed }: Report, folder: string): string {
  const assignment = findAssignment(id)?.source === source ? id : 'ASSIGNMENT.md';
  return `roundscope grade ${assignment} ${folder} --seed ${seed} --output grades.csv`;
}
