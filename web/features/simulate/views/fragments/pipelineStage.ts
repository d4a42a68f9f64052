// The open stage of a pipeline: its block registers, and its rounds with one of them drawn in full.
import { range } from '../../../../lib/arrays';
import type { Point } from '../../../../ui/diagrams/geometry';
import type { Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import type { Place, Sheet } from '../../../../ui/diagrams/sheet';
import { holdsBlock, type Pipeline, stageScope, unitOf } from './pipeline';
import { railGap, simonRound } from './simonRound';
import { speckRailGap, speckRound } from './speckRound';
import { stateRegisters } from './stateRegisters';
import { closedRound } from './units';

/** A pin on the rail of x, and one on the rail of y. */
type Rails = [x: Pin, y: Pin];

export interface StageSignals {
  /** The prefix of x_next and y_next. */
  stage: string;
  /** The prefix of x_q and y_q. */
  registers: string;
  /** The instance of each round in the stage. */
  round: (place: number) => string;
}

const gapOf = ({ simon }: Pipeline): number => (simon ? railGap : speckRailGap);

/** Draws the rounds to the right of `start`. Gives their outputs and the open round's key input. */
function rounds(
  sheet: Sheet,
  pipeline: Pipeline,
  signals: StageSignals,
  start: Rails,
  lead = 0,
): [Rails, Pin] {
  const { simon, stage, place, perStage } = pipeline;
  const closed = ([x, y]: Rails, other: number): Rails => {
    const pins = closedRound(
      sheet,
      unitOf(pipeline, stage, other),
      { x: x.x + 16, y: x.y },
      y.y - x.y,
    );
    sheet.wire(x, pins.x);
    sheet.wire(y, pins.y);
    return [pins.xOut, pins.yOut];
  };

  const [x, y] = range(place).reduce(closed, start);
  const scope = signals.round(place);
  const origin = { x: x.x + lead + (simon ? 6 : 24), y: x.y };
  const open = (simon ? simonRound : speckRound)(sheet, scope, origin);
  sheet.wire(x, open.x, { value: `${scope}.x_i`, label: false });
  sheet.wire(y, open.y, {
    value: `${scope}.y_i`,
    label: false,
    via: [{ x: origin.x - 6 }, { y: open.y.y }],
  });
  return [
    range(perStage)
      .slice(place + 1)
      .reduce(closed, [open.xOut, open.yOut]),
    open.key,
  ];
}

const source = (sheet: Sheet, { stage }: Pipeline, place: Place): Node =>
  stage ? sheet.tag(place, 'data', `stage ${stage - 1}`) : sheet.input(place, 'data', 'data_i');

/** A stage of a full pipeline, with its upper rail from `origin`. Gives the round's key input. */
export function passingStage(
  sheet: Sheet,
  pipeline: Pipeline,
  signals: StageSignals,
  origin: Point,
): Pin {
  const { stage, stages } = pipeline;
  const gap = gapOf(pipeline);
  const register = (word: string, y: number): Node =>
    sheet.register(
      { left: origin.x, y },
      'data',
      word,
      `${signals.registers}${word}_q`,
      holdsBlock(pipeline, stage - 1),
    );
  const [x, y] = [register('x', origin.y), register('y', origin.y + gap)];
  const from = source(sheet, pipeline, { left: origin.x - 72, y: origin.y + gap / 2 });
  sheet.wire(from.top(), x.left());
  sheet.wire(from.bottom(), y.left());

  const [outputs, key] = rounds(sheet, pipeline, signals, [x.right(), y.right()]);
  const left = Math.max(...outputs.map((pin) => pin.x)) + 18;
  const next = stage === stages - 1 ? 'result_o' : `stage ${stage + 1}`;
  outputs.forEach((pin, rail) => {
    const word = rail ? 'y' : 'x';
    const value = `${signals.stage}${word}_next`;
    const sink = sheet.tag({ left, y: pin.y }, 'data', `${word} of ${next}`, {
      value,
      when: holdsBlock(pipeline, stage),
    });
    sheet.wire(pin, sink.left(), { value, label: false });
  });
  return key;
}

/** A stage of a partial pipeline, which feeds its rounds back. Gives the round's key input. */
export function loopingStage(
  sheet: Sheet,
  pipeline: Pipeline,
  signals: StageSignals,
  origin: Point,
): Pin {
  const { stage, stages } = pipeline;
  const control = stageScope(stage);
  // SPECK's rails are too close for the captions of the multiplexers.
  const gap = Math.max(gapOf(pipeline), 88);
  const middle = origin.y + gap / 2;
  const state = stateRegisters(sheet, {
    origin,
    railGap: gap,
    running: `${control}keep`,
    when: ({ frame }) => frame.high(`${control}keep`) || frame.high(`${control}offered`),
    scope: signals.registers,
  });
  const from = source(sheet, pipeline, { left: origin.x - 80, y: middle });
  sheet.wire(from.top(), state.xLoad);
  sheet.wire(from.bottom(), state.yLoad);

  const output = stage === stages - 1 ? sheet.output({ x: state.x.x, y: middle }) : undefined;
  if (output) {
    sheet.wire(state.x.bottom(), output.top());
    sheet.wire(state.y.top(), output.bottom());
  }

  const lead = pipeline.place ? 0 : 12;
  const [[x, y], key] = rounds(sheet, pipeline, signals, [state.x.right(), state.y.right()], lead);
  const values: [string, string] = [`${signals.stage}x_next`, `${signals.stage}y_next`];
  state.feedBack(x, y, values);
  if (!output) {
    const place = { x: Math.max(x.x, y.x) + 50, y: (x.y + y.y) / 2 };
    const sink = sheet.tag(place, 'data', `stage ${stage + 1}`, { when: `${control}offer` });
    sheet.wire(x, sink.top(), { value: values[0], label: false });
    sheet.wire(y, sink.bottom(), { value: values[1], label: false });
  }
  return key;
}
