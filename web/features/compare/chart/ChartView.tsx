import { type ReactNode, useDeferredValue, useMemo, useRef, useState } from 'react';
import type { Design } from '../../../designs/design';
import type { CompareData } from '../../../results/data';
import { useDisplay } from '../../../ui/address/display';
import { ScatterChart } from '../../../ui/charts/ScatterChart';
import { onDemand } from '../../../ui/onDemand';
import shared from '../Compare.module.css';
import { clocksInWords, phrase } from '../conditions/conditionWords';
import { ExportMenu } from '../controls/ExportMenu';
import { UnfinishedRuns } from '../controls/RunStatus';
import { WorkloadPanel } from '../controls/WorkloadPanel';
import type { Entry } from '../entries/entry';
import { timedPlatforms } from '../entries/platforms';
import { quantitySpecs } from '../entries/quantities';
import { entryRows } from '../exports';
import { looksOnScreen, seriesAmong, seriesOf, withSeries } from '../figure/series';
import { useSettings } from '../figure/store';
import { useStaged } from '../staged';
import { change, chooseTechnology, useView } from '../store';
import { Card } from './Card';
import styles from './chart.module.css';
import { ChartControls } from './ChartControls';
import { EntryTable } from './EntryTable';
import { focusCard } from './focusCard';
import { HiddenOwn } from './HiddenOwn';
import { LiveCores } from './LiveCores';
import { LostPoint } from './LostPoint';
import { plotOf } from './plot';
import { PriceTable } from './PriceTable';
import { Remarks } from './Remarks';
import { sortEntries } from './sortEntries';
import { Sources } from './Sources';
import { Tip } from './Tip';
import { TwinTable } from './TwinTable';
import { useChart } from './useChart';

const FigureDialog = onDemand(() => import('../figure/FigureDialog'));

function NoWorkload({ hasTwins }: { hasTwins: boolean }): ReactNode {
  return (
    <section className={shared.panel} aria-label="Workload">
      <h2>Workload</h2>
      <p className="small muted">
        {hasTwins
          ? 'Live twins have no power or energy.'
          : 'No point here has a live twin, which takes both a paper’s clock and a core of ours.'}{' '}
        To see points move with message, keys and mode, open one of our flows.
      </p>
      <div className={shared.row}>
        {timedPlatforms.map(({ id, name }) => (
          <button key={id} onClick={() => chooseTechnology(id)}>
            {name}
          </button>
        ))}
      </div>
    </section>
  );
}

