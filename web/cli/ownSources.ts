// Where the commands that read HDL start. It loads little, since the work may go to another Node.
import { existsSync, statSync } from 'node:fs';
import { isHdl, isZip } from '../features/build/projects/paths';
import { errorText, InputError } from '../lib/errors';
import type { CheckWorkOptions } from './grading/checkWork';
import type { GradeCommandOptions } from './grading/grade';
import { onNodeForYosys } from './newerNode';
import { cannotRead, strayWord } from './paths';
import type { CheckCoreOptions } from './workbench/checkCore';
import type { SourceOptions } from './workbench/sources';

function holdsSources(path: string, index: number): boolean {
  if (index && /^(0x)?[\da-f]+,?$/i.test(path) && !existsSync(path)) throw strayWord(path);
  try {
    return statSync(path).isDirectory() || isHdl(path) || isZip(path);
  } catch (error) {
    return cannotRead(path)(error as Error);
  }
}

/** Status 1 means a wrong core, so no failure to build one may end with it. */
const building = (work: () => Promise<void>): Promise<void> =>
  onNodeForYosys(work).catch((error: unknown) => {
    throw new InputError(errorText(error));
  });

const onlyForHdl = ['top', 'parameter', 'define', 'protocol', 'seed', 'prove'] as const;

const setByAssignment = [
  'top',
  'cipher',
  'parameter',
  'define',
  'protocol',
  'key',
  'block',
  'decrypt',
  'prove',
] as const;

export async function check(
  paths: string[],
  options: CheckCoreOptions & Partial<CheckWorkOptions>,
): Promise<void> {
  const { assignment } = options;
  const forLogs = (['nonce', 'ad', 'message'] as const).find((name) => options[name] !== undefined);
  if (forLogs && (assignment !== undefined || paths.map(holdsSources).includes(true)))
    throw new InputError(`--${forLogs} is for logs. HDL is checked as a block cipher.`);
  if (assignment !== undefined) {
    const idle = setByAssignment.find((name) => options[name] !== undefined);
    if (idle)
      throw new InputError(
        `--${idle} cannot go with --assignment, which checks the work just as it is graded.`,
      );
    return building(async () =>
      (await import('./grading/checkWork')).checkWork(paths, { ...options, assignment }),
    );
  }
  if (options.seconds) throw new InputError('--seconds needs --assignment.');
  if (paths.map(holdsSources).includes(true)) {
    if (options.decrypt)
      throw new InputError('--decrypt is for logs. A core is tried in each direction that it has.');
    return building(async () => (await import('./workbench/checkCore')).checkCore(paths, options));
  }
  const [path = '', another] = paths;
  if (another !== undefined)
    throw new InputError('None of those is HDL. Check one log, VCD or file of answers at a time.');
  const idle = onlyForHdl.find((name) => options[name] !== undefined);
  if (idle) throw new InputError(`--${idle} needs HDL, and ${path} is no .v, .sv or .vhd file.`);
  return (await import('./checkOutput')).checkOutput(path, options);
}

export function withSources(paths: string[], work: () => Promise<void>): Promise<void> {
  paths.forEach(holdsSources);
  return building(work);
}

export const measure = (paths: string[], options: SourceOptions): Promise<void> =>
  withSources(paths, async () => (await import('./workbench/measure')).measure(paths, options));

export const grade = (name: string, folder: string, options: GradeCommandOptions): Promise<void> =>
  onNodeForYosys(async () => (await import('./grading/grade')).grade(name, folder, options));
