import { type ReactNode, useCallback, useMemo } from 'react';
import { sumToggles, type Toggles, totalOf } from '../../engine/runs/toggles';
import { Provenance } from '../controls/Provenance';
import type { Painter } from './painter';
import { TimeChart, type TimeProps } from './TimeChart';
import { useLaneHeight } from './useLaneHeight';
import { sampleAt, xOf } from './viewport';
import styles from './waves.module.css';

/** From the bottom of a bar upwards. */
export const toggleLayers = [
  { part: 'clock', label: 'Clock pins', colour: 'line' },
  { part: 'registers', label: 'Registers', colour: 'series-2' },
  { part: 'wires', label: 'Wires', colour: 'series-4' },
] as const;

const noSignals = { signals: [], plots: [], xor: false };

/** A stacked bar for each cycle. Where cycles share a pixel, it shows their mean. */
export function ToggleChart({ toggles, ...time }: TimeProps & { toggles: Toggles }): ReactNode {
  const [measure, height] = useLaneHeight();
  const { samplesPerCycle, cycles } = time.run.facts;
  const peak = useMemo(
    () =>
      toggles.clock +
      toggles.wires.reduce(
        (most, wires, cycle) => Math.max(most, wires + (toggles.registers[cycle] ?? 0)),
        1,
      ),
    [toggles],
  );

  const paint = useCallback(
    ({ context, palette, view, width }: Painter) => {
      const x = (cycle: number): number => xOf(view, cycle * samplesPerCycle);
      const step = Math.ceil(1 / (view.zoom * samplesPerCycle));
      const end = Math.min(cycles, sampleAt(view, width) / samplesPerCycle);
      for (
        let from = Math.floor(view.start / samplesPerCycle / step) * step;
        from < end;
        from += step
      ) {
        // A long stretch is judged by its first cycles, so that painting does not grow with the run.
        const to = Math.min(cycles, from + Math.min(step, 256));
        const sums = sumToggles(toggles, from, to);
        const barWidth = x(from + step) - x(from);
        let base = height;
        for (const { part, colour } of toggleLayers) {
          const rise = ((sums[part] / (to - from)) * (height - 4)) / peak;
          context.fillStyle = palette[colour] ?? '';
          context.fillRect(x(from), (base -= rise), barWidth + (barWidth > 4 ? -1 : 0.5), rise);
        }
      }
    },
    [toggles, peak, height, samplesPerCycle, cycles],
  );

  const cycle = Math.floor(time.cursor / samplesPerCycle);
  const now = sumToggles(toggles, cycle, cycle + 1);
  const labels = (
    <dl className={styles.legend}>
      <div>
        <dt>
          Toggles in this cycle <Provenance origin="simulated" />
        </dt>
        <dd>{totalOf(now).toLocaleString('en')}</dd>
      </div>
      {toggleLayers.toReversed().map(({ part, label, colour }) => (
        <div key={part}>
          <dt>
            <i style={{ background: `var(--${colour})` }} /> {label}
          </dt>
          <dd>{now[part].toLocaleString('en')}</dd>
        </div>
      ))}
      <div className="muted">
        <dt className="visually-hidden">Method</dt>
        <dd className={styles.method}>
          A model of dynamic energy. It has no glitches, so it flatters unrolled logic.
        </dd>
      </div>
    </dl>
  );

  return (
    <div ref={measure} className={styles.fill}>
      <TimeChart
        {...time}
        label="Toggles by cycle"
        request={noSignals}
        initialZoom={0}
        height={height}
        labels={labels}
        paint={paint}
      />
    </div>
  );
}
