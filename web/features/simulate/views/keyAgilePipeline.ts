import { Sheet } from '../../../ui/diagrams/sheet';
import type { View, ViewContext } from '../../../ui/diagrams/view';
import { acrossStages, keyRows, pipelineOf, stageChart, stageScope } from './fragments/pipeline';
import { stageWithKeyStep } from './fragments/pipelineKeyStep';
import { pipelineSentence } from './fragments/pipelineNarration';
import { fullPipelineRow } from './fragments/pipelineRow';
import { passingStage } from './fragments/pipelineStage';
import { controlRows, stateRows } from './fragments/rows';

export default function keyAgilePipeline(context: ViewContext): View {
  const pipeline = pipelineOf(context);
  const open = stageScope(pipeline.stage);
  const sheet = new Sheet(context.signals);
  const row = fullPipelineRow(sheet, pipeline);
  stageWithKeyStep(sheet, pipeline, {
    row,
    registers: '',
    datapath: passingStage,
    reach: { up: 17, left: 72 },
  });

  return {
    diagram: sheet.finish(
      `The stages of the key-agile pipeline, with stage ${pipeline.stage} opened`,
    ),
    narrate: (moment) => pipelineSentence(pipeline, moment, true),
    registers: [
      ...stateRows(open),
      ...keyRows(pipeline, open),
      ...controlRows('u_control.u_valid.valid_q'),
    ],
    waves: [
      ...acrossStages(pipeline, { label: 'x', role: 'data' }, (stage) => `${stageScope(stage)}x_q`),
      ...acrossStages(
        pipeline,
        { label: 'k', role: 'key' },
        (stage) => `${stageScope(stage)}g_word[0].k_q`,
      ),
    ],
    stages: stageChart(pipeline),
  };
}
