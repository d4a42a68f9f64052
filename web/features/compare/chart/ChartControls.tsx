import { type ReactNode, useState } from 'react';
import { noZoom } from '../../../ui/charts/zoom';
import { onDemand } from '../../../ui/onDemand';
import shared from '../Compare.module.css';
import { Check } from '../controls/Check';
import { ClockControl } from '../controls/ClockControl';
import { FilterMenus } from '../controls/FilterMenus';
import { Menu } from '../controls/Menu';
import { Select } from '../controls/Select';
import { areaUnits, quantitySpecs } from '../entries/quantities';
import { beyondOpening, hasOpeningFilters } from '../link';
import { change, chooseTechnology, toggled, useView } from '../store';
import { overlays } from '../view';
import styles from './chart.module.css';
import type { Chart } from './useChart';

const OwnResults = onDemand(() => import('../own/OwnResults'));

const overlayNames = {
  pareto: 'Pareto front',
  families: 'Lines through each family',
  efficiency: 'Lines of equal efficiency',
};

/** A user may have named thousands. */
const mostPlatforms = 200;

function ShowMenu({ chart: { x, y } }: { chart: Chart }): ReactNode {
  const { show, linear, special } = useView();
  const offered = overlays.filter(
    (one) => one !== 'efficiency' || (x === 'area' && y === 'throughput'),
  );
  return (
    <Menu label="Show">
      {offered.map((overlay) => (
        <Check
          key={overlay}
          label={overlayNames[overlay]}
          checked={show.includes(overlay)}
          onChange={() => change({ show: toggled(show, overlay) })}
        />
      ))}
      {(['y', 'x'] as const).map((axis) => (
        <Check
          key={axis}
          label={`Logarithmic ${axis} axis`}
          checked={!linear.includes(axis)}
          onChange={() => change({ linear: toggled(linear, axis), zoom: noZoom })}
        />
      ))}
      <Check
        label="Designs with a fixed key may join the front"
        checked={special}
        onChange={(special) => change({ special })}
      />
    </Menu>
  );
}

export function ChartControls({
  chart,
  children,
}: {
  chart: Chart;
  children: ReactNode;
}): ReactNode {
  const { platform, platforms, available, unit } = chart;
  const view = useView();
  // The opening view keeps its filters folded away.
  const [filtering, setFiltering] = useState(false);
  const [adding, setAdding] = useState(false);
  const axisOptions = available.map((value) => ({ value, label: quantitySpecs[value].name }));
  const offered = platforms.filter((one, index) => index < mostPlatforms || one === platform);
  return (
    <>
      <div className={`${shared.row} ${styles.axes}`}>
        <Select
          label="Technology"
          hideLabel
          value={platform.id}
          options={offered.map(({ id, name, published, flow }) => ({
            value: id,
            label: name,
            group: published ? 'Published' : flow ? 'Our flows' : 'Yours',
          }))}
          onChange={chooseTechnology}
        />
        <Select
          label="y"
          value={chart.y}
          options={axisOptions}
          onChange={(y) => change({ y, x: chart.x, zoom: noZoom })}
        />
        <Select
          label="x"
          value={chart.x}
          options={axisOptions}
          onChange={(x) => change({ x, y: chart.y, zoom: noZoom })}
        />
        {platform.units.length > 1 && (
          <Select
            label="Unit of area"
            hideLabel
            value={unit}
            options={platform.units.map((value) => ({ value, label: areaUnits[value].many }))}
            onChange={(unit) => change({ unit, zoom: noZoom })}
          />
        )}
        <ClockControl {...chart} />
      </div>
      <div className={styles.menus}>
        {hasOpeningFilters(view) && !filtering ? (
          <>
            <button onClick={() => change(beyondOpening(view))}>Add the other papers</button>
            <button className="quiet" aria-expanded={false} onClick={() => setFiltering(true)}>
              Filters…
            </button>
          </>
        ) : (
          <FilterMenus entries={chart.all} />
        )}
        <div className={`${styles.menus} ${shared.end}`}>
          <ShowMenu chart={chart} />
          <button className={styles.own} onClick={() => setAdding(true)}>
            Your results
          </button>
          {children}
        </div>
      </div>
      {adding && <OwnResults onClose={() => setAdding(false)} />}
    </>
  );
}
