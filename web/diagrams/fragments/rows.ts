import { range } from '../../ciphers/bits';
import type { SignalRow } from '../view';

/** Control signals under their own names. */
export const controlRows = (...signals: string[]): SignalRow[] =>
  signals.map((signal) => ({ label: signal.replace(/^.*\./, ''), signal, role: 'control' }));

export const stateRows = (scope = ''): SignalRow[] =>
  ['x', 'y'].map((word) => ({ label: word, signal: `${scope}${word}_q`, role: 'data' }));

/** The registers g_word[w].k_q of a SIMON key schedule. */
export const keyWindowRows = (keyWords: number, scope = ''): SignalRow[] =>
  range(keyWords).map((word) => ({
    label: word ? `k[i+${word}]` : 'k[i]',
    signal: `${scope}g_word[${word}].k_q`,
    role: 'key',
  }));
