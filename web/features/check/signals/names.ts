// What people call their signals. A name only says what to try first; the values decide.

/** Whether one of the words in a name, such as `result` in `o_resultValid`, is among these. */
export const wordIn = (words: string): RegExp => new RegExp(`(?<![a-z])(${words})(?![a-z])`);

export const roleNames = {
  key: /key|(?<![a-z])m?k(?![a-z])/,
  input: wordIn('plain(text)?|ptx?t?|block|d?in(put)?|data(in)?|idat|i|s axis'),
  output: wordIn('cipher(text)?|ctx?t?|result|d?out(put)?|dataout|odat|o|m axis'),
  done: /done|finish|complete|(?<![a-z])(fin|eoc)(?![a-z])/,
  strobe: /done|finish|complete|valid|vld|ready|rdy/,
  reset: wordIn('[an]?(rst|reset)[nb]?|clr|clear|abort|flush'),
};

/** A bench knows the right answers, and showing them says nothing about the core. */
export const benchScope =
  /^(tb|test)|(?<!under_?)(tb|test|bench|tester)$|gold|^(u_|i_)?ref(erence)?(_|$)/i;
export const answerName = wordIn(
  'exp(ect(ed)?)?|gold(en)?|ref(erence)?|correct|want(ed)?|answer|known|kat|vec(tors?)?',
);

/** In lower case, with blanks between its words. */
export const plainName = (name: string): string =>
  name
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .replaceAll('_', ' ')
    .toLowerCase();

/** The names of the two halves of a value, the left one first. */
export const halfNames = [
  ['x', 'y'],
  ['l', 'r'],
  ['left', 'right'],
  ['h', 'l'],
  ['hi', 'lo'],
  ['high', 'low'],
  ['upper', 'lower'],
  ['msb', 'lsb'],
  ['a', 'b'],
] as const;
