import type { ReactNode } from 'react';
import { citation, type Metric, metricSpecs, type Point } from '../../../results/published/point';
import { Provenance } from '../../../ui/controls/Provenance';
import { technologyName } from './format';

export function PublishedFigures({ points }: { points: Point[] }): ReactNode {
  return points.map((point) => {
    const metrics = (Object.keys(metricSpecs) as Metric[]).filter(
      (metric) => point.metrics[metric],
    );
    return (
      metrics.length > 0 && (
        <section key={point.technology}>
          <h3>
            {technologyName(point)} <Provenance origin="published" />
          </h3>
          <table>
            <tbody>
              {metrics.map((metric) => (
                <tr key={metric}>
                  <th scope="row">{metricSpecs[metric].name}</th>
                  <td>{point.metrics[metric]?.text}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <p>
            {citation(point, metrics)}.{' '}
            {point.caveats
              .map(({ text, suspected }) => (suspected ? `Suspected: ${text}` : text))
              .join(' ')}
          </p>
        </section>
      )
    );
  });
}
