// The one key schedule of a pipeline with stored round keys. Its step is drawn closed, which leaves
// room for the stages.
import { at, range } from '../../../../lib/arrays';
import type { Point } from '../../../../ui/diagrams/geometry';
import type { Pin } from '../../../../ui/diagrams/model';
import type { Node } from '../../../../ui/diagrams/node';
import type { Content, Sheet } from '../../../../ui/diagrams/sheet';
import { keyWordName, type Pipeline } from './pipeline';

interface Word {
  register: Node;
  /** The mux input that is used while the schedule steps. */
  stepIn: Pin;
}

const firstMux = (port: Node): number => port.box.right + 28;

/** The register `signal`_q behind a mux that loads it from the port. */
function loadedWord(
  sheet: Sheet,
  port: Node,
  left: number,
  name: string,
  signal: string,
  stays?: string,
): Word {
  const y = port.y + 30;
  // The key step lies close under the other muxes, so only the first names their select line.
  const caption = left === firstMux(port) ? 'load' : undefined;
  const mux = sheet.mux({ left, y }, 'key', ({ frame }) => Number(!frame.high('load')), {
    caption,
  });
  const register = sheet.register(
    { left: mux.box.right + 16, y },
    'key',
    name,
    `${signal}_q`,
    ({ frame }) => frame.high('load') || (frame.high('expanding') && !(stays && frame.high(stays))),
  );
  sheet.wire(port.right(), mux.input(0), { via: [{ x: left - 12 }] });
  sheet.wire(mux.right(), register.left(), { value: `${signal}_d`, label: false });
  return { register, stepIn: mux.input(1) };
}

/** The key step, `drop` under the registers that it reads. `result` goes back into the word `newest`. */
function closedStep(
  sheet: Sheet,
  taps: Node[],
  lines: Content[],
  newest: Word,
  result: string,
  drop = 45,
): Node {
  const places = taps.map((tap) => tap.x);
  const [left, right] = [Math.min(...places), Math.max(...places)];
  const centre = { x: (left + right) / 2, y: newest.register.y + drop };
  const step = sheet.box(centre, 'key', lines, { width: right - left + 30 });
  for (const tap of taps) sheet.wire(tap.bottom(), step.top(tap.x - step.x));
  sheet.wire(step.left(), newest.stepIn, {
    value: result,
    label: false,
    via: [{ x: newest.stepIn.x - 20 }],
  });
  return step;
}

/** From the top of the key step up to a mux. */
function rise(sheet: Sheet, step: Node, input: Pin, value: string): void {
  sheet.wire(step.top(input.x - 16 - step.x), input, { value, label: false });
}

function forwards(sheet: Sheet, pipeline: Pipeline, port: Node): Pin {
  const { simon, keyWords } = pipeline;
  const signal = (word: number): string => `${simon ? 'u_window.' : ''}g_word[${word}].k`;
  const pitch = sheet.widthOf(`${signal(0)}_q`) + 96;
  const words = range(keyWords).map((word) => {
    const left = firstMux(port) + (keyWords - 1 - word) * pitch;
    return loadedWord(sheet, port, left, keyWordName(pipeline, word), signal(word));
  });
  const register = (word: number): Node => at(words, word).register;
  // SPECK's k comes from the step, not from its neighbour.
  for (const word of range(keyWords - 1).slice(simon ? 0 : 1)) {
    sheet.wire(register(word + 1).right(10), at(words, word).stepIn);
  }

  const taps = simon ? [0, keyWords - 1, ...(keyWords === 4 ? [1] : [])] : [0, 1];
  const result = simon ? 'u_window.fresh' : 'l_next';
  const lines = [
    simon ? zBit(sheet) : sheet.value('step', 'control', 'key step, i = '),
    sheet.value(result, 'key', `${keyWordName(pipeline, keyWords)} `),
  ];
  const step = closedStep(sheet, taps.map(register), lines, at(words, keyWords - 1), result);
  if (!simon) rise(sheet, step, at(words, 0).stepIn, 'k_next');
  return register(0).right();
}

function zBit(sheet: Sheet): Content {
  return { ...sheet.value('z', 'key', 'key step, z = '), given: true };
}

/** SIMON's two words, with the multiplexers that let them turn round and step back. */
function reversible(sheet: Sheet, port: Node): Pin {
  const chooser = (register: Node, select: string): Node => {
    const place = { left: register.box.right + 40, y: register.y + 10 };
    const mux = sheet.mux(place, 'key', select, { caption: select, captionSide: 'top' });
    sheet.wire(register.right(), mux.input(0));
    return mux;
  };
  const k1 = loadedWord(sheet, port, firstMux(port), 'k1', 'k1', 'turn');
  const turn = chooser(k1.register, 'turn');
  const k0 = loadedWord(sheet, port, turn.box.right + 36, 'k0', 'k0');
  const way = chooser(k0.register, 'backwards_q');
  sheet.wire(turn.right(), k0.stepIn, { value: 'k0_stepped', label: false });

  const lines = [zBit(sheet), sheet.value('fresh', 'key', 'new word ')];
  const step = closedStep(sheet, [k1.register, k0.register], lines, k1, 'fresh', 54);
  rise(sheet, step, turn.input(1), 'fresh');
  sheet.wire(step.right(), way.input(1), {
    value: 'fresh',
    label: false,
    via: [{ x: way.box.left - 16 }],
  });
  return way.right();
}

/** From `corner` down and to the right. Its keys go to the last stage. */
export function storedKeySchedule(
  sheet: Sheet,
  pipeline: Pipeline,
  decrypts: boolean,
  corner: Point,
): void {
  const port = sheet.input({ left: corner.x, y: corner.y + 10 }, 'key', 'key_i');
  const key = decrypts ? reversible(sheet, port) : forwards(sheet, pipeline, port);
  const name = `to stage ${pipeline.stages - 1}`;
  const sink = sheet.tag({ left: key.x + 16, y: key.y }, 'key', name, { when: 'expanding' });
  sheet.wire(key, sink.left(), { value: 'round_key', label: false });
}
