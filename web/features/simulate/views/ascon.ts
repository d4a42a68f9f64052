import { range } from '../../../lib/arrays';
import { reader } from '../../../ui/diagrams/bindings';
import type { Live } from '../../../ui/diagrams/model';
import type { Node } from '../../../ui/diagrams/node';
import { type Content, Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, View, ViewContext } from '../../../ui/diagrams/view';
import { bitsOfWord, chosenBit, columnCloseUp, wordCloseUp } from './fragments/asconCloseUps';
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
} from './fragments/asconLanes';
import { permutationName, transferSentence, waitSentence } from './fragments/asconNarration';
import { lamp, panel } from './fragments/asconParts';
import { asconSponge, spongeWidth } from './fragments/asconSponge';
import { all, any, high, not, steps } from './fragments/asconSteps';

const [permutes, addsKeyAfter] = [high('permute'), high('key_after')];

/** The cycles outside the rounds in which each word changes. */
const changes: Live<boolean>[] = [
  any(steps.loadsNonce, all(high('absorb'), not(high('word')))),
  any(steps.loadsNonce, all(high('absorb'), high('word'))),
  any(steps.loadsNonce, steps.addsKeyBefore),
  any(all(steps.loadsNonce, not(high('word'))), steps.addsKeyBefore),
  any(all(steps.loadsNonce, high('word')), steps.separates),
];

function stateMux(sheet: Sheet): Node {
  const select: Live<number> = (moment) =>
    permutes(moment) ? 2 : steps.loadsNonce(moment) ? 0 : 1;
  const mux = sheet.mux({ left: 72, y: middleLane }, 'data', select, { inputs: 3 });
  ['IV,K,N', 'state'].forEach((name, index) => {
    const input = mux.input(index);
    const isChosen = all(any(...changes), (moment) => select(moment) === index);
    sheet.wire(lamp(sheet, { right: 58, y: input.y }, 'data', name, isChosen, 48).right(), input);
  });
  return mux;
}

function openRound(sheet: Sheet, lanes: Lanes, scope: string): void {
  lanes.sboxes(64, `${scope}.constant`, permutes, permutes);
  caption(sheet, lanes.values(`${scope}.after_sboxes`), 'after the S-boxes');
  caption(sheet, lanes.boxes(rotationsOf, undefined, 'small'), 'linear layer');
  caption(sheet, lanes.values(`${scope}.after_linear`), 'after the round');
}

/** Gives where it ends on the right. */
function datapath(sheet: Sheet, rounds: number, open: number): number {
  const mux = stateMux(sheet);
  const lanes = new Lanes(sheet, mux.box.right + 10);
  sheet.wire(mux.right(), lanes.bus().left());
  lanes.additions(addsKeyAfter);
  const registers = lanes.boxes(
    (word) => sheet.value(`s${word}_q`, 'data', `S${word} `),
    (word) => ({
      shape: { kind: 'register' },
      signal: `s${word}_q`,
      takes: any(permutes, ...changes.slice(word, word + 1)),
    }),
  );
  stateCaptions(sheet, registers, 'data', lanes.left + 8);

  for (const unit of range(rounds)) {
    if (unit === open) openRound(sheet, lanes, `g_round[${unit}].u_round`);
    else {
      const number: Content = {
        length: 3,
        text: (moment) =>
          permutes(moment) ? `r${moment.frame.number(`g_round[${unit}].number`)}` : '–',
      };
      lanes.across(24, (box) => sheet.unit(box, unit, number, 'small'));
    }
  }
  const end = lanes.bus();
  sheet.wire(end.right(), mux.input(2), {
    via: [{ x: lanes.left - 3 }, { y: loopLine }, { x: 58 }],
  });
  const box = {
    left: 0,
    top: datapathTop,
    right: Math.max(spongeWidth, lanes.left + 4),
    bottom: datapathBottom,
  };
  panel(
    sheet,
    box,
    rounds === 1 ? 'Datapath, a round each cycle' : `Datapath, ${rounds} rounds each cycle`,
  );
  return box.right;
}

function narrate(moment: Moment, rounds: number): string {
  const { frame } = moment;
  if (!permutes(moment))
    return (
      transferSentence(moment, { first: 8 * frame.number('word'), bytes: 8 }) ??
      waitSentence(moment)
    );
  const first = frame.number('round');
  const span =
    rounds === 1
      ? `Round ${first}`
      : `Rounds ${first} ${rounds === 2 ? 'and' : 'to'} ${first + rounds - 1}`;
  return (
    `${span} of ${permutationName(moment)}: ${rounds > 1 ? 'in each, ' : ''}S2 takes a constant, each column passes an S-box, and each word is XORed with two rotations of itself.` +
    (addsKeyAfter(moment) ? ' Then the key goes into S3 and S4.' : '')
  );
}

export default function ascon({ design, signals, unit }: ViewContext): View {
  const { RoundsPerCycle: rounds = 1 } = design.parameters;
  const [before, between, after] = ['constant', 'sboxes', 'linear'].map(
    (layer) => `g_round[${unit}].u_round.after_${layer}`,
  ) as [string, string, string];
  const followed = { focus: chosenBit, acts: permutes };

  const sheet = new Sheet(signals);
  asconSponge(sheet, addsKeyAfter);
  const right = datapath(sheet, rounds, unit);
  columnCloseUp(sheet, {
    ...followed,
    state: { signal: before, value: reader(before) },
    before,
    after: between,
    columns: 64,
  });
  wordCloseUp(sheet, right, {
    ...{ ...followed, before: between, isStored: false, after },
    newBits: (moment) => bitsOfWord(moment.frame.value(after), chosenBit(moment).word),
  });
  return {
    diagram: sheet.finish('The phases of Ascon’s sponge, its five words, and a round bit by bit'),
    narrate: (moment) => narrate(moment, rounds),
    registers: [...wordRows, ...keyRows, ...phaseRows],
    waves: [...phaseRows, ...wordRows],
  };
}
