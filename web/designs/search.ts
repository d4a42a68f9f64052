import { cipherTitle } from '../ciphers/cipher';
import { type Description, type Search, searchIn } from '../lib/search';
import { type Design, designTitle } from './design';
import { originOf } from './papers';
import { allDesigns, findDesign } from './registry';

const attackWords = {
  leakage: ['masked', 'leakage', 'side channels', 'DPA'],
  faults: ['faults', 'detection'],
};

const given = (...texts: (string | false | undefined)[]): string[] =>
  texts.filter((text) => typeof text === 'string');

/** What people call a design of this kind, where its title says it otherwise. */
function kindsOf({ architecture, cycles, ports, decrypts, programmable }: Design): string[] {
  const { width } = ports.data;
  return given(
    /pipeline/i.test(architecture) && cycles.atMost === 1 && 'full pipeline',
    /serial/i.test(architecture) && (width === 1 ? 'bit-serial' : 'digit-serial'),
    /serial/i.test(architecture) && width === 8 && 'byte-serial',
    /multi-round/i.test(architecture) && 'unrolled',
    decrypts && 'decrypts',
    programmable && 'processor, CPU, soft core',
  );
}

/** The words by which a design is found, wherever it is listed. */
export function describeDesign(design: Design): Required<Description> {
  const { id, cipher, protection } = design;
  return {
    names: [id, cipherTitle(cipher), designTitle(design), ...kindsOf(design)],
    details: given(
      design.summary,
      originOf(design),
      design.nameInPaper,
      !design.built?.onlyDecrypts && 'encrypts',
      design.decrypts && 'enc+dec',
      cipher.aead && `${cipher.family}-${cipher.keyBits}, AEAD, authenticated`,
      ...(protection ? ['protected', 'countermeasure', ...attackWords[protection.against]] : []),
    ),
  };
}

let latest: { designs: Design[]; search: Search<Design> } | undefined;

/** Best first. An id finds its design alone. */
export function searchDesigns(query: string): Design[] {
  const named = findDesign(query.trim().toLowerCase());
  if (named) return [named];
  const designs = allDesigns();
  if (latest?.designs !== designs) latest = { designs, search: searchIn(designs, describeDesign) };
  return latest.search(query);
}

/** For an id that does not exist: the best matches for as much of its start as matches any. */
export function suggestDesigns(typed: string): Design[] {
  if (!typed.trim()) return [];
  const found = searchDesigns(typed);
  return found.length ? found : suggestDesigns(typed.replace(/(\d+|\p{L}+|.)$/su, ''));
}
