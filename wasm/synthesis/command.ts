import { InvalidArgumentError, Option, program } from 'commander';
import { findDesign } from '../../web/catalog/catalog';
import type { Design } from '../../web/catalog/design';
import { flowSpecs } from '../../web/catalog/synthesis/flows';
import { problemOf } from '../../web/catalog/synthesis/results';
import { type Entry, type FlowId, flowIds } from '../../web/catalog/synthesis/schemas';
import { designsMatching, forEachDesign, reportFailure } from '../work';
import { defaultLimitSeconds, flows, inputsOf, measure, prepareFlow } from './measure';
import { readEntries, writeEntries } from './store';

interface Options {
  flow: FlowId[];
  limit: number;
  retry?: boolean;
  force?: boolean;
}

/** Drops the results of designs that have left the catalogue or the flow. */
function prune(flow: FlowId): void {
  const kept = Object.entries(readEntries(flow)).filter(([id]) => {
    const design = findDesign(id);
    return design && flowSpecs[flow].covers(design);
  });
  writeEntries(flow, Object.fromEntries(kept));
}

async function dueIn(flow: FlowId, chosen: Design[], options: Options): Promise<Design[]> {
  const entries = readEntries(flow);
  const due = [];
  for (const design of chosen.filter(flowSpecs[flow].covers)) {
    const entry = entries[design.id];
    const again = options.force || (options.retry && entry?.status !== 'ok');
    if (again || entry?.hash !== (await inputsOf(flow, design)).hash) due.push(design);
  }
  return due;
}

const describe = <F extends FlowId>(flow: F, entry: Entry<F>): string | undefined =>
  entry.status === 'ok' ? flows[flow].summary(entry.figures) : problemOf(entry);

async function synthesise(patterns: string[], options: Options): Promise<void> {
  const chosen = designsMatching(patterns);
  const jobs: { flow: FlowId; due: Design[]; tool: string }[] = [];
  for (const flow of new Set(options.flow)) {
    if (!patterns.length) prune(flow);
    const due = await dueIn(flow, chosen, options);
    if (due.length) jobs.push({ flow, due, tool: await prepareFlow(flow) });
  }
  if (!jobs.length) console.error('All results are up to date.');

  const without: string[] = [];
  const stale = chosen.filter((design) => jobs.some(({ due }) => due.includes(design)));
  await forEachDesign(stale, async (design) => {
    let report = '';
    for (const { flow, tool } of jobs.filter(({ due }) => due.includes(design))) {
      const start = performance.now();
      const entry = await measure(flow, design, tool, { limitSeconds: options.limit });
      writeEntries(flow, { ...readEntries(flow), [design.id]: entry });
      if (entry.status !== 'ok') without.push(`${design.id} (${flow})`);
      const seconds = ((performance.now() - start) / 1000).toFixed(1);
      report += `\n  ${flow.padEnd(5)} ${seconds.padStart(5)} s  ${describe(flow, entry)}`;
    }
    return report;
  });
  if (without.length) throw new Error(`Recorded without figures: ${without.join(', ')}`);
}

function seconds(text: string): number {
  if (!/^[1-9]\d{0,5}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

await program
  .name('npm run synth --')
  .description('Measures the designs whose results in public/data/synthesis/ are missing or stale')
  .argument('[pattern...]', 'only designs whose id matches one of these regular expressions')
  .addOption(new Option('--flow <flow...>', 'only these flows').choices(flowIds).default(flowIds))
  .option('--limit <seconds>', 'the time limit of each step', seconds, defaultLimitSeconds)
  .option('--retry', 'also measure those that failed or timed out')
  .option('--force', 'measure current ones too')
  .action(synthesise)
  .parseAsync()
  .catch(reportFailure);
