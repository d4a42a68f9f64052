import type { Report } from './report';

export const gradeCommand = ({ assignment, seed }: Report, folder: string): string =>
  `roundscope grade ${assignment.id} ${folder} --seed ${seed} --output grades.csv`;
