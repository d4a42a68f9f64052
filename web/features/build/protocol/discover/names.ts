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
  surelyRandom: wordIn('rand(om(ness)?)?|[pt]?rng|(re)?fresh|entropy'),
  /** Or the number of a round, SIMON's constant, or which bytes count. */
  maybeRandom: wordIn('rnd|z|(re)?masks?|seed|noise'),
  left: /^(i |in )?l ?\d*( i| in)?$/,
  right: /^(i |in )?r ?\d*( i| in)?$/,
  alarm: wordIn('faulty?|alarm|alert|tamper(ed)?|mismatch'),
  error: wordIn('err(or)?'),
  /** Active low. */
  inverted: / (n|ni|no|b|bar)$|^n |(?<![a-z])(n(rst|reset)|a?(rst|reset)[nb])(?![a-z])/,
};

export const isNamed = (port: string, ...names: (keyof typeof roles)[]): boolean =>
  names.some((name) => roles[name].test(plainName(port)));

export const isControl = (port: string): boolean =>
  isNamed(port, 'start', 'load', 'strobe', 'busy', 'enable', 'direction', 'reset');

/** `rnd_key` is a round key, and `rnd_valid` a handshake. */
export const looksRandom = (port: string): boolean =>
  !isControl(port) &&
  (isNamed(port, 'surelyRandom') ||
    (isNamed(port, 'maybeRandom') && !/rnd.?(key|idx|index|n[ou]|c[nto])/i.test(port)));

/** The level at which its name says that a signal acts. */
export const namedLevel = (port: string): number => Number(!isNamed(port, 'inverted'));

/** The first of the tests that a name passes, or their number. */
export function rankOf(...tests: boolean[]): number {
  return [...tests, true].indexOf(true);
}
