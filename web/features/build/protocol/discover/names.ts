// What people call their ports.
import { plainName, roleNames, wordIn } from '../../../check/signals/names';

const roles = {
  ...roleNames,
  start: /start|(?<![a-z])(go|next|begin|run|trig(ger)?|req|strobe|stb|drdy)(?![a-z])/,
  load: /load|init|(?<![a-z])([kd]?ld|we|wr(ite)?|set|new|krdy)(?![a-z])/,
  valid: /valid|vld/,
  /** It is about a part of the work, and not the block. */
  part: wordIn('round|rnd|step|stage|exp(and|ansion)?|sched(ule)?|init|load'),
  ready: /ready|rdy|idle/,
  busy: /busy|bsy|running|active/,
  enable: wordIn('en|ena|enable|ce|cs|clken'),
  encrypt: /(?<![a-z])enc/,
  decrypt: /(?<![a-z])(enc)?(dec|inv(?!alid))/,
  direction: /(?<![a-z])(enc|dec|inv|mode|dir|op(?![a-z]))/,
  /** Active low. */
  inverted: / (n|ni|no|b|bar)$|^n |(?<![a-z])(n(rst|reset)|a?(rst|reset)[nb])(?![a-z])/,
};

export const isNamed = (port: string, ...names: (keyof typeof roles)[]): boolean =>
  names.some((name) => roles[name].test(plainName(port)));

/** The level at which its name says that a signal acts. */
export const namedLevel = (port: string): number => Number(!isNamed(port, 'inverted'));

/** The first of the tests that a name passes, or their number. */
export function rankOf(...tests: boolean[]): number {
  return [...tests, true].indexOf(true);
}
