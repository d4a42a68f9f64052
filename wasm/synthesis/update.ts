// Brings stored results up to date, for `npm run synth` and `npm run prove`.
import { readNumber } from '../../web/lib/numbers';
import { Command, InvalidArgumentError } from 'commander';
import { findDesign } from '../../web/designs/registry';
import type { Design } from '../../web/designs/design';
import { isProvable } from '../../web/results/proofs';
import { problemOf } from '../../web/results/synthesised/results';
import { flowSpecs } from '../../web/synthesis/flows';
import type { Entry, TaskId } from '../../web/synthesis/schemas';
import { designsMatching, forEachDesign } from '../work';
import { defaultLimitSeconds, flows, inputsOf, measure, prepareFlow } from './measure';
import { readEntries, writeEntries } from './store';

export interface Options {
  flow: TaskId[];
  limit: number;
  retry?: boolean;
  force?: boolean;
}

function covers(flow: TaskId): (design: Design) => boolean {
  if (flow === 'energy') return () => true;
  return flow === 'proof' ? isProvable : flowSpecs[flow].covers;
}

const isGood = <F extends TaskId>(flow: F, entry?: Entry<F>): boolean =>
  entry?.status === 'ok' && !flows[flow].faulty?.(entry.figures);

/** Drops the results of designs that have left the catalogue or the flow. */
function prune(flow: TaskId): void {
  const kept = Object.entries(readEntries(flow)).filter(([id]) => {
    const design = findDesign(id);
    return design && covers(flow)(design);
  });
  writeEntries(flow, Object.fromEntries(kept));
}

async function dueIn(flow: TaskId, chosen: Design[], options: Options): Promise<Design[]> {
  const entries = readEntries(flow);
  const due = [];
  for (const design of chosen.filter(covers(flow))) {
    const entry = entries[design.id];
    const again = options.force || (options.retry && !isGood(flow, entry));
    if (again || entry?.hash !== (await inputsOf(flow, design)).hash) due.push(design);
  }
  return due;
}

const describe = <F extends TaskId>(flow: F, entry: Entry<F>): string | undefined =>
  entry.status === 'ok' ? flows[flow].summary(entry.figures) : problemOf(entry);

export async function update(patterns: string[], options: Options): Promise<void> {
  const chosen = designsMatching(patterns);
  const jobs: { flow: TaskId; due: Design[]; tool: string }[] = [];
  for (const flow of new Set(options.flow)) {
    if (!patterns.length) prune(flow);
    const due = await dueIn(flow, chosen, options);
    if (due.length) jobs.push({ flow, due, tool: await prepareFlow(flow) });
  }
  if (!jobs.length) console.error('All results are up to date.');

  const troubled: string[] = [];
  const stale = chosen.filter((design) => jobs.some(({ due }) => due.includes(design)));
  await forEachDesign(stale, async (design) => {
    let report = '';
    for (const { flow, tool } of jobs.filter(({ due }) => due.includes(design))) {
      const start = performance.now();
      const entry = await measure(flow, design, tool, { limitSeconds: options.limit });
      writeEntries(flow, { ...readEntries(flow), [design.id]: entry });
      if (!isGood(flow, entry)) troubled.push(`${design.id} (${flow})`);
      const seconds = ((performance.now() - start) / 1000).toFixed(1);
      report += `\n  ${flow.padEnd(6)} ${seconds.padStart(5)} s  ${describe(flow, entry)}`;
    }
    return report;
  });
  if (troubled.length)
    throw new Error(`Recorded with a fault or a time-out: ${troubled.join(', ')}`);
}

function seconds(text: string): number {
  const { value, wanted } = readNumber(text, { least: 1, most: 999_999 });
  if (value === undefined) throw new InvalidArgumentError(`It must be ${wanted}.`);
  return value;
}

export const updateCommand = (name: string): Command =>
  new Command(name)
    .argument('[pattern...]', 'only designs whose id matches one of these regular expressions')
    .option('--limit <seconds>', 'the time limit of each step', seconds, defaultLimitSeconds)
    .option('--retry', 'also run those that failed or timed out')
    .option('--force', 'run current ones too');
