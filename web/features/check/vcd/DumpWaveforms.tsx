import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  useCallback,
  useMemo,
  useState,
} from 'react';
import { type Cipher, stepsTitle } from '../../../ciphers/cipher';
import { at } from '../../../lib/arrays';
import { valueLength } from '../../../ui/values';
import { ChartFrame } from '../../../ui/waves/ChartFrame';
import { heightOf, laneText } from '../../../ui/waves/lanes';
import { charWidth, type Painter } from '../../../ui/waves/painter';
import { paintBand, paintCycles, rulerHeight } from '../../../ui/waves/paintRuler';
import { paintWaves } from '../../../ui/waves/paintWaves';
import { useTimeAxis } from '../../../ui/waves/useTimeAxis';
import { xOf } from '../../../ui/waves/viewport';
import waveStyles from '../../../ui/waves/waves.module.css';
import { type DumpRow, piecesOf, rowsOf, stretchAt } from './drawing';
import styles from './dump.module.css';
import type { DumpWaves } from './waves';

const laneHeight = 24;

/** No link holds this chart's range. */
const keepRange = (): void => undefined;

/** Simulators draw a value with unknown bits in red. */
function paintUnknown(
  { context, palette, view, width }: Painter,
  { stretches, top, height }: DumpRow,
): void {
  context.fillStyle = palette.bad;
  for (const { from, to } of stretches.filter(({ value }) => value === undefined)) {
    const [left, right] = [Math.max(0, xOf(view, from)), Math.min(width, xOf(view, to))];
    if (right <= left) continue;
    context.globalAlpha = 0.15;
    context.fillRect(left + 1, top + 2, right - left - 2, height - 4);
    context.globalAlpha = 1;
    if (right - left > 2 * charWidth) context.fillText('x', (left + right) / 2, top + height / 2);
  }
}

function Label({ row, sample }: { row: DumpRow; sample: number }): ReactNode {
  const [stretch, due] = [stretchAt(row.stretches, sample), stretchAt(row.due, sample)];
  return (
    <div
      role="row"
      className={`${waveStyles.lane} ${styles.lane}`}
      style={{ height: `${row.height / 16}rem` }}
      data-role={row.role}
      data-opens={!row.isModel}
      data-model={row.isModel}
    >
      <div role="rowheader" className={styles.name} title={row.name}>
        <bdi>{row.label}</bdi>
      </div>
      <div
        role="cell"
        className={waveStyles.value}
        data-differs={Boolean(due && due.value !== stretch?.value)}
      >
        {stretch && (stretch.value === undefined ? 'x' : laneText(stretch.value, row))}
      </div>
    </div>
  );
}

/** The user's signals, each above the values that it should have. */
export function DumpWaveforms({ waves, cipher }: { waves: DumpWaves; cipher: Cipher }): ReactNode {
  const { from: first, places } = waves;
  const samples = places.length;
  const rows = useMemo(() => rowsOf(waves, laneHeight), [waves]);
  const pieces = useMemo(() => rows.flatMap((row) => piecesOf(row, samples)), [rows, samples]);
  const [cursor, setCursor] = useState(waves.cursor - first);
  const moveTo = (sample: number): void => setCursor(Math.max(0, Math.min(samples - 1, sample)));
  const axis = useTimeAxis(samples, {
    run: waves,
    samplesPerCycle: 1,
    cursor,
    initialZoom: Math.min(32, valueLength(at(rows, 0), 'data')) * charWidth + 15,
    onRange: keepRange,
  });

  const paint = useCallback(
    (painter: Painter) => {
      paintWaves(painter, rows, 'difference');
      for (const row of rows) paintUnknown(painter, row);
    },
    [rows],
  );
  const ruler = useCallback(
    (painter: Painter) => {
      paintCycles(painter, { first, cycles: samples, samplesPerCycle: 1 });
      const [lane] = waves.lanes;
      for (const { from, to, step } of lane?.due ?? []) {
        const title =
          step < 0
            ? 'input'
            : stepsTitle(cipher, Math.min(step, (cipher.stepNames?.length ?? cipher.rounds) - 1));
        const [left, right] = [xOf(painter.view, from - first), xOf(painter.view, to - first)];
        paintBand(painter, [left, right], lane?.role ?? 'data', () => [
          title,
          title.replace('round ', ''),
        ]);
      }
    },
    [waves, cipher, first, samples],
  );

  function onKeyDown(event: KeyboardEvent): void {
    const move = { ArrowLeft: -1, ArrowRight: 1, Home: -samples, End: samples }[event.key];
    if (!move) return;
    event.preventDefault();
    moveTo(cursor + move);
  }

  const place = at(places, cursor);
  const time = 'time' in place ? `${place.time.toLocaleString('en')} ${place.unit ?? ''}` : '';
  return (
    <div
      className={styles.waves}
      style={{ '--height': `${(rulerHeight + heightOf(rows) + 4) / 16}rem` } as CSSProperties}
      tabIndex={0}
      role="group"
      aria-label="Your signals beside the right values. The arrow keys move the cursor."
      onKeyDown={onKeyDown}
    >
      <ChartFrame
        {...{ axis, pieces, cursor, paint, ruler }}
        label="Waveforms of the dump"
        height={heightOf(rows)}
        onCursor={moveTo}
        corner={
          <span className={styles.moment} data-testid="dump-cycle">
            {'cycle' in place ? `Cycle ${place.cycle}` : 'Time'}{' '}
            <span className="muted">
              {'cycle' in place && 'at '}
              {time}
            </span>
          </span>
        }
        labels={
          <div role="table" aria-label="Values at the cursor" className={waveStyles.values}>
            {rows.map((row) => (
              <Label key={row.id} row={row} sample={cursor} />
            ))}
          </div>
        }
      />
    </div>
  );
}
