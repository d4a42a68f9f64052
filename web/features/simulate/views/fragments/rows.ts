import { range } from '../../../../lib/arrays';
import { shortName } from '../../../../ui/diagrams/bindings';
import type { SignalRow } from '../../../../ui/diagrams/view';

/** Control signals under their own names. */
export const controlRows = (...signals: string[]): SignalRow[] =>
  signals.map((signal) => ({ label: shortName(signal), signal, role: 'control' }));

export const stateRows = (scope = ''): SignalRow[] =>
  ['x', 'y'].map((word) => ({ label: word, signal: `${scope}${word}_q`, role: 'data' }));

/** A word of the key schedule, so many places ahead of round i. */
export const wordName = (letter: 'k' | 'l', ahead: number): string =>
  ahead ? `${letter}[i+${ahead}]` : `${letter}[i]`;

export const simonKeyName = (word: number): string => wordName('k', word);

/** SPECK's word 0 is the round key, and the words of l queue behind it. */
export const speckKeyName = (word: number): string =>
  word ? wordName('l', word - 1) : wordName('k', 0);

/** The registers g_word[w].k_q of a key schedule. */
export const keyWindowRows = (keyWords: number, scope = '', nameOf = simonKeyName): SignalRow[] =>
  range(keyWords).map((word) => ({
    label: nameOf(word),
    signal: `${scope}g_word[${word}].k_q`,
    role: 'key',
  }));

/** The registers g_queue[w].l_q of a SPECK key schedule. */
export const queueRows = (keyWords: number): SignalRow[] =>
  range(keyWords - 1).map((word) => ({
    label: wordName('l', word),
    signal: `g_queue[${word}].l_q`,
    role: 'key',
  }));
