// A core from the workbench is measured as ours are. This is all that differs.
import { type Design, designKey, designTitle } from '../../../designs/design';
import { allBuiltResults, type BuiltFlow, doubtAbout } from '../../../results/built';
import type { FlowId } from '../../../synthesis/schemas';
import { type Entry, shortLabel, type Warning } from './entry';

function warningsOf(design: Design, flow: FlowId): Warning[] {
  const { verdict, figures } = allBuiltResults().get(designKey(design)) ?? {};
  const measured = figures?.[flow as BuiltFlow];
  const doubt = doubtAbout(design);
  const warnings: (Warning | false | undefined)[] = [
    doubt && {
      kind: doubt.title === 'wrong' ? 'wrong' : 'doubtful',
      text: `${doubt.reason} So it has no rank and is never on the front.`,
    },
    !figures?.finished && {
      kind: 'provisional',
      about: ['area', 'efficiency'],
      text: 'Build has not finished measuring it, so its area may still fall.',
    },
    verdict?.cycles?.dependsOnData && {
      kind: 'provisional',
      about: ['cycles', 'throughput', 'efficiency', 'latency', 'time'],
      text: 'Its time depends on the key or the block.',
    },
  ];
  const notes = measured?.status === 'ok' ? measured.notes : [];
  return [
    ...warnings.flatMap((warning) => warning || []),
    ...notes.map((text): Warning => ({ kind: 'note', text })),
  ];
}

export function asBuilt(entry: Entry, design: Design, flow: FlowId, tool: string): Entry {
  const doubt = doubtAbout(design);
  const tag = doubt?.title === 'wrong' ? ' (wrong)' : '';
  return {
    ...entry,
    id: design.id,
    source: 'yours',
    name: designTitle(design) + tag,
    labels: [shortLabel(designTitle(design)) + tag],
    credit: `Your core from Build, ${tool}`,
    doubted: Boolean(doubt),
    warnings: [...warningsOf(design, flow), ...entry.warnings],
  };
}
