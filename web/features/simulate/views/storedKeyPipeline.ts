import { count } from '../../../lib/text';
import type { Diagram, Pin } from '../../../ui/diagrams/model';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { takes } from '../../../ui/diagrams/narration';
import {
  acrossStages,
  keyRows,
  type Pipeline,
  pipelineOf,
  stageChart,
  stageScope,
} from './fragments/pipeline';
import { storedKeySchedule } from './fragments/pipelineKeySchedule';
import { pipelineSentence, stagesInUse } from './fragments/pipelineNarration';
import { centredUnder, fullPipelineRow } from './fragments/pipelineRow';
import { passingStage } from './fragments/pipelineStage';
import { controlRows, stateRows } from './fragments/rows';
import { inputName, resultName } from '../../../ui/diagrams/terms';

const scopeOf = (stage: number): string => `u_stages.${stageScope(stage)}`;
const storedKey = (stage: number): string => `${scopeOf(stage)}k_q`;

/** The stage's place in the stack of round keys, on the side from which the round takes its key. */
function keyRegister(sheet: Sheet, { simon, stage, stages }: Pipeline, input: Pin): void {
  const y = input.y + (simon ? 30 : -34);
  const register = sheet.register(
    { x: input.x, y },
    'key',
    'round key',
    storedKey(stage),
    'expanding',
  );
  sheet.wire(simon ? register.top() : register.bottom(), input);

  const from = stage === stages - 1 ? 'key schedule' : `key of stage ${stage + 1}`;
  sheet.wire(sheet.tag({ left: register.box.right + 18, y }, 'key', from).left(), register.right());
  if (stage === 0) return;
  const to = sheet.tag({ right: register.box.left - 18, y }, 'key', `key of stage ${stage - 1}`, {
    when: 'expanding',
  });
  sheet.wire(register.left(), to.right());
}

function diagram({ design, signals }: ViewContext, pipeline: Pipeline): Diagram {
  const { simon, stage, keyWords } = pipeline;
  const sheet = new Sheet(signals);
  const row = fullPipelineRow(sheet, pipeline, storedKey);

  const scope = scopeOf(stage);
  const word = sheet.widthOf(storedKey(stage));
  const origin = { x: centredUnder(row, 4 * word + 400) + 72, y: row.bottom + (simon ? 48 : 91) };
  const left = centredUnder(row, design.decrypts ? 2 * word + 470 : keyWords * (word + 96) + 130);
  const title = `Stage ${stage}${design.decrypts ? '; to decrypt, the halves are exchanged at both ports' : ''}`;
  const [, open] = sheet.group(title, 'data', () => {
    const names = { stage: scope, registers: scope, round: () => `${scope}g_cipher.u_round` };
    keyRegister(sheet, pipeline, passingStage(sheet, pipeline, names, origin));
  });
  sheet.group('Key schedule, one for all stages', 'key', () =>
    storedKeySchedule(sheet, pipeline, design.decrypts, { x: left, y: open.bottom + 30 }),
  );
  return sheet.finish(
    `The stages of the stored-key pipeline, with stage ${stage} opened, and its key schedule`,
  );
}

function expansionSentence({ stages }: Pipeline, moment: Moment, decrypts: boolean): string {
  const { frame } = moment;
  const key = frame.number(decrypts ? 'z_index' : 'step');
  if (decrypts && frame.high('turn')) {
    return 'Key expansion turns: this last step forward leaves the two words exchanged, so the same logic will step back.';
  }
  if (decrypts && frame.high('seeking')) {
    return `Key expansion, step ${key} forward: decryption starts with the last round key, so the schedule must first run to its end.`;
  }
  const heading =
    decrypts && frame.high('backwards_q') ? 'Key expansion, backwards' : 'Key expansion';
  const ending = takes('data', moment)
    ? `; that completes them, so the first ${inputName(moment)} enters`
    : '';
  return `${heading}: k${key} enters at stage ${stages - 1}, and the stored keys move one stage towards stage 0${ending}.`;
}

function narrate(pipeline: Pipeline, moment: Moment, decrypts: boolean): string {
  const { frame } = moment;
  if (frame.high('expanding')) return expansionSentence(pipeline, moment, decrypts);
  if (takes('key', moment)) {
    const result = frame.high('result_valid_o')
      ? `, while the old key’s last ${resultName(moment)} is on result_o`
      : '';
    return `Key load: the stages are empty, so the key schedule takes the key${result}.`;
  }
  if (frame.high('key_valid_i')) {
    const held = stagesInUse(pipeline, moment).length;
    return `The pipeline drains: a new key has to wait for ${count(held, 'block')} under the old one.`;
  }
  return pipelineSentence(pipeline, moment, false);
}

function scheduleRows(pipeline: Pipeline, decrypts: boolean): SignalRow[] {
  if (!decrypts) return keyRows(pipeline, pipeline.simon ? 'u_window.' : '');
  const words = ['k0', 'k1'].map((label): SignalRow => ({
    label,
    signal: `${label}_q`,
    role: 'key',
  }));
  return [...words, ...controlRows('decrypt_q', 'backwards_q')];
}

export default function storedKeyPipeline(context: ViewContext): View {
  const pipeline = pipelineOf(context);
  const { decrypts } = context.design;
  const control = controlRows('u_control.expanding_q', 'u_control.step_q');
  return {
    diagram: diagram(context, pipeline),
    narrate: (moment) => narrate(pipeline, moment, decrypts),
    registers: [
      ...stateRows(scopeOf(pipeline.stage)),
      { label: 'round key', signal: storedKey(pipeline.stage), role: 'key' },
      ...scheduleRows(pipeline, decrypts),
      ...control,
      ...controlRows('u_control.u_valid.valid_q'),
    ],
    waves: [
      ...control,
      ...acrossStages(pipeline, { label: 'x', role: 'data' }, (stage) => `${scopeOf(stage)}x_q`),
      ...acrossStages(pipeline, { label: 'k', role: 'key' }, storedKey),
    ],
    stages: stageChart(pipeline),
  };
}
