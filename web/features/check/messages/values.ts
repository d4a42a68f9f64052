// A string of bytes as a program prints it.
import { mostBytes } from '../../../ciphers/bytes/byteMessage';
import { hexOfBytes } from '../../../ciphers/bytes/byteString';
import { readNotation } from '../../../ciphers/notation';
import { count, quoted } from '../../../lib/text';

export interface Value {
  /** Hex digits in lower case; of a count or a result, its text. */
  digits: string;
  /** What else it may mean, as a list may be decimal or hex. */
  otherwise?: string;
  /** It was read as text. */
  isText?: boolean;
  /** Why it cannot be read. It reads on from the value's name. */
  problem?: string;
}

const digitsOfText = (text: string): string => hexOfBytes(new TextEncoder().encode(text));

const prefix = /^(0x|\d*'h)/i;
const nothing = /^[^\p{L}\d]{0,20}(empty|none|null|nil|n\/a|0 bytes)?[^\p{L}\d]{0,20}$/iu;
const mayBeText = (name: string): boolean => /^(ad|plaintext|decrypted)$/.test(name);
const refused = (problem: string): Value => ({ digits: '', problem });

function readList(body: string): Value | undefined {
  const items = body.split(/[\s,]+/).filter(Boolean);
  const bare = items.map((item) => item.replace(prefix, '').replace(/u8?$/i, '').toLowerCase());
  if (!bare.every((item) => /^[\da-f]+$/.test(item))) return undefined;
  const isHex = bare.every((item) => item.length < 3 || item.length % 2 === 0);
  const hex = bare.map((item) => item.padStart(2, '0')).join('');
  const isDecimal = items.every((item) => /^(0|[1-9]\d{0,2})$/.test(item) && Number(item) < 256);
  if (isDecimal)
    return { digits: hexOfBytes(Uint8Array.from(items, Number)), ...(isHex && { otherwise: hex }) };
  return isHex ? { digits: hex } : refused('is a list of something other than bytes');
}

function readQuoted(literal: string, inside: string, name: string): Value | undefined {
  const hex = inside.replace(/\b0x|\s/gi, '').toLowerCase();
  const asText = inside.includes('\\')
    ? (readNotation(`b${literal}`, 0).body.match(/(?<=8'h)../g) ?? []).join('')
    : digitsOfText(inside);
  if (/^([\da-f]{2})*$/.test(hex))
    return { digits: hex, ...(hex && mayBeText(name) && { otherwise: asText }) };
  return { digits: asText, isText: !inside.includes('\\') };
}

/** Up to the first word that is not hex. */
function readDigits(text: string, name: string): Value | undefined {
  const words = text.split(/[\s,;|]+/).filter(Boolean);
  const bare = words.map((word) =>
    word
      .replace(prefix, '')
      .replace(/[_-]|[.:)\]}]{1,3}$/g, '')
      .toLowerCase(),
  );
  const end = bare.findIndex((word) => !/^[\da-f]+$/.test(word));
  const groups = end < 0 ? bare : bare.slice(0, end);
  const stray = bare[groups.length] ?? '';
  if (/^[\da-fxzu]{2,}$/.test(stray) && /\d|^(x+|z+|u+)$/.test(stray) && !/^x\d$/.test(stray))
    return refused('has unknown bits');
  if (stray.length > 5 && /^[\da-f]*[g-z][\da-f]*$/.test(stray) && /\d/.test(stray))
    return refused(`has ${quoted(stray.replace(/[\da-f]/g, ''))}, which is not a hex digit`);
  if (!groups.length || (!/\d/.test(groups.join('')) && end > 0 && groups.join('').length < 8))
    return undefined;

  // What is printed as a number loses the zeros in front.
  const areNumbers = words.slice(0, groups.length).every((word) => prefix.test(word));
  const widest = Math.max(...new Set(groups.map(({ length }) => length + (length % 2))));
  const isWhole = /^(key|nonce|tag|mac)$/.test(name) && widest > 28 && widest <= 32;
  const padded = (group: string): string =>
    group.padStart(isWhole ? 32 : group.length + (group.length % 2), '0');
  const digits = (areNumbers ? groups.map(padded) : groups).join('');
  return digits.length % 2
    ? refused(`has ${digits.length} hex digits, which is not a whole number of bytes`)
    : { digits };
}

function readAnyValue(written: string, name: string): Value | undefined {
  const text = written.trim();
  if (/^count$|Length$/.test(name)) {
    const [digits] = /^\d{1,9}\b/.exec(text) ?? [];
    return digits === undefined ? undefined : { digits };
  }
  if (name === 'result') {
    // A bench's PASS or FAIL is its opinion of itself. These say whether a tag should be accepted.
    const [, digits] = /^"?(P|F|(?:in)?valid)\b/.exec(text) ?? [];
    return digits === undefined ? undefined : { digits };
  }
  if (nothing.test(text.replace(/^(0x|b(?=['"]{2}))|\(0 bytes?\)/gi, ''))) return { digits: '' };
  const [, literal, , inside] =
    /^(?:bytearray\()?[bx]?((["'])((?:\\.|(?!\2).)*)\2)/i.exec(text) ?? [];
  if (literal) return readQuoted(literal, inside ?? '', name);
  const [, list] = /^[[{]([^\]}]*)/.exec(text) ?? [];
  if (list !== undefined) return readList(list);
  const value = readDigits(text.replace(/\s\(.*|\s\d+ bytes?\b.*/i, ''), name);
  if (value || !mayBeText(name) || /[=:]/.test(text)) return value;
  if (/^[\d.,+e-]+$/i.test(text)) return refused('is not hex');
  return { digits: digitsOfText(text.replace(/\s*\(\d+ bytes?\)$/i, '')), isText: true };
}

/** Nothing, if what follows the label is no value. A ciphertext may have its tag at its end. */
export function readValue(written: string, name: string): Value | undefined {
  const value = readAnyValue(written, name);
  const isTooLong = value && value.digits.length > 2 * (mostBytes + 16);
  return isTooLong ? refused(`is longer than ${count(mostBytes, 'byte')}`) : value;
}
