import type { ReactNode } from 'react';
import type { Design } from '../../../designs/design';
import { citation } from '../../../results/published/point';
import { areaFormulaOf } from '../../../results/synthesised/formulas';
import { areaComparisons } from '../../../results/synthesised/targets';
import { Provenance } from '../../../ui/controls/Provenance';
import styles from './figures.module.css';
import { number, signedPercent, technologyName } from './format';
import type { FigureData } from './store';

export function AreaAgainstPaper({
  design,
  data,
}: {
  design: Design;
  data: FigureData;
}): ReactNode {
  const rows = areaComparisons(data.synthesis, data.points, design.id);
  const formula = areaFormulaOf(design);
  if (!rows.length) return null;
  const causes = new Set(rows.flatMap(({ cause }) => cause ?? []));
  const savings = new Set(rows.flatMap(({ saving }) => saving ?? []));

  return (
    <section>
      <h3>Area against the paper</h3>
      <table>
        <thead>
          <tr>
            <td />
            <th>
              <Provenance origin="published" />
            </th>
            {formula && (
              <th>
                <Provenance origin="derived" />
              </th>
            )}
            <th>
              <Provenance origin="synthesised" />
            </th>
            <th>Gap</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ point, flow, published, ours, excess, missed }) => (
            <tr key={point.technology}>
              <th scope="row">
                {technologyName(point)}, {flow === 'gates' ? 'GE' : 'LUTs'}
              </th>
              <td title={citation(point, [flow === 'gates' ? 'gates' : 'luts'])}>
                {number(published)}
              </td>
              {formula && <td>{number(formula.ge, 2)}</td>}
              <td title={data.synthesis[flow][design.id]?.tool}>{number(ours, 2)}</td>
              <td className={missed ? styles.missed : undefined}>{signedPercent(excess)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {[...causes].map((cause) => (
        <p key={cause}>
          <span className={styles.missed}>Ours is larger.</span> {cause}
        </p>
      ))}
      {rows.some(({ tolerance }) => tolerance === undefined) && (
        <p>The paper’s fast ASIC was built for speed, and our count is for least area.</p>
      )}
      {savings.size > 0 && (
        <details>
          <summary>Why ours is far smaller</summary>
          {[...savings].map((saving) => (
            <p key={saving}>{saving}</p>
          ))}
        </details>
      )}
      {formula && (
        <details>
          <summary>The paper’s own formula, section {formula.section}</summary>
          <p>
            {formula.words} {formula.note}
          </p>
          <p className="mono">
            {formula.expression}; {formula.inputs}
          </p>
        </details>
      )}
    </section>
  );
}
