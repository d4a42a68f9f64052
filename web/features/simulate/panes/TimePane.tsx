import { Wrench } from 'lucide-react';
import { Fragment, type ReactNode, useCallback, useMemo } from 'react';
import { Contained } from '../../../ui/controls/Contained';
import { onDemand } from '../../../ui/onDemand';
import type { TimeProps } from '../../../ui/waves/TimeChart';
import type { CycleRange } from '../../../ui/waves/useViewport';
import { Waves } from '../../../ui/waves/Waves';
import { commands, zoomControl } from '../commands';
import type { Session, Snapshot } from '../session';
import { chartOf, failIn, jumpTo, useSimulate } from '../store';
import { markingOf, rowsFor, selectedRow, showsXor } from '../waves/chosenLanes';
import { moveRow, removeRow, selectRow } from '../waves/laneActions';
import { ChartChoice } from './ChartChoice';
import styles from './panes.module.css';

const OtherChart = onDemand(() => import('./OtherChart'));
const WaveTools = onDemand(() => import('../waves/WaveTools'));

/** An earlier run stays on screen while the next opens, and must not fit that one's range to itself. */
function chooseRange(session: Session, range: CycleRange): void {
  if (useSimulate.getState().session === session) useSimulate.setState({ range });
}

export function TimePane({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { session, moment, second } = snapshot;
  const chart = useSimulate((state) => chartOf(state, session));
  const tools = useSimulate((state) => state.tools) && chart === 'waves';
  const xor = useSimulate((state) => showsXor(session, state));
  const marking = useSimulate((state) => markingOf(session, state));
  const lanes = useSimulate((state) => state.lanes);
  const added = useSimulate((state) => state.added);
  const rows = useMemo(() => rowsFor(session, { lanes, added, xor }), [session, lanes, added, xor]);
  const selected = useSimulate((state) => selectedRow(rows, state));

  const time: TimeProps = {
    run: session.run,
    cursor: moment.frame.sample,
    markers: useSimulate((state) => state.markers),
    range: useSimulate((state) => state.range),
    control: zoomControl,
    onCursor: jumpTo,
    onRange: useCallback((range: CycleRange) => chooseRange(session, range), [session]),
    onError: useCallback((error: Error) => failIn(session, error), [session]),
    corner: (
      <>
        <ChartChoice session={session} chart={chart} />
        <button
          className="icon quiet"
          aria-label={commands.tools.label}
          aria-expanded={tools}
          title="Signals, formats, markers and search (T)"
          onClick={commands.tools.run}
        >
          <Wrench />
        </button>
      </>
    ),
  };

  return (
    <div className={styles.time} data-time-pane>
      {tools && (
        <Contained title="The waveform tools failed">
          <WaveTools {...{ snapshot, rows, selected }} />
        </Contained>
      )}
      <Fragment key={session.design.id}>
        {chart === 'waves' ? (
          <Waves
            {...time}
            {...{ rows, selected, second, xor, marking }}
            frame={moment.frame}
            onSelect={selectRow}
            onRemove={removeRow}
            onMove={moveRow}
          />
        ) : (
          <OtherChart {...time} chart={chart} snapshot={snapshot} />
        )}
      </Fragment>
    </div>
  );
}
