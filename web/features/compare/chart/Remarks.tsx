import { type ReactNode, useMemo } from 'react';
import { designKey, designTitle } from '../../../designs/design';
import { count } from '../../../lib/text';
import { useBuiltResults } from '../../../ui/useBuiltResults';
import { useDesigns } from '../../../ui/useDesigns';
import { chartLink } from '../chartLink';
import { cyclesInWords, gapsInWords, phrase } from '../conditions/conditionWords';
import { modelledIn } from '../entries/energy';
import { type Entry, isSimulated } from '../entries/entry';
import { flowUnits, type Platform, rfidHertz } from '../entries/platforms';
import { areaUnits, quantitySpecs, worked } from '../entries/quantities';
import { useOwnPoints } from '../own/store';
import { change, showOwn, useView } from '../store';
import styles from './chart.module.css';
import type { Chart } from './useChart';

const mostOffered = 4;

/** The way to results that the user has added for other technologies. */
function Elsewhere({ chart }: { chart: Chart }): ReactNode {
  const own = useOwnPoints();
  const newest = useMemo(() => new Map(own.map((point) => [point.technology, point])), [own]);
  const others = chart.platforms.filter((one) => one !== chart.platform && newest.has(one.id));
  const open = (platform: Platform): void => {
    const point = newest.get(platform.id);
    if (point) showOwn(point, platform);
  };
  return others.slice(0, mostOffered).map((platform) => (
    <button key={platform.id} className={`link ${styles.aside}`} onClick={() => open(platform)}>
      Your results on {platform.name}
    </button>
  ));
}

/** The way to the user's own cores from a chart that cannot hold them. */
function BuiltElsewhere({ chart }: { chart: Chart }): ReactNode {
  const absent = useDesigns().filter(
    (each) => each.built && !chart.all.some(({ design }) => design === each),
  );
  const known = useBuiltResults();
  return absent
    .filter((design) => {
      const { figures, verdict } = known.get(designKey(design)) ?? {};
      return figures?.gates?.status === 'ok' && verdict?.cycles;
    })
    .slice(0, mostOffered)
    .map((design) => (
      <a key={design.id} className={styles.aside} href={chartLink(design)}>
        Your core {designTitle(design)}, in gate equivalents
      </a>
    ));
}

interface Props {
  chart: Chart;
  drawn: Entry[];
  /** Those behind the drawn figures, in words. */
  clocks: string;
}

/** What the chart rests on, and what it leaves out. */
export function Remarks({ chart, drawn, clocks }: Props): ReactNode {
  const view = useView();
  const { platform, entries, ours, clock, clockFixed, workload, unit, available, front } = chart;
  const absent = [view.x, view.y].filter((quantity) => !available.includes(quantity));
  const ourUnit = platform.flow && flowUnits[platform.flow];
  const unclocked = typeof clock !== 'number';
  const hidden = !clockFixed && ourUnit && platform.published && (ourUnit !== unit || unclocked);
  const isTwin = ({ source }: Entry): boolean => source === 'live';
  const twins = drawn.filter(isTwin).length;
  const left = entries.filter((entry) => !isTwin(entry)).length - (drawn.length - twins);
  const cycles = cyclesInWords(drawn);
  const unmoved =
    workload &&
    [chart.x, chart.y].some((axis) => worked.includes(axis)) &&
    !drawn.every(isSimulated);
  const modelled =
    [chart.x, chart.y].some((axis) => axis === 'energy' || axis === 'joules') &&
    drawn.some(isSimulated);
  const unscaled = entries.filter((entry) =>
    entry.unscaled?.some((one) => one === chart.x || one === chart.y),
  ).length;
  return (
    <p className="small muted">
      {platform.description}. {gapsInWords(platform, ours.all)}{' '}
      {phrase(count(drawn.length, 'point'), clocks)}.{' '}
      {clockFixed && 'Power and energy are published for no other clock. '}
      {unscaled > 0 &&
        `Not at that clock, and so off the front: ${unscaled} of yours without a clock. `}
      {twins > 0 &&
        `A live twin is derived from our cycles and the paper’s ${typeof clock === 'number' && clock !== platform.sharedHertz ? 'area' : 'clock and area'}. `}
      {cycles && `Ours use ${cycles}. `}
      {workload &&
        workload.mode !== 'ecb' &&
        [chart.x, chart.y].includes('area') &&
        'Areas are of bare cores: Choose adds what the mode needs. '}
      {modelled && `Our energy is ${modelledIn}, for the core alone and without leakage. `}
      {unmoved && 'The others do not run the workload, and stay off the front. '}
      {!front && 'There is no front until all have run. '}
      {absent.map((one) => `${quantitySpecs[one].name} is not known here. `)}
      {left > 0 &&
        `${left} more, which these axes cannot place, ${left === 1 ? 'is' : 'are'} in the table. `}
      {hidden && (
        <button
          className={`link ${styles.aside}`}
          onClick={() => change({ unit: ourUnit, clock: unclocked ? rfidHertz : clock })}
        >
          Add our cores, in {areaUnits[ourUnit].many} at a common clock
        </button>
      )}
      <Elsewhere chart={chart} />
      <BuiltElsewhere chart={chart} />
    </p>
  );
}
