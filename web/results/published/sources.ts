import type { PaperId } from '../../designs/design';
import type { Row, TableName } from './schemas';

/** A table's name starts like its paper's id, without the year. */
export const isTableOf = (paper: PaperId, name: TableName): boolean =>
  name.startsWith(paper.replace(/\d+$/, ''));

export const byline = ({ authors, year }: Row<'sources'>): string =>
  `${authors.replaceAll(';', ',')} (${year}).`;

/** Where the paper appeared, and any note on it. */
export function imprint({ venue, eprint, doi, note }: Row<'sources'>): string {
  const places = [venue, eprint, doi && `DOI ${doi}`].filter(Boolean).join(', ');
  return [places && `${places}.`, note].filter(Boolean).join(' ');
}
