// A paper's tables as printed, with the checks on their cells and our figures beside them.
import type { Design, PaperId } from '../../../designs/design';
import { findDesign } from '../../../designs/registry';
import type { CompareData } from '../../../results/data';
import { designIdsOf } from '../../../results/published/designIds';
import { type Row, type TableName, tableSpecs } from '../../../results/published/schemas';
import { isTableOf } from '../../../results/published/sources';
import { areaComparisons } from '../../../results/synthesised/targets';
import type { Check } from './check';
import { checksOf } from './formulas';
import type { Layout } from './layout';
import { layouts } from './layouts';
import { type OurCell, type OurColumn, ourColumns } from './ourColumns';

export interface SheetRow {
  /** From 1, in the order of print. */
  number: number;
  label: string;
  /** It describes a design of the paper, rather than quoted work or a cipher. */
  own: boolean;
  designs: Design[];
  printed: { text: string; check?: Check }[];
  /** For each of our columns, a cell for each design. */
  ours: OurCell[][];
}

export interface Sheet {
  name: TableName;
  /** Within its paper: "table2". */
  id: string;
  place: string;
  title: string;
  note?: string;
  subject: string;
  headings: string[];
  /** Which printed columns hold words rather than numbers. */
  wordy: boolean[];
  /** `gaps` says that some row sets the column against the paper. */
  ours: (OurColumn & { gaps: boolean })[];
  rows: SheetRow[];
}

function sheetOf<N extends TableName>(data: CompareData, name: N, layout: Layout<N>): Sheet {
  const ours = (layout.ours ?? []).map((column) => ourColumns[column]);
  const { place } = tableSpecs[name];
  const rowOf = (row: Row<N>, index: number): SheetRow => {
    const ids = designIdsOf(name, row);
    const claims = layout.claims?.(row) ?? {};
    const subjects = ids
      .flatMap((id) => findDesign(id) ?? [])
      .map((design) => ({
        data,
        design,
        cycles: design.cycles.published,
        cyclesPlace: claims.cycles === undefined ? design.cycles.place : place,
        ...claims,
        area: areaComparisons(data.synthesis, data.points, design.id).find(
          ({ point }) => point.technology === claims.technology,
        ),
      }));
    const checks = checksOf(data.tables, name, row);
    const cells: Record<string, string> = row;
    return {
      number: index + 1,
      label: layout.label(row),
      own: ids.length > 0,
      designs: subjects.map(({ design }) => design),
      printed: Object.keys(layout.printed).map((column) => ({
        text: cells[column] ?? '',
        check: checks[column],
      })),
      ours: ours.map(({ cell }) => subjects.map(cell)),
    };
  };
  const rows = data.tables[name].map(rowOf);
  const headings: string[] = Object.values(layout.printed);
  return {
    name,
    id: name.replace(/^\w+-/, ''),
    place: place.charAt(0).toUpperCase() + place.slice(1),
    title: layout.title,
    note: layout.note,
    subject: layout.subject,
    headings,
    wordy: headings.map((_, at) =>
      rows.some((row) => /[a-z]{2}/i.test(row.printed[at]?.text ?? '')),
    ),
    ours: ours.map((column, at) => ({
      ...column,
      gaps: rows.some((row) => row.ours[at]?.some(({ gap }) => gap)),
    })),
    rows,
  };
}

export const sheetsOf = (data: CompareData, paper: PaperId): Sheet[] =>
  (Object.keys(layouts) as TableName[])
    .filter((name) => isTableOf(paper, name))
    .map((name) => sheetOf(data, name, layouts[name] as Layout<TableName>));

export const differences = ['cells', 'cycles', 'areas', 'savings'] as const;
export type Difference = (typeof differences)[number];

export const differs = (row: SheetRow, how: Difference): boolean =>
  how === 'cells'
    ? row.printed.some(({ check }) => check?.cause)
    : row.ours.flat().some(({ missed, saves }) => (how === 'savings' ? saves : missed === how));
