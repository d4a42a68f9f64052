import type { PaperId } from '../../designs/design';
import { paperNames } from '../../designs/papers';
import { quoted } from '../../lib/text';
import type { Address } from '../../ui/address/address';
import { Parameters } from '../../ui/address/parameters';
import { type Difference, differences } from './audit/sheets';
import { type MeasureId, measureIds } from './audit/versus';

export const paperIds = Object.keys(paperNames) as PaperId[];

export interface View {
  /** Without one, the list of papers. */
  paper?: PaperId;
  /** The table to scroll to, and the number of its row whose details are open. */
  table?: string;
  row?: number;
  only?: Difference;
  find?: string;
  versus?: MeasureId;
}

export function linkTo({ paper, ...parts }: View): Address {
  const given = Object.entries(parts).filter(([, value]) => value);
  return {
    path: paper ? `/papers/${paper}` : '/papers',
    query: new URLSearchParams(given.map(([name, value]) => [name, String(value)])),
  };
}

export function readLink({ path, query }: Address): { view: View; problems: string[] } {
  const wanted = path.replace(/^\/papers\/?/, '');
  const paper = paperIds.find((id) => id === wanted.toLowerCase());
  if (wanted && !paper) return { view: {}, problems: [`There is no paper ${quoted(wanted)}.`] };

  const parameters = new Parameters(query);
  const view: View = paper
    ? {
        paper,
        table: parameters.text('table')?.trim().toLowerCase(),
        row: parameters.number('row', { least: 1, most: 999_999 }),
        only: parameters.optional('only', differences),
        find: parameters.text('find'),
        versus: parameters.optional('versus', measureIds),
      }
    : {};
  parameters.noteUnknown();
  return { view, problems: parameters.problems };
}
