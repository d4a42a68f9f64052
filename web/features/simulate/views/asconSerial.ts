import { range } from '../../../lib/arrays';
import { bitOf, field } from '../../../lib/bits';
import type { Live } from '../../../ui/diagrams/model';
import type { Node } from '../../../ui/diagrams/node';
import { type Place, Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { chosenBit, columnCloseUp, type Focus, wordCloseUp } from './fragments/asconCloseUps';
import {
  caption,
  datapathBottom,
  datapathTop,
  keyRows,
  Lanes,
  loopLine,
  middleLane,
  phaseRows,
  rotationsOf,
  stateCaptions,
  wordRows,
  words,
} from './fragments/asconLanes';
import { permutationName, transferSentence, waitSentence } from './fragments/asconNarration';
import { lamp, oneOf, panel } from './fragments/asconParts';
import { asconSponge, spongeWidth } from './fragments/asconSponge';
import { all, high, steps } from './fragments/asconSteps';
import { controlRows } from './fragments/rows';
import { cellRow, stateGrid } from './fragments/stateGrid';

const [substitutes, addsKeyAfter] = [high('substitute'), high('add_key_q')];

/** The word whose bit is set in a signal that has one for each, S0 highest. */
const wordIn = (signal: string, { frame }: Moment): number | undefined =>
  words.find((word) => (frame.number(signal) >> (4 - word)) & 1);

const mixes: Live<boolean> = (moment) => wordIn('mixing_q', moment) !== undefined;

/** Of the eight columns that pass in this cycle, the one in the chosen bit's place. */
const focus: Live<Focus> = (moment) => {
  const { word, bit } = chosenBit(moment);
  return {
    word: wordIn('mixing_q', moment) ?? word,
    bit: 8 * moment.frame.number('byte_q') + (bit % 8),
  };
};

/** The spare register fills from its high end. */
const newBits: Live<number[]> = (moment) => {
  if (!mixes(moment)) return [];
  const [spare, done] = [moment.frame.value('spare_d'), 8 * moment.frame.number('byte_q') + 8];
  return range(done).map((bit) => bitOf(spare, 64 - done + bit));
};

/** The state in its usual order, with a word that is partly in the spare register made whole. */
const unturned: Live<bigint> = (moment) => {
  const { frame } = moment;
  const [state, moved] = [frame.value('teach_state'), wordIn('moving', moment)];
  if (moved === undefined) return state;
  const home = 8 * frame.number('byte_q');
  const offset = 64 * (4 - moved) + home;
  const change = field(state, offset, 64 - home) ^ field(frame.value('spare_q'), 0, 64 - home);
  return state ^ (change << BigInt(offset));
};

const sources = ['S-boxes', 'spare', 'load', 'itself'];

function sourceOf(word: number, moment: Moment): number {
  const loads = steps.loadsNonce(moment) && (word < 3 || word === 3 + moment.frame.number('word'));
  return [substitutes(moment), wordIn('moving', moment) === word, loads, true].indexOf(true);
}

/** Its low byte, which is the one that leaves, is marked. */
const ring = (sheet: Sheet, place: Place, signal: string, when: Live<boolean>): Node =>
  stateGrid(sheet, place, 'data', signal, cellRow(8, 8), {
    when,
    cellWidth: 21,
    marked: () => (_row, column) => column === 7,
  });

/** Gives where the drawing ends on the right. */
function rings(sheet: Sheet): number {
  const lanes = new Lanes(sheet, 20);
  const start = lanes.bus(substitutes);
  lanes.boxes(
    (word) =>
      oneOf(
        sources.map((source) => `S${word} from ${source}`),
        (moment) => sourceOf(word, moment),
      ),
    () => ({ given: true }),
    'small',
  );
  lanes.additions(addsKeyAfter);
  const registers = lanes.each((place, word) => ring(sheet, place, `s${word}_q`, () => true));
  lanes.sboxes(8, 'constant', all(substitutes, high('turn_starts')), substitutes);
  lanes.values('after_sboxes', 8);
  const end = lanes.bus();
  sheet.wire(end.right(), start.left(), {
    via: [{ x: lanes.left - 3 }, { y: loopLine }, { x: 8 }],
  });
  stateCaptions(sheet, registers, 'data_i', lanes.left + 8);
  return lanes.left;
}

function linearLayer(sheet: Sheet, left: number): void {
  const lanes = new Lanes(sheet, left);
  const layers = lanes.each((place, word) =>
    lamp(
      sheet,
      place,
      'data',
      `S${word} ${rotationsOf(word)}`,
      (moment) => wordIn('mixing_q', moment) === word,
    ),
  );
  caption(sheet, layers, 'linear layer');
  const end = lanes.bus();
  const spare = ring(sheet, { left: lanes.left, y: middleLane }, 'spare_q', mixes);
  sheet.wire(end.right(), spare.left());
  sheet.note({ x: spare.x, y: spare.box.top - 9 }, 'spare: the new word collects');
}

function roundSentence(moment: Moment): string {
  const byte = moment.frame.number('byte_q');
  const [mixed, moved] = [wordIn('mixing_q', moment), wordIn('moving', moment)];
  const work =
    mixed === undefined
      ? `columns ${8 * byte} to ${8 * byte + 7} pass the eight S-boxes${byte ? '' : ', with the constant in S2'}`
      : `byte ${byte} of S${mixed} is XORed with those of two rotations, and goes to the spare register`;
  return (
    `Round ${moment.frame.number('round')} of ${permutationName(moment)}, turn ${(mixed ?? -1) + 2} of 6: ${work}.` +
    (moved === undefined ? '' : ` The new S${moved} comes back from spare.`)
  );
}

function narrate(moment: Moment): string {
  const { frame } = moment;
  if (frame.high('permute')) return roundSentence(moment);
  const first = 8 * frame.number('word') + frame.number('byte_q');
  const sentence =
    transferSentence(moment, { first, bytes: 1 }) ??
    `${waitSentence(moment)} Its words keep turning, and a block can begin only with a turn.`;
  return addsKeyAfter(moment) ? `${sentence} S3 and S4 take the key.` : sentence;
}

export default function asconSerial({ signals }: ViewContext): View {
  const sheet = new Sheet(signals);
  asconSponge(sheet, addsKeyAfter);
  linearLayer(sheet, rings(sheet) + 8);
  panel(
    sheet,
    { left: 0, top: datapathTop, right: spongeWidth, bottom: datapathBottom },
    'Datapath: each word turns by a byte',
  );
  columnCloseUp(sheet, {
    ...{
      state: { signal: 'teach_state', value: unturned },
      before: 'after_constant',
      after: 'after_sboxes',
    },
    ...{ columns: 8, focus, acts: substitutes },
  });
  wordCloseUp(sheet, spongeWidth, {
    before: 'teach_state',
    isStored: true,
    after: 'spare_d',
    newBits,
    focus,
    acts: mixes,
  });

  const spare: SignalRow = { label: 'spare', signal: 'spare_q', role: 'data' };
  const control = [...phaseRows, ...controlRows('byte_q')];
  return {
    diagram: sheet.finish('The phases of Ascon’s sponge, and its five words as rings of bytes'),
    narrate,
    registers: [...wordRows, spare, ...keyRows, ...control],
    waves: [...control, ...wordRows, spare],
  };
}
