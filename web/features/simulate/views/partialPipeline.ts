import { Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, View, ViewContext } from '../../../ui/diagrams/view';
import {
  acrossStages,
  keyRows,
  type Pipeline,
  pipelineOf,
  stageChart,
  stageScope,
} from './fragments/pipeline';
import { stageWithKeyStep } from './fragments/pipelineKeyStep';
import { pipelineSentence, stagesInUse } from './fragments/pipelineNarration';
import { loopingPipelineRow } from './fragments/pipelineRow';
import { loopingStage } from './fragments/pipelineStage';
import { controlRows, stateRows } from './fragments/rows';

const registers = 'u_registers.';
const registersOf = (stage: number): string => stageScope(stage) + registers;

function handOvers(pipeline: Pipeline, moment: Moment): string[] {
  const [first, ...others] = stagesInUse(pipeline, moment).filter(
    (stage) => stage < pipeline.stages - 1 && moment.frame.high(`${stageScope(stage)}offer`),
  );
  if (first === undefined) return [];
  return [
    others.length
      ? `${others.length + 1} blocks move one stage on`
      : `stage ${first} hands block and key on`,
  ];
}

export default function partialPipeline(context: ViewContext): View {
  const pipeline = pipelineOf(context);
  const open = registersOf(pipeline.stage);
  const control = `${stageScope(pipeline.stage)}u_control.`;
  const sheet = new Sheet(context.signals);
  const row = loopingPipelineRow(sheet, pipeline);
  stageWithKeyStep(sheet, pipeline, {
    row,
    registers,
    datapath: loopingStage,
    reach: { up: 36, left: 80 },
  });

  return {
    diagram: sheet.finish(
      `The stages of the partial pipeline, with stage ${pipeline.stage} opened`,
    ),
    narrate: (moment) => pipelineSentence(pipeline, moment, true, handOvers(pipeline, moment)),
    registers: [
      ...stateRows(open),
      ...keyRows(pipeline, open),
      ...controlRows(`${control}busy_q`, `${control}count_q`),
    ],
    waves: [
      ...acrossStages(
        pipeline,
        { label: 'count', role: 'control' },
        (stage) => `${stageScope(stage)}u_control.count_q`,
      ),
      ...acrossStages(
        pipeline,
        { label: 'x', role: 'data' },
        (stage) => `${registersOf(stage)}x_q`,
      ),
    ],
    stages: stageChart(pipeline),
  };
}
