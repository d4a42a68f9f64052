import { InputError } from '../../../lib/errors';

export const projectLimits = {
  /** What a project keeps. */
  files: 1000,
  megabytes: 20,
  /** What it may be picked from. */
  entries: 50_000,
  zipMegabytes: 200,
  nameLength: 100,
};

const remedy = 'Choose only the folder with the RTL.';

export function limitEntries(entries: number): void {
  if (entries <= projectLimits.entries) return;
  throw new InputError(
    `There are more than ${projectLimits.entries.toLocaleString('en')} files to look through, which is the limit. ${remedy}`,
  );
}

export function limitSources(files: { path: string; size: number }[]): void {
  if (files.length > projectLimits.files) {
    throw new InputError(
      `There are ${files.length.toLocaleString('en')} source files, and the limit is ${projectLimits.files.toLocaleString('en')}. ${remedy}`,
    );
  }
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  if (bytes <= projectLimits.megabytes * 1e6) return;
  const largest = files.reduce((one, other) => (other.size > one.size ? other : one));
  throw new InputError(
    `The sources have ${Math.ceil(bytes / 1e6)} MB, and the limit is ${projectLimits.megabytes} MB. The largest is ${largest.path}.`,
  );
}

export const limitTexts = (files: Record<string, string>): void =>
  limitSources(Object.entries(files).map(([path, text]) => ({ path, size: text.length })));
