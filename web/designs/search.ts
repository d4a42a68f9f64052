import { cipherTitle } from '../ciphers/cipher';
import { allDesigns, findDesign } from './registry';
import { type Design, designTitle } from './design';
import { originOf } from './papers';

const attackWords = { leakage: 'masking leakage side channels', faults: 'faults detection' };

const normalise = (text: string): string => text.toLowerCase().replaceAll('_', '/');

/** The designs that have every word of the query. Those that have more of them in their name come first. */
export function searchDesigns(query: string): Design[] {
  const named = findDesign(query);
  if (named) return [named];
  // A number must stand alone: "serial 1" does not ask for 16 bits.
  const patterns = normalise(query)
    .split(/[\s,‐–-]+/)
    .filter(Boolean)
    .map(
      (word) =>
        new RegExp(
          `${/^\d/.test(word) ? '(?<!\\d)' : ''}${word.replace(/[^\w/]/g, '.')}${/\d$/.test(word) ? '(?!\\d)' : ''}`,
        ),
    );
  // "LED" is also in "unrolled".
  const wordStarts = patterns.map(({ source }) => new RegExp(`(?<![a-z])${source}`));
  const hits = (text: string, wanted = patterns): number =>
    wanted.filter((pattern) => pattern.test(normalise(text))).length;

  return allDesigns()
    .map((design) => {
      const name = `${design.id} ${cipherTitle(design.cipher).replace(' ', '')} ${designTitle(design)}`;
      const rest = [
        design.summary,
        originOf(design),
        design.nameInPaper,
        design.decrypts && 'decrypts decryption',
        design.protection && `protected countermeasure ${attackWords[design.protection.against]}`,
      ];
      return {
        design,
        inName: hits(name) + hits(name, wordStarts),
        inAll: hits([name, ...rest.filter(Boolean)].join(' ')),
      };
    })
    .filter(({ inAll }) => inAll === patterns.length)
    .sort((a, b) => b.inName - a.inName)
    .map(({ design }) => design);
}
