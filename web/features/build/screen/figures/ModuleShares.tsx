import { rollups, sum } from 'd3-array';
import type { ReactNode } from 'react';
import { count } from '../../../../lib/text';
import { Provenance } from '../../../../ui/controls/Provenance';
import { cellShares, shareColours } from '../../../simulate/figures/cellShares';
import { number } from '../../../simulate/figures/format';
import { type Share, ShareBar } from '../../../simulate/figures/ShareBar';
import type { FiguresByFlow, ModuleArea } from '../../measure/figures';

/** The instances of a generate loop share a row, and so do all those for which no colour is left. */
function sharesOf(modules: ModuleArea[], top: string): Share[] {
  const rows = rollups(
    modules,
    (same) => ({ instances: same.length, value: sum(same, ({ ge }) => ge) }),
    ({ path }) => path.replace(/\[\d+\]/g, '[]'),
  )
    .map(([path, { instances, value }]) => ({
      ...{ instances, value },
      label: (path || `${top} itself`) + (instances > 1 ? ` × ${instances}` : ''),
    }))
    .sort((a, b) => b.value - a.value);
  if (rows.length > shareColours.length) {
    const rest = rows.splice(shareColours.length - 1);
    const instances = sum(rest, (row) => row.instances);
    rows.push({
      instances,
      label: count(instances, 'other instance'),
      value: sum(rest, ({ value }) => value),
    });
  }
  return rows.map(({ label, value }, index) => ({
    ...{ label, value },
    text: `${number(value, 2)} GE`,
    colour: shareColours[index] ?? '',
  }));
}

export function ModuleShares({
  gates,
  top,
}: {
  gates: FiguresByFlow['gates'];
  top: string;
}): ReactNode {
  if (!gates.ge) return null;
  return (
    <>
      {gates.modules.some(({ path }) => path) && (
        <section>
          <h3>
            By module <Provenance origin="derived" detail="From the cells of the flat netlist" />
          </h3>
          <ShareBar shares={sharesOf(gates.modules, top)} />
          <p>
            Synthesis merges logic across modules, so each gate counts where its result is used or
            named.
          </p>
        </section>
      )}
      <section>
        <h3>
          By kind of cell <Provenance origin="synthesised" />
        </h3>
        <ShareBar shares={cellShares(gates.cells)} />
      </section>
    </>
  );
}
