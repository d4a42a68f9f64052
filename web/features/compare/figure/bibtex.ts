import type { Row } from '../../../results/published/schemas';
import { latex } from './latexText';

/** The table of sources does not say what kind of work each is, so all are `@misc`. */
function entryOf({ id, authors, title, year, venue, eprint, doi }: Row<'sources'>): string {
  const fields = {
    author: authors.split(';').map(latex).join(' and '),
    // The inner braces keep SIMON and FPGA in capitals.
    title: `{${latex(title)}}`,
    howpublished: latex([venue, eprint].filter(Boolean).join(', ')),
    year: String(year),
    doi,
  };
  const given = Object.entries(fields).filter(([, value]) => value);
  return `@misc{${id},\n${given.map(([name, value]) => `  ${name} = {${value}},\n`).join('')}}\n`;
}

export const bibtexOf = (sources: Row<'sources'>[]): string => sources.map(entryOf).join('\n');
