// Pieces of sentences.

/** A user's text for a message: in quotes, and cut short. */
export const quoted = (text: string): string =>
  `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;

/** `toLocaleString` would set one up in every call, which a listing makes by the hundred. */
let thousands: Intl.NumberFormat | undefined;

/** "1 cycle", "1,200 cycles". */
export const count = (number: number, noun: string): string =>
  `${(thousands ??= new Intl.NumberFormat('en')).format(number)} ${noun}${number === 1 ? '' : 's'}`;

/** "a, b and c". */
export const inWords = (items: Iterable<string>): string =>
  new Intl.ListFormat('en-GB').format(items);

/** Its words in lower case, with hyphens between them. */
export const slug = (text: string): string =>
  (text.toLowerCase().match(/[\p{L}\p{M}\d]+/gu) ?? []).join('-');