export function ChartView({ data }: { data: CompareData }): ReactNode {
  const { linear, show, point, zoom, sort, filters } = useView();
  const chart = useChart(data);
  const { platform, entries, front, x, y, unit, workload, ours, available } = chart;
  const svg = useRef<SVGSVGElement>(null);

  const named = (entry: Entry): boolean => entry.id === point || entry.id === point?.toLowerCase();
  const selected = point === undefined ? undefined : entries.find(named);
  const lost = point !== undefined && !selected && !chart.all.some(named);
  const standsOut = selected?.source === 'yours' ? selected.id : undefined;
  const close = zoom.scale >= 3;
  const plot = useMemo(
    () => plotOf(entries, front ?? [], { x, y, unit, linear, show, close }, standsOut),
    [entries, front, x, y, unit, linear, show, close, standsOut],
  );
  const drawn = useMemo(() => {
    const ids = new Set([...plot.data, ...(plot.crowd ?? [])].map(({ id }) => id));
    return entries.filter(({ id }) => ids.has(id));
  }, [plot, entries]);
  const { series: names, looks } = useSettings().value;
  const allSeries = useMemo(
    () => seriesOf(entries, { series: names, looks }),
    [entries, names, looks],
  );
  const series = useMemo(() => seriesAmong(allSeries, drawn), [allSeries, drawn]);
  const ownLooks = useMemo(() => looksOnScreen(allSeries), [allSeries]);
  const styled = useMemo(() => withSeries(plot, series), [plot, series]);
  const clocks = useMemo(() => clocksInWords(drawn, [y, x], platform), [drawn, x, y, platform]);
  const title = `${quantitySpecs[y].name} against ${quantitySpecs[x].name.toLowerCase()}`;
  const heading = `${phrase(title, clocks)}. ${platform.description}.`;

  // The table is below the fold, so the chart paints first.
  const table = useDeferredValue(
    useMemo(
      () => ({
        entries,
        ownLooks,
        front,
        columns: available,
        unit,
        platform,
        shown: [x, y],
        sort,
        selected: selected?.id,
      }),
      [entries, ownLooks, front, available, unit, platform, x, y, sort, selected],
    ),
  );

  // In a frame the side column is too narrow for their table.
  const embedded = useDisplay(({ embed }) => embed);
  const liveCores = <LiveCores data={data} technology={platform.id} />;

  const prices = filters.defence.length > 0 && <PriceTable chart={chart} />;

  // A click starts a design. A link or an arrow key only selects it.
  const [started, setStarted] = useState<Design>();
  const isStepping = ({ design }: Entry): boolean => Boolean(design) && design === started;
  function open(entry?: Entry): void {
    setStarted(entry?.design);
    change({ point: entry?.id });
  }
  const entryOf = (id?: string): Entry | undefined => entries.find((each) => each.id === id);

  const movable = ours.all.some(({ source }) => source !== 'live' || !chart.clockFixed);
  const staged = useStaged();
  const [exporting, setExporting] = useState(false);
  const card = selected && (
    <Card
      entry={selected}
      chart={chart}
      data={data}
      look={ownLooks.get(selected.id)}
      onRestyle={staged || !drawn.includes(selected) ? undefined : () => setExporting(true)}
      stepping={isStepping(selected)}
      onStep={() => open(selected)}
      onClose={() => {
        open();
        svg.current?.focus({ preventScroll: true });
      }}
    />
  );

  const fileName = `roundscope-${platform.flow || platform.published ? platform.id : 'yours'}-${y}-${x}`;
  const exports = (
    <ExportMenu
      name={fileName}
      onFigure={drawn.length ? () => setExporting(true) : undefined}
      rows={() => {
        const best = new Set(front);
        return entryRows(sortEntries(entries, sort), available, chart, {
          [`On the front of ${title.toLowerCase()}`]: (entry) =>
            front ? (best.has(entry) ? 'yes' : 'no') : 'not known until all have run',
        });
      }}
    />
  );

  return (
    <>
      {exporting && (
        <FigureDialog
          {...{ plot, drawn, series, heading, x, y, unit, zoom, data }}
          name={fileName}
          onClose={() => setExporting(false)}
        />
      )}
      {lost && <LostPoint id={point} />}
      <div className={shared.split} data-wide-side={selected && isStepping(selected)}>
        <section
          className={shared.panel}
          aria-label="Chart"
          onKeyDown={(event) => {
            if (event.target === svg.current && event.key === 'Enter') open(selected);
          }}
        >
          {staged ? (
            <UnfinishedRuns runs={ours.runs} />
          ) : (
            <ChartControls chart={chart}>{exports}</ChartControls>
          )}
          <HiddenOwn chart={chart} drawn={drawn} />
          {drawn.length ? (
            <ScatterChart
              label={heading}
              plot={styled}
              svg={svg}
              selected={selected?.id}
              tip={(id) => {
                const entry = entryOf(id);
                const chosen = entry === selected;
                return (
                  entry && (
                    <Tip
                      entry={entry}
                      chart={chart}
                      selected={chosen}
                      stepping={chosen && isStepping(entry)}
                    />
                  )
                );
              }}
              onSelect={(id, by) =>
                by === 'keyboard' ? change({ point: id }, 'point') : open(entryOf(id))
              }
              zoom={zoom}
              onZoom={(next) => change({ zoom: next }, 'zoom')}
            />
          ) : (
            <p className={styles.empty}>
              {entries.length
                ? 'No result has a figure for both axes.'
                : 'No result passes these filters.'}
            </p>
          )}
          <Remarks chart={chart} drawn={drawn} clocks={clocks} />
        </section>
        {staged ? (
          (card || prices) && <div className={shared.side}>{card ?? prices}</div>
        ) : (
          <div className={shared.side} data-scroll="side">
            {card}
            {prices}
            {movable ? (
              <WorkloadPanel workload={workload} ours={ours} />
            ) : (
              <NoWorkload hasTwins={ours.all.length > 0} />
            )}
            <TwinTable
              entries={entries}
              onOpen={(entry) => {
                open(entry);
                focusCard();
              }}
            />
            {!embedded && liveCores}
          </div>
        )}
      </div>
      {!staged && (
        <>
          {embedded && liveCores}
          <EntryTable {...table} />
          <Sources tables={data.tables} />
        </>
      )}
    </>
  );
}
