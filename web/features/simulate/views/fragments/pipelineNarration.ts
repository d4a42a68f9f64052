import { range } from '../../../../lib/arrays';
import type { Moment } from '../../../../ui/diagrams/view';
import { roundSpan, takes, waitSentence } from '../../../../ui/diagrams/narration';
import { holdsBlock, type Pipeline } from './pipeline';
import { blockName, inputOf, resultOf } from '../../../../ui/diagrams/terms';

export const stagesInUse = (pipeline: Pipeline, moment: Moment): number[] =>
  range(pipeline.stages).filter((stage) => holdsBlock(pipeline, stage)(moment));

/** What happens at the two ends of the pipeline, as clauses. */
function atThePorts(moment: Moment, held: number, withKey: boolean): string[] {
  const { frame, segment } = moment;
  const leaves = frame.high('result_valid_o');
  // Blocks keep their order. With none in the rounds, the segment names the one that leaves.
  const oldest = segment.block + Number(leaves && held === 0);
  return [
    takes('data', moment) &&
      `${inputOf(moment, oldest + held)} enters${withKey ? ' with its key' : ''}`,
    leaves && `${resultOf(moment, oldest - 1)} is on result_o`,
  ].filter((clause) => clause !== false);
}

function oldestAtWork(moment: Moment, { perStage }: Pipeline): string {
  const { block, rounds, unit } = moment.segment;
  const leftover = rounds < perStage ? ', the last, and bypasses its second round' : '';
  return `stage ${Math.floor(unit / perStage)} does ${roundSpan(moment, 'round')} of ${blockName(block)}${leftover}`;
}

/** How full the pipeline is, what its oldest block does, `more` clauses, and what enters and leaves. */
export function pipelineSentence(
  pipeline: Pipeline,
  moment: Moment,
  withKey: boolean,
  more: string[] = [],
): string {
  const held = stagesInUse(pipeline, moment).length;
  const clauses = [
    ...(held ? [oldestAtWork(moment, pipeline)] : []),
    ...more,
    ...atThePorts(moment, held, withKey),
  ];
  if (!clauses.length) return waitSentence;

  const { stages } = pipeline;
  const share = held === stages ? 'all' : `${held || 'none'} of`;
  return `With ${share} ${stages} stages in use, ${clauses.join('; ')}.`;
}
