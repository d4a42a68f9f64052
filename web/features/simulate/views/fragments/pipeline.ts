// What the views of Beaulieu's pipelines know about a design, and about the stage that is open.
import { range } from '../../../../lib/arrays';
import type { Live } from '../../../../ui/diagrams/model';
import type { SignalRow, View, ViewContext } from '../../../../ui/diagrams/view';
import { takes } from '../../../../ui/diagrams/narration';
import { keyWindowRows, simonKeyName, speckKeyName } from './rows';

export interface Pipeline {
  simon: boolean;
  keyWords: number;
  stages: number;
  /** Round units in each stage. */
  perStage: number;
  /** The open round unit: its stage, and its place in that stage. */
  stage: number;
  place: number;
}

export function pipelineOf({ design, unit }: ViewContext): Pipeline {
  const { cipher, parameters } = design;
  const perStage = parameters.RoundsPerStage ?? 1;
  return {
    simon: cipher.family === 'SIMON',
    keyWords: cipher.keyWords.length,
    stages: parameters.Stages ?? cipher.rounds / perStage,
    perStage,
    stage: Math.floor(unit / perStage),
    place: unit % perStage,
  };
}

export const stageScope = (stage: number): string => `g_stage[${stage}].`;

export const unitOf = ({ perStage }: Pipeline, stage: number, place = 0): number =>
  stage * perStage + place;

/** Whether a stage holds a block. Stage -1 is the port, which holds the block that enters. */
export const holdsBlock =
  (pipeline: Pipeline, stage: number): Live<boolean> =>
  (moment) =>
    stage < 0 ? takes('data', moment) : Boolean(moment.workAt(unitOf(pipeline, stage)));

export const stageChart = (pipeline: Pipeline): View['stages'] =>
  range(pipeline.stages).map((stage) => ({
    label: `stage ${stage}`,
    unit: unitOf(pipeline, stage),
  }));

/** The words of a key register, from word 0 up. */
export const keyWordName = ({ simon }: Pipeline, word: number): string =>
  (simon ? simonKeyName : speckKeyName)(word);

export const keyRows = (pipeline: Pipeline, scope: string): SignalRow[] =>
  keyWindowRows(pipeline.keyWords, scope, (word) => keyWordName(pipeline, word));

/** One register in the first three stages and in the last: enough to see a block move along. */
export const acrossStages = (
  { stages }: Pipeline,
  { label, role }: Omit<SignalRow, 'signal'>,
  signalIn: (stage: number) => string,
): SignalRow[] =>
  range(stages)
    .filter((stage) => stage < 3 || stage === stages - 1)
    .map((stage) => ({ label: `${label}, stage ${stage}`, signal: signalIn(stage), role }));
