import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { designs } from '../web/designs/catalogue';
import type { Design } from '../web/designs/design';

export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'roundscope-'));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** The designs whose id matches any of these regular expressions; all if there are none. */
export function designsMatching(patterns: string[]): Design[] {
  const chosen = designs.filter(
    ({ id }) => !patterns.length || patterns.some((pattern) => new RegExp(pattern).test(id)),
  );
  if (!chosen.length) throw new Error(`No design matches ${patterns.join(' or ')}.`);
  return chosen;
}

/** Works on all processors and prints a line for each design. A failure does not stop the rest. */
export async function forEachDesign(
  chosen: Design[],
  work: (design: Design) => Promise<string>,
): Promise<void> {
  const failed: string[] = [];
  let done = 0;
  await pLimit(availableParallelism()).map(chosen, async (design) => {
    const report = await work(design).catch((error: Error) => {
      failed.push(design.id);
      return `FAILED\n${error.message}`;
    });
    console.error(`[${++done}/${chosen.length}] ${design.id}: ${report}`);
  });
  if (failed.length) throw new Error(`Failed: ${failed.join(', ')}`);
}

/** Ends a command with one message rather than a stack trace. */
export function reportFailure(error: Error): void {
  console.error(error.message);
  process.exitCode = 1;
}
