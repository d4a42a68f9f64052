import { Fullscreen, ListPlus, X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { Frame } from '../../../engine/samples';
import { hasDigits, laneText, type Row, rowValue } from '../../../ui/waves/lanes';
import { distanceText } from '../../../ui/waves/markers';
import { marksOf } from '../../../ui/waves/paintWaves';
import { Progress } from '../../../ui/waves/Progress';
import { commands } from '../commands';
import type { Snapshot } from '../session';
import { jumpTo, useSimulate } from '../store';
import { ToolButton } from '../ToolButton';
import { cancelFinding, useWaveTools } from './finding';
import { FindTools } from './FindTools';
import { LaneTools } from './LaneTools';
import { SignalDialog } from './SignalDialog';
import styles from './tools.module.css';

interface Props {
  snapshot: Snapshot;
  rows: Row[];
  selected?: Row;
}

function MarkerTools({ samplesPerCycle }: { samplesPerCycle: number }): ReactNode {
  const markers = useSimulate((state) => state.markers);
  return (
    <div className={styles.markers} role="group" aria-label="Markers">
      {[commands.firstMarker, commands.secondMarker].map(({ label, keys, run }, index) => {
        const cycle = markers[index];
        return (
          <span key={label}>
            <button title={`${label} (${keys.join(' ')})`} onClick={run}>
              Mark {index + 1}
            </button>
            {cycle !== undefined && (
              <button
                className="link"
                aria-label={`Go to marker ${index + 1}, at cycle ${cycle}`}
                onClick={() => jumpTo(cycle * samplesPerCycle)}
              >
                {cycle}
              </button>
            )}
          </span>
        );
      })}
      <output>{distanceText(markers)?.concat(' apart')}</output>
      {markers.some((cycle) => cycle !== undefined) && (
        <ToolButton
          label="Remove the markers"
          icon={X}
          run={() => useSimulate.setState({ markers: [] })}
        />
      )}
    </div>
  );
}

/** A value in groups of eight digits, with a mark on those that are not as in another. */
function Digits({ text, other }: { text: string; other: string }): ReactNode {
  const marks = marksOf(text, other);
  return Array.from(text, (digit, index) => {
    const gap = index > 0 && (text.length - index) % 8 === 0;
    return [gap && ' ', marks[index] ? <mark key={index}>{digit}</mark> : digit];
  });
}

/** The label column has room for about this many digits. */
const shortValue = 16;

/** The whole of a long value, and its value in the second run. */
function FullValue({ snapshot, row }: { snapshot: Snapshot; row: Row }): ReactNode {
  const { moment, previous, second, session } = snapshot;
  const textIn = (frame: Frame): string => laneText(rowValue(frame, row), row);
  const text = textIn(moment.frame);
  if (text.length <= shortValue && !session.hasSecond) return null;
  const line = (name: string, own: string, other: string): ReactNode => (
    <p key={name}>
      <span className="muted">{name}</span>{' '}
      <code>{hasDigits(row) ? <Digits text={own} other={other} /> : own}</code>
    </p>
  );
  return (
    <div
      className={styles.full}
      data-role={row.role}
      data-second={Boolean(second)}
      data-testid="full-value"
    >
      {second
        ? [
            line(`${row.label}, first run`, text, textIn(second)),
            line('second run', textIn(second), text),
          ]
        : line(row.label, text, textIn(previous ?? moment.frame))}
    </div>
  );
}

function Finding(): ReactNode {
  const { fraction, note } = useWaveTools();
  return (
    <div className={styles.note}>
      <p role="status">{note}</p>
      {fraction !== undefined && (
        <Progress label="Searching" fraction={fraction} onAction={cancelFinding} />
      )}
    </div>
  );
}

export default function WaveTools({ snapshot, rows, selected }: Props): ReactNode {
  const { design, run, hasSecond } = snapshot.session;
  const choosing = useWaveTools((state) => state.choosing);
  const bar = useRef<HTMLElement>(null);
  const toggleFullScreen = (): void =>
    void (document.fullscreenElement === bar.current?.parentElement
      ? document.exitFullscreen()
      : bar.current?.parentElement?.requestFullscreen());

  return (
    <section ref={bar} className={styles.tools} aria-label="Waveform tools">
      <div className={styles.bar}>
        <button
          aria-haspopup="dialog"
          title="Add and remove signals (A)"
          onClick={commands.signals.run}
        >
          <ListPlus />
          Signals
        </button>
        {selected ? (
          <>
            <LaneTools rows={rows} row={selected} cipher={design.cipher} />
            <FindTools row={selected} hasSecond={hasSecond} />
          </>
        ) : (
          <p className="muted">Select a signal to format, open, move or search it.</p>
        )}
        <MarkerTools samplesPerCycle={run.facts.samplesPerCycle} />
        {document.fullscreenEnabled && (
          <ToolButton label="Full screen" icon={Fullscreen} run={toggleFullScreen} />
        )}
      </div>
      {selected && <FullValue snapshot={snapshot} row={selected} />}
      <Finding />
      {choosing && (
        <SignalDialog
          {...{ snapshot, rows }}
          onClose={() => useWaveTools.setState({ choosing: false })}
        />
      )}
    </section>
  );
}
