// What an Ascon core does in a cycle, read from its control. All of the cores share that.
import { signalNamed } from '../../../../engine/signals';
import type { Live } from '../../../../ui/diagrams/model';
import type { Moment } from '../../../../ui/diagrams/view';

export const phaseSignal = 'u_control.phase_q';

export const phaseOf = ({ frame }: Moment): string | undefined =>
  signalNamed(frame.signals, phaseSignal).states?.[frame.number(phaseSignal)];

const inPhase =
  (...phases: string[]): Live<boolean> =>
  (moment) =>
    phases.includes(phaseOf(moment) ?? '');

export const high =
  (signal: string): Live<boolean> =>
  ({ frame }) =>
    frame.high(signal);

export const all =
  (...conditions: Live<boolean>[]): Live<boolean> =>
  (moment) =>
    conditions.every((condition) => condition(moment));

export const any =
  (...conditions: Live<boolean>[]): Live<boolean> =>
  (moment) =>
    conditions.some((condition) => condition(moment));

export const not =
  (condition: Live<boolean>): Live<boolean> =>
  (moment) =>
    !condition(moment);

const absorbs = high('absorb');
const isText = high('u_control.is_text');
const isLastText = high('u_control.is_last_text');
const textHasBegun = high('u_control.text_q');

export const steps = {
  loadsKey: high('load_key'),
  loadsNonce: high('load_nonce'),
  initialises: inPhase('Initialise'),
  absorbsData: all(absorbs, not(isText)),
  permutesData: all(inPhase('Permute'), not(textHasBegun)),
  separates: high('separate'),
  absorbsText: all(absorbs, isText, not(isLastText)),
  permutesText: all(inPhase('Permute'), textHasBegun),
  absorbsLastText: all(absorbs, isLastText),
  pads: all(absorbs, high('u_absorb.padding')),
  addsKeyBefore: high('key_before'),
  finalises: inPhase('Finalise'),
  givesTag: all(inPhase('Tag'), high('result_valid_o')),
  textHasBegun,
};

/** A nonce alone is answered alike in both directions. */
export const decrypts: Live<boolean> = (moment) =>
  moment.decrypt &&
  (inPhase('Idle', 'Key', 'Nonce')(moment) || !moment.frame.high('u_control.alone_q'));
