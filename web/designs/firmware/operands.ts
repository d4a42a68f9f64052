// Reads the pieces of a line of assembly. A mistake throws an InputError that names it.
import { range } from '../../lib/arrays';
import { InputError } from '../../lib/errors';
import { quoted } from '../../lib/text';

/** Labels and constants. */
export type Names = ReadonlyMap<string, number>;

export function refuse(reason: string): never {
  throw new InputError(reason);
}

export const listOf = (text: string): string[] =>
  text ? text.split(',').map((item) => item.trim()) : [];

function readTerm(text: string, names: Names): number {
  if (/^(\d{1,9}|0x[\da-f]{1,8}|0b[01]{1,16})$/i.test(text)) return Number(text);
  if (!text) refuse('A number or a name is missing.');
  if (/^r[0-3]$/i.test(text)) refuse(`A number belongs here, not the register ${text}.`);
  if (!/^[a-z_]\w*$/i.test(text)) refuse(`${quoted(text)} is not a number or a name.`);
  return names.get(text) ?? refuse(`The name ${quoted(text)} is not defined.`);
}

/** Numbers and names joined by + and -. `what` names the value if it is out of range. */
export function readValue(
  text: string,
  names: Names,
  what: string,
  least: number,
  most: number,
): number {
  const terms = (/^[+-]/.test(text) ? text : `+${text}`).split(/(?=[+-])/);
  const value = terms.reduce(
    (sum, term) => sum + (term.startsWith('-') ? -1 : 1) * readTerm(term.slice(1).trim(), names),
    0,
  );
  if (value < least || value > most) refuse(`${what} is from ${least} to ${most}, not ${value}.`);
  return value;
}

export const readByte = (text: string, names: Names): number =>
  readValue(text, names, 'A byte', -128, 255) & 255;

export function readRegister(text: string): number {
  return /^r[0-3]$/i.test(text)
    ? Number(text[1])
    : refuse(`${quoted(text)} is not a register: there are r0, r1, r2 and r3.`);
}

export function readPointer(text: string): number {
  const inside = /^\[(.*)\]$/.exec(text)?.[1];
  return readRegister(
    inside?.trim() ?? refuse(`An address is a register in brackets, not ${quoted(text)}.`),
  );
}

/** The number of the pair's low register. */
export function readPair(text: string): number {
  const pair = ['[r1:r0]', '[r3:r2]'].indexOf(text.toLowerCase().replace(/\s/g, ''));
  return pair < 0 ? refuse(`A long address is [r1:r0] or [r3:r2], not ${quoted(text)}.`) : 2 * pair;
}

/** An address, or `FROM..TO` in either direction, with an optional `by STEP`. */
function readAddresses(text: string, names: Names): number[] {
  const [span = '', stride = '1', ...moreSteps] = text.split(/\bby\b/).map((part) => part.trim());
  const [from = 0, to = from, ...moreEnds] = span
    .split('..')
    .map((end) => readValue(end.trim(), names, 'An address', -256, 255));
  if (moreSteps.length || moreEnds.length) refuse(`${quoted(text)} is not a range of addresses.`);
  const step = readValue(stride, names, 'A step', 1, 255) * (to < from ? -1 : 1);
  return range(Math.floor((to - from) / step) + 1).map((index) => from + index * step);
}

/**
 * Where a value lies in data RAM, from the list of its bytes, or after the word `nibbles` of the
 * bytes whose low halves hold it. Each nibble, the highest first, gets twice its address, plus
 * one if it is the high half.
 */
export function readPlaces(text: string, names: Names, dataBytes: number): number[] {
  const list = text.replace(/^nibbles\b/, '');
  return listOf(list.trim())
    .flatMap((item) => readAddresses(item, names))
    .map((address) => 2 * (address & (dataBytes - 1)))
    .flatMap((place) => (list === text ? [place + 1, place] : [place]));
}
