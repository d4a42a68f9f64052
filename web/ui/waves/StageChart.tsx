import { type ReactNode, useCallback, useMemo } from 'react';
import { finishedSignal } from '../../engine/signals';
import { at } from '../../lib/arrays';
import { useTheme } from '../theme';
import type { Painter } from './painter';
import { paintStage } from './paintStage';
import { TimeChart, type TimeProps } from './TimeChart';
import { useLaneHeight } from './useLaneHeight';
import styles from './waves.module.css';

interface Props extends TimeProps {
  stages: { label: string; unit: number }[];
  openUnit: number;
  /** Shown beside the labels. */
  aside: ReactNode;
  onOpen: (unit: number) => void;
}

const labelHeight = 13;
const rem = (units: number): string => `${units / 16}rem`;

/** Stages down, cycles across, and each block in its own colour: fill, bubbles and drain at a glance. */
export function StageChart({ stages, openUnit, aside, onOpen, ...time }: Props): ReactNode {
  const [measure, height] = useLaneHeight();
  const rowHeight = Math.max(1.5, Math.min(26, height / stages.length));
  const { probes } = time.run.facts;
  const units = useMemo(() => stages.map(({ unit }) => at(probes, unit)), [stages, probes]);
  const request = useMemo(() => {
    const signals = units.flatMap(({ busy, block }) => [busy.name, block.name]);
    return { signals: [...signals, finishedSignal], plots: [], xor: false };
  }, [units]);

  const theme = useTheme();
  const paint = useCallback(
    (painter: Painter) =>
      units.forEach((probe, row) => paintStage(painter, probe, row * rowHeight, rowHeight, theme)),
    [units, rowHeight, theme],
  );

  const labelEvery = Math.ceil(labelHeight / rowHeight);
  const openRow = stages.findLastIndex(({ unit }) => unit <= openUnit);
  const labels = (
    <div className={styles.stages} style={{ height: rem(stages.length * rowHeight) }}>
      <div className={styles.aside}>{aside}</div>
      {stages.map(
        ({ label }, row) =>
          row % labelEvery === 0 &&
          row + labelEvery <= stages.length && (
            <span
              key={row}
              style={{
                top: rem(row * rowHeight),
                lineHeight: rem(Math.max(rowHeight, labelHeight)),
              }}
            >
              {label}
            </span>
          ),
      )}
      <i style={{ top: rem(openRow * rowHeight), height: rem(rowHeight) }} />
    </div>
  );

  return (
    <div ref={measure} className={styles.fill}>
      <TimeChart
        {...time}
        label="Stages by cycle"
        request={request}
        initialZoom={time.run.lastSample < 400 ? 0 : 6}
        height={stages.length * rowHeight}
        labels={labels}
        paint={paint}
        onPick={(y) => onOpen(stages[Math.floor(y / rowHeight)]?.unit ?? openUnit)}
      />
    </div>
  );
}
