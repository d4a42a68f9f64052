// How much of a paper runs here, and how closely.
import { designs } from '../../../designs/catalogue';
import type { PaperId } from '../../../designs/design';
import type { CompareData } from '../../../results/data';
import { fastAsic } from '../../../results/published/technologies';
import { areaComparisons } from '../../../results/synthesised/targets';
import type { Sheet } from './sheets';

export interface Score {
  /** Rows that describe a design of the paper, and those of them that have a core. */
  rows: number;
  liveRows: number;
  /** Designs whose cycles per block the paper gives or implies, and how ours compare. */
  cycles: number;
  equalCycles: number;
  fewerCycles: number;
  moreCycles: number;
  /** Pairs of design and technology with an area to meet. The rest are not synthesised. */
  areas: number;
  metAreas: number;
  missedAreas: number;
  /** Cells that a formula of the paper gives, and those that are over 1 % off it. */
  cells: number;
  agreeingCells: number;
  farCells: number;
}

const count = <T>(items: T[], holds: (item: T) => unknown): number => items.filter(holds).length;

/** `sheets` are all those of the papers. */
export function scoreOf(data: CompareData, papers: PaperId[], sheets: Sheet[]): Score {
  const rows = sheets.flatMap((sheet) => sheet.rows);
  const checks = rows.flatMap(({ printed }) => printed.flatMap(({ check }) => check ?? []));
  const cores = designs.filter(({ paper }) => paper && papers.includes(paper));
  const gaps = cores.flatMap(({ id, cycles: { published } }) =>
    published ? (data.counts[id]?.encrypt.perBlock ?? NaN) - published : [],
  );
  const targets = data.points.filter(
    ({ paper, technology, metrics }) =>
      papers.includes(paper) && technology !== fastAsic && (metrics.gates ?? metrics.luts),
  );
  const areas = cores.flatMap(({ id }) => areaComparisons(data.synthesis, targets, id));
  return {
    rows: count(rows, ({ own }) => own),
    liveRows: count(rows, (row) => row.designs.length),
    cycles: gaps.length,
    equalCycles: count(gaps, (gap) => gap === 0),
    fewerCycles: count(gaps, (gap) => gap < 0),
    moreCycles: count(gaps, (gap) => gap > 0),
    areas: targets.flatMap(({ designIds }) => designIds).length,
    metAreas: count(areas, ({ missed }) => !missed),
    missedAreas: count(areas, ({ missed }) => missed),
    cells: checks.length,
    agreeingCells: count(checks, ({ cause }) => !cause),
    farCells: count(checks, ({ cause, excess }) => cause && Math.abs(excess) > 0.01),
  };
}
