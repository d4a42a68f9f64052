// The cycle counts that Compare and Papers show without loading every core.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { designs } from '../../web/designs/catalogue';
import type { Design } from '../../web/designs/design';
import { measureCycles } from '../../web/engine/runs/measure';
import { countsPath } from '../../web/results/counts';
import { repository } from '../tools';
import { loadCore } from './build';

async function countsOf(design: Design): Promise<object> {
  const core = await loadCore(design);
  const decrypt = design.decrypts ? measureCycles(core, true) : undefined;
  return { encrypt: measureCycles(core, false), decrypt };
}

/** A line for each design. Those that are not `known` are counted on their committed core. */
export async function countsText(known: Record<string, object | undefined> = {}): Promise<string> {
  const lines: string[] = [];
  for (const design of designs.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    lines.push(`"${design.id}":${JSON.stringify(known[design.id] ?? (await countsOf(design)))}`);
  }
  return `{\n${lines.join(',\n')}\n}\n`;
}

export async function storeCounts(changed: Design[]): Promise<void> {
  const path = join(repository, 'public', countsPath);
  const known = JSON.parse(await readFile(path, 'utf8'));
  for (const { id } of changed) known[id] = undefined;
  await writeFile(path, await countsText(known));
}
