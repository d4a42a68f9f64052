// What a student's files from elsewhere mean for an assignment.
import type { Project } from '../../../build/project';
import { modulesIn } from '../../../build/read/text/modulesIn';
import type { Assignment } from '../../assignment';
import { hasOnly, modulesOf } from '../../starterFiles';

type Files = Project['files'];

export interface EarlierWork {
  assignment: Assignment;
  files: Files;
}

/**
 * The starter's files that `brought` takes the place of under other names: those that are untouched,
 * and have one of its modules or would compete with it for being the top.
 */
export function displacedBy({ starter, checks }: Assignment, own: Files, brought: Files): string[] {
  const modules = modulesOf(Object.entries(brought));
  const takesAnyTop = modules.length > 0 && checks.every(({ top }) => !top);
  return Object.entries(starter)
    .filter(([path, text]) => own[path] === text)
    .filter(([, text]) => takesAnyTop || hasOnly(modules, text))
    .map(([path]) => path);
}

/**
 * The student's own text for the parts that a starter only has a stand-in for. `earlier` is in the order
 * of the course, and a part is a file that had the top of one of those assignments.
 */
export function earlierParts(assignment: Assignment, own: Files, earlier: EarlierWork[]): Files {
  const hasTopOf = ({ checks }: Assignment, text: string): boolean =>
    modulesIn(text).some((name) => checks.some(({ top }) => top === name));
  const standIns = Object.entries(assignment.starter).filter(
    ([path, text]) => own[path] === text && !hasTopOf(assignment, text),
  );
  return Object.fromEntries(
    earlier.flatMap(({ assignment: before, files }) =>
      standIns.flatMap(([path, standIn]) => {
        const text = files[path];
        const isWritten = text !== undefined && text !== before.starter[path] && text !== standIn;
        return isWritten && hasTopOf(before, text) ? [[path, text]] : [];
      }),
    ),
  );
}
