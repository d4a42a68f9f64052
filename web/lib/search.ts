// The one matcher behind every search box, and behind the command's suggestions.

/** What a thing can be found by. A match in its names counts for more. */
export interface Description {
  names: string[];
  details?: string[];
}

/** A run of letters, a number, or one of the signs that tell k[i] from k[i+1]. */
interface Token {
  text: string;
  stem: string;
}

interface Text {
  plain: string;
  tokens: Token[];
  /** The tokens with nothing between them. */
  joined: string;
}

/** Each is tried only if those before it find nothing, so a precise query gets no stray results. */
const readings = ['strict', 'loose', 'misspelt'] as const;
type Reading = (typeof readings)[number];

const fillers = /^(a|an|the|and|of|for|with|that|by|in|cores?|designs?|ciphers?)$/;

const plainOf = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase()
    .replace(/(?<=\d) \/ (?=\d)/g, '/')
    // 58,210 is one number.
    .replace(/(?<![\w/])\d{1,3}(,\d{3})+(?![\d/])/g, (number) => number.replaceAll(',', ''));

/** "pipelined" and "pipelines" are "pipeline", and "fully" is "full". */
const stemOf = (word: string): string =>
  word.replace(/(?<=[a-z]{3})(i[sz]ed|ion|ing|ive|ed|es|ly|s|e)$/, '').replace(/ll$/, 'l');

function textOf(raw: string): Text {
  const plain = plainOf(raw);
  const pieces = plain.match(/\p{L}+|\d+(\.\d+)?|(?<![\p{L}\]])\.\d+|[[\]+]/gu) ?? [];
  const tokens = pieces
    .map((piece) => piece.replace(/^\./, '0.'))
    .map((text) => ({ text, stem: stemOf(text) }));
  return { plain, tokens, joined: tokens.map(({ text }) => text).join('') };
}

/** One letter is wrong, missing or extra, or two are swapped. */
function isSlip(typed: string, meant: string): boolean {
  let same = 0;
  while (same < typed.length && typed[same] === meant[same]) same++;
  const [one, other] = [typed.slice(same), meant.slice(same)];
  const swapped = one.charAt(1) + one.charAt(0) + one.slice(2);
  return [one.slice(1), one].includes(other.slice(1)) || [one.slice(1), swapped].includes(other);
}

/** From 0 for no match to 3 for the same. `mayGoOn` lets the typed token be only a start. */
function tokenFit(typed: Token, { text, stem }: Token, mayGoOn: boolean, reading: Reading): number {
  if (typed.text === text) return 3;
  const isStart = mayGoOn && text.startsWith(typed.text);
  // "serial 1" does not ask for 16 bits.
  if (/^\d/.test(text)) return Number(isStart && reading !== 'strict');
  if (typed.stem === stem) return 2;
  const maySlip = reading === 'misspelt' && typed.text.length > 3 && !/^\d/.test(typed.text);
  return Number(isStart || (maySlip && (isSlip(typed.text, text) || isSlip(typed.stem, stem))));
}

/** The tokens must follow each other: "simon-64" is not SIMON 32/64. */
function runFit(typed: Token[], { tokens }: Text, reading: Reading): number {
  let best = 0;
  for (let start = 0; start + typed.length <= tokens.length; start++) {
    let fit = 3;
    for (let at = 0; fit && at < typed.length; at++) {
      const [one, other] = [typed[at], tokens[start + at]] as [Token, Token];
      fit = Math.min(fit, tokenFit(one, other, at === typed.length - 1, reading));
    }
    best = Math.max(best, fit);
  }
  return best;
}

/** As typed, signs included. `*` stands for anything. */
function holdsPattern(text: string, pattern: string): boolean {
  let from = 0;
  return pattern.split('*').every((piece) => {
    const found = text.indexOf(piece, from);
    from = found + piece.length;
    return found >= 0;
  });
}

function wordFit(word: Text, text: Text, reading: Reading): number {
  if (word.plain.includes('*') || !word.tokens.length)
    return Number(holdsPattern(text.plain, word.plain));
  const fit = runFit(word.tokens, text, reading);
  if (fit || reading === 'strict' || /\d/.test(word.joined)) return fit;
  // "bitserial", or the middle of a name.
  return Number(text.joined.includes(word.joined));
}

function wordsOf(query: string, reading: Reading): Text[] {
  // Loosely, "speck-serial" is two words.
  const between = reading === 'strict' ? /[\s,;]+/ : /[\s,;]+|[\p{Pd}/_.](?=\p{L})/u;
  const words = plainOf(query).split(between).filter(Boolean).map(textOf);
  const telling = words.filter(
    ({ plain, tokens }) =>
      (tokens.length || plain.includes('*')) && (reading === 'strict' || !fillers.test(plain)),
  );
  return telling.length ? telling : words;
}

function scoreOf(words: Text[], names: Text[], details: Text[], reading: Reading): number {
  let score = 0;
  for (const [at, word] of words.entries()) {
    const best = (texts: Text[]): number =>
      texts.reduce((most, text) => Math.max(most, wordFit(word, text, reading)), 0);
    const inName = best(names);
    const fit = inName ? 3 + inName : best(details);
    if (!fit) return 0;
    // "simon 64" is rather SIMON 64/128 than SIMON 32/64.
    const pair = [...(words[at - 1]?.tokens ?? []), ...word.tokens];
    const follows = at > 0 && names.some((name) => runFit(pair, name, reading));
    score += fit + (follows ? 0.5 : 0);
  }
  return score;
}

/** With `namesFirst`, details are looked at only if the names alone find nothing. */
export type Search<T> = (query: string, options?: { namesFirst: boolean }) => T[];

/**
 * Gives a search for the items that have every word of a query, best first and otherwise in their
 * order. An empty query finds them all.
 */
export function searchIn<T>(items: T[], describe: (item: T) => Description): Search<T> {
  const known = new Map<string, Text>();
  const read = (raw: string): Text => {
    const text = known.get(raw) ?? textOf(raw);
    known.set(raw, text);
    return text;
  };
  let index: { item: T; names: Text[]; details: Text[] }[] | undefined;

  return (query, options) => {
    if (!wordsOf(query, 'strict').length) return items;
    index ??= items.map((item) => {
      const { names, details = [] } = describe(item);
      return { item, names: names.map(read), details: details.map(read) };
    });
    for (const reading of readings) {
      const words = wordsOf(query, reading);
      for (const withDetails of options?.namesFirst ? [false, true] : [true]) {
        const found = index
          .map(({ item, names, details }) => ({
            item,
            score: scoreOf(words, names, withDetails ? details : [], reading),
          }))
          .filter(({ score }) => score);
        if (found.length) return found.sort((a, b) => b.score - a.score).map(({ item }) => item);
      }
    }
    return [];
  };
}
