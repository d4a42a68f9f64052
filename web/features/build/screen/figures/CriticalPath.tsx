import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { count } from '../../../../lib/text';
import { Provenance } from '../../../../ui/controls/Provenance';
import type { PathStep } from '../../measure/figures';
import type { SourcePlace } from '../../problem';
import styles from './panels.module.css';

interface Props {
  steps: PathStep[];
  /** In MHz. */
  clock: number;
  onShow: (place: SourcePlace) => void;
}

export function CriticalPath({ steps, clock, onShow }: Props): ReactNode {
  const total = steps.at(-1)?.timed?.ns ?? 0;
  const halfPeriod = 1000 / clock > 1.5 * total;
  return (
    <section>
      <h3>
        Critical path{' '}
        <Provenance origin="synthesised" detail="In IHP's 130 nm cells, before layout" />
      </h3>
      <p>
        {total.toFixed(2)} ns through{' '}
        {count(
          sum(steps, ({ timed }) => timed?.gates),
          'gate',
        )}
        , with the flip-flops’ own delay and set-up time.
        {steps.some(({ timed }) => !timed) &&
          ' A signal without a time was merged into the gates round it.'}
        {halfPeriod && ' It runs between unlike clock edges, so it has half a period.'}
      </p>
      <table className={styles.path}>
        <thead>
          <tr>
            <th scope="col">Signal</th>
            <th scope="col">Line</th>
            <th scope="col">Gates</th>
            <th scope="col" colSpan={2}>
              Time, ns
            </th>
          </tr>
        </thead>
        <tbody>
          {steps.map(({ signal, kind, timed, place }, index) => {
            const before = steps.slice(0, index).findLast((step) => step.timed)?.timed?.ns ?? 0;
            return (
              <tr key={index}>
                <th scope="row">
                  {place ? (
                    <button
                      className="link mono"
                      title={`${place.file}, line ${place.line}`}
                      onClick={() => onShow(place)}
                    >
                      {signal}
                    </button>
                  ) : (
                    <span className="mono">{signal}</span>
                  )}{' '}
                  {kind !== 'logic' && <span className="muted">{kind}</span>}
                </th>
                <td>{place?.line}</td>
                <td>{timed?.gates || ''}</td>
                <td className={styles.span} aria-hidden>
                  {timed && (
                    <i
                      style={{
                        marginLeft: `${(100 * before) / total}%`,
                        width: `${(100 * (timed.ns - before)) / total}%`,
                      }}
                    />
                  )}
                </td>
                <td>{timed?.ns.toFixed(2)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
