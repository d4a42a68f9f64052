import { type ReactNode, useMemo } from 'react';
import { fetchText } from '../../../../lib/site/loading';
import { count } from '../../../../lib/text';
import { Failure } from '../../../../ui/controls/Failure';
import { Provenance } from '../../../../ui/controls/Provenance';
import { useLoaded } from '../../../../ui/useLoaded';
import { number } from '../../../simulate/figures/format';
import type { Assessment } from '../../assessment';
import {
  cataloguePoints,
  loadContestData,
  scoreFormula,
  scoreUnit,
  standingIn,
} from '../../contest';
import { figureText, goalSpecs } from '../../goals';
import { type ContestChart, contestChartSvg } from '../../pictures/contestChart';
import { Picture } from '../Picture';
import styles from './results.module.css';

const draw = (chart: ContestChart, width: number): string => contestChartSvg({ ...chart, width });

function whyNoScore({ verdict, isFinished }: Assessment): string {
  if (verdict !== 'right') return 'A core gets its score once it is right.';
  return isFinished ? 'There is no score without an area and a clock.' : 'Measuring…';
}

/** The score, and the student's point among the catalogue's. */
export function Contest(props: { cipher: string; assessment: Assessment }): ReactNode {
  const { cipher, assessment } = props;
  const loaded = useLoaded(cipher, async () =>
    cataloguePoints(await loadContestData(fetchText), cipher),
  );
  const [catalogue, own] = [loaded.value, standingIn(assessment)];
  const chart = useMemo(() => catalogue && { catalogue, highlighted: own }, [catalogue, own]);
  const beaten = own && catalogue?.filter((each) => each.throughputPerArea < own.throughputPerArea);
  return (
    <section className={styles.contest} aria-label="Contest">
      <h3>
        Score <Provenance origin="derived" detail={scoreFormula} />
      </h3>
      {own ? (
        <>
          <p>
            <output className="mono">{number(own.throughputPerArea)}</output> {scoreUnit}
          </p>
          <dl>
            {(['cycles', 'clock', 'areaUm2'] as const).map((name) => (
              <div key={name}>
                <dt>
                  {goalSpecs[name].title} <Provenance origin={goalSpecs[name].origin} />
                </dt>
                <dd className="mono">{figureText(name, own[name])}</dd>
              </div>
            ))}
          </dl>
        </>
      ) : (
        <p className="muted">{whyNoScore(assessment)}</p>
      )}
      <p className="muted">
        The score is {scoreFormula}.{' '}
        {beaten &&
          catalogue?.[0] &&
          `Yours beats ${beaten.length} of the catalogue’s ${count(catalogue.length, 'core')}, whose best has ${number(catalogue[0].throughputPerArea)}.`}
      </p>
      {chart && <Picture label="The contest’s chart" subject={chart} draw={draw} />}
      {loaded.error && (
        <Failure
          slim
          title="The chart did not load"
          message={loaded.error}
          onRetry={loaded.retry}
        />
      )}
    </section>
  );
}
