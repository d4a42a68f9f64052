// The open stage of a pipeline whose keys travel with their blocks: its rounds beside its key step.
import type { Box, Point } from '../../../../ui/diagrams/geometry';
import type { Live, Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import type { Place, Sheet } from '../../../../ui/diagrams/sheet';
import { keyWordName, type Pipeline, stageScope, unitOf } from './pipeline';
import { centredUnder } from './pipelineRow';
import type { passingStage } from './pipelineStage';
import { simonKeyStep } from './simonKeyStep';
import { roundNumberInto, speckRailGap, speckRound } from './speckRound';
import { aboutWork } from './units';

interface Step {
  /** The instance of simon_rounds or speck_rounds. */
  rounds: string;
  /** The prefix of g_word[w].k_q. */
  registers: string;
  /** Whether a later round uses the result. */
  needed: Live<boolean>;
}

// The registers' inputs are not drawn, so no path ends in them.
const never: Live<boolean> = () => false;

/** 104 units high, from `origin` down. Gives the pin of the round key. */
function simonStep(sheet: Sheet, pipeline: Pipeline, step: Step, origin: Point): Pin {
  const { keyWords, place } = pipeline;
  const scope = `${step.rounds}g_key[${keyWords + place}].g_new.u_step`;
  const half = Math.max(sheet.widthOf(`${scope}.t`), 36) / 2 + 10;
  const pins = simonKeyStep(sheet, scope, keyWords, { x: origin.x + half, y: origin.y + 62 });

  function feed(pin: Pin, ahead: number): Node {
    const [word, at, name] = [
      place + ahead,
      { x: pin.x, y: origin.y + 17 },
      keyWordName(pipeline, ahead),
    ];
    // The stage's second step starts from the word that the first has just made.
    const node =
      word < keyWords
        ? sheet.register(at, 'key', name, `${step.registers}g_word[${word}].k_q`, never)
        : sheet.tag(at, 'key', name, { value: `${scope}.newest_i` });
    sheet.wire(node.bottom(), pin);
    return node;
  }
  feed(pins.newest, keyWords - 1);
  if (pins.second) feed(pins.second, 1);
  const oldest = feed(pins.oldest, 0);

  const value = `${scope}.key_o`;
  const sinkPlace = { x: pins.out.x + 14, y: oldest.y };
  const sink = sheet.tag(sinkPlace, 'key', keyWordName(pipeline, keyWords), {
    value,
    when: step.needed,
  });
  sheet.wire(pins.out, sink.bottom(), { value, label: false });
  return oldest.top();
}

/** With l on the rail through `origin`. Gives the pin of the round key. */
function speckStep(
  sheet: Sheet,
  pipeline: Pipeline,
  { rounds, registers, needed }: Step,
  origin: Point,
): Pin {
  const scope = `${rounds}g_round[0].u_key_step`;
  const register = (word: number, y: number): Node =>
    sheet.register(
      { left: origin.x, y },
      'key',
      keyWordName(pipeline, word),
      `${registers}g_word[${word}].k_q`,
      never,
    );
  const [l, k] = [register(1, origin.y), register(0, origin.y + speckRailGap)];
  const pins = speckRound(sheet, scope, { x: l.box.right + 24, y: origin.y }, 'key');
  sheet.wire(l.right(), pins.x);
  sheet.wire(k.right(), pins.y);

  roundNumberInto(sheet, pins.key, { signal: `${scope}.key_i`, offset: 0, bits: 6 });

  const sink = (pin: Pin, name: string, value: string): void => {
    const place: Place = { left: pins.yOut.x + 18, y: pin.y };
    sheet.wire(pin, sheet.tag(place, 'key', name, { value, when: needed }).left(), {
      value,
      label: false,
    });
  };
  sink(pins.xOut, keyWordName(pipeline, pipeline.keyWords), `${scope}.x_o`);
  sink(pins.yOut, 'k[i+1]', `${scope}.y_o`);
  return k.bottom();
}

interface Options {
  /** The stage is drawn below this. */
  row: Box;
  /** Leads from a stage to its registers. */
  registers: string;
  datapath: typeof passingStage;
  /** How far the datapath reaches above its upper rail and to the left of its registers. */
  reach: { up: number; left: number };
}

/** Draws both, with the key step on the side from which the cipher's round takes its key. */
export function stageWithKeyStep(sheet: Sheet, pipeline: Pipeline, options: Options): void {
  const { row, datapath, reach } = options;
  const { simon, stage, place } = pipeline;
  const scope = stageScope(stage);
  const [rounds, registers] = [`${scope}g_cipher.u_rounds.`, scope + options.registers];
  const round = (each: number): string => `${rounds}g_round[${each}].u_round`;
  const unit = unitOf(pipeline, stage, place);
  const needed: Live<boolean> = ({ frame, workAt }) =>
    Boolean(workAt(unit)) && frame.high(`${rounds}g_teach[${place}].u_key_probe.done_i`);

  // An estimate, so that the drawing stays in place from stage to stage.
  const left = centredUnder(
    row,
    4 * sheet.widthOf(`${registers}x_q`) + 330 + 70 * pipeline.perStage,
  );
  const x = left + reach.left;
  const drawRounds = (above: Box): [Pin, Box] =>
    sheet.group(`Stage ${stage}`, 'data', () =>
      datapath(
        sheet,
        pipeline,
        { stage: scope, registers, round },
        { x, y: above.bottom + 34 + reach.up },
      ),
    );
  const title = `Key step in stage ${stage}`;
  const keyTitle = aboutWork(unit, ({ round }) => `${title}, with i = ${round}`, title);

  if (simon) {
    const [input, data] = drawRounds(row);
    const origin = { x: left, y: data.bottom + 38 };
    const [key] = sheet.group(keyTitle, 'key', () =>
      simonStep(sheet, pipeline, { rounds, registers, needed }, origin),
    );
    sheet.wire(key, input, { via: [{ y: data.bottom + 7 }] });
  } else {
    const origin = { x: left, y: row.bottom + 76 };
    const [key, keys] = sheet.group(keyTitle, 'key', () =>
      speckStep(sheet, pipeline, { rounds, registers, needed }, origin),
    );
    const [input] = drawRounds(keys);
    sheet.wire(key, input, { via: [{ y: keys.bottom + 5 }] });
  }
}
