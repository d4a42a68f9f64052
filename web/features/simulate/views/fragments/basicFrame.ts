// What the views of all basic cores share: their control, their narration and their lists of signals.
import { stepName } from '../../../../ciphers/cipher';
import type { Design } from '../../../../designs/design';
import type { Live } from '../../../../ui/diagrams/model';
import { takes, waitSentence } from '../../../../ui/diagrams/narration';
import type { Sheet } from '../../../../ui/diagrams/sheet';
import { inputName, resultOf } from '../../../../ui/diagrams/terms';
import type { Moment, SignalRow, View } from '../../../../ui/diagrams/view';
import { controlPanel } from './controlPanel';
import { controlRows } from './rows';

/** The signal that is high while the key schedule runs. Without decryption, the rounds always run too. */
export const steppingOf = ({ decrypts }: Design): string => (decrypts ? 'stepping' : 'busy');

export const stateMoves: Live<boolean> = (moment) =>
  moment.frame.high('busy') || takes('data', moment);

export const keyMoves =
  (design: Design): Live<boolean> =>
  (moment) =>
    moment.frame.high(steppingOf(design)) || takes('key', moment);

const controlOf = ({ decrypts }: Design): string[] =>
  ['busy_q', ...(decrypts ? ['expanding_q', 'backward_q'] : []), 'count_q', 'done_q'].map(
    (name) => `u_control.${name}`,
  );

/** What a cipher has to say. The rest of the narration is the same for all. */
export interface Story {
  /** A sentence on a round, given its number as the cipher counts them. */
  round: (round: number, moment: Moment) => string;
  /** A clause on a key that is added as the block loads. */
  firstKey?: string;
  /** A clause on what lies between the state and the result. */
  leaving?: string;
  /** A clause on the last cycle of the key's forward run, if that is more than another step. */
  turning?: string;
  /** What count_q holds, if it is not a plain number. */
  count?: string;
}

function forwardRunSentence(moment: Moment, story: Story): string {
  const { turning = 'The key schedule reaches the last round key' } = story;
  if (!takes('data', moment))
    return `Decryption starts from the last round key, so the key schedule first runs forward. The ${inputName(moment)} waits at the port.`;
  return `${turning}, and the ${inputName(moment)} loads${story.firstKey ? ', XORed with that key' : ''}. From here the schedule runs backwards.`;
}

function idleSentence(moment: Moment, { firstKey, leaving }: Story): string {
  const input = inputName(moment);
  if (moment.frame.high('result_valid_o')) {
    const result = `${resultOf(moment, moment.finished)} is on result_o`;
    const next = takes('data', moment) ? input : takes('key', moment) ? 'key' : undefined;
    const lead = leaving ? `${leaving}, and ${result}` : result.replace(/^the/, 'The');
    return `${lead}${next ? `, while the next ${next} loads` : ''}.`;
  }
  if (takes('data', moment))
    return `Load: the state takes the ${input}${firstKey ? `, ${firstKey}` : ''}, and the key register takes the key.`;
  return takes('key', moment)
    ? `Load: the key goes in alone. The ${input} waits at the port until the last round key is ready.`
    : waitSentence;
}

function narration(design: Design, story: Story): View['narrate'] {
  const firstRound = stepName(design.cipher, 0) === '0' ? 0 : 1;
  return (moment) => {
    const { frame } = moment;
    if (frame.high('busy'))
      return story.round(firstRound + frame.number('u_control.teach_round'), moment);
    return (frame.high(steppingOf(design)) ? forwardRunSentence : idleSentence)(moment, story);
  };
}

/** Puts the control's panel at `panel`, and finishes the sheet. `words` are the state and the key. */
export function basicView(
  sheet: Sheet,
  design: Design,
  panel: { left: number; top: number },
  words: SignalRow[],
  story: Story,
): View {
  const control = controlOf(design);
  const box = controlPanel(sheet, panel, control);
  if (story.count) sheet.note({ left: box.left, y: box.bottom + 12 }, `count_q is ${story.count}.`);
  const inWaves = control.filter((signal) => !signal.endsWith('done_q'));
  return {
    diagram: sheet.finish(`One round of ${design.cipher.family}, its key schedule and the control`),
    narrate: narration(design, story),
    registers: [...words, ...controlRows(...control)],
    waves: [...controlRows(...inWaves), ...words],
  };
}
