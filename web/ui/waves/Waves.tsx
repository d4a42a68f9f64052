import { type ReactNode, useCallback, useMemo } from 'react';
import type { Design } from '../../designs/design';
import { valueLength } from '../values';
import { heightOf, requestFor } from './lanes';
import { LaneTable, type LaneTableProps } from './LaneTable';
import { charWidth, type Painter } from './painter';
import { type Marking, paintWaves } from './paintWaves';
import { TimeChart, type TimeProps } from './TimeChart';

interface Props extends TimeProps, LaneTableProps {
  marking: Marking;
}

/** At first a cycle has room for a whole word, but in a slow core, seeing more cycles matters more. */
const digitsAtFirst = ({ cycles }: Design): number => (cycles.atMost > 150 ? 4 : 16);

export function Waves(props: Props): ReactNode {
  const { rows, xor, marking, run, onSelect } = props;
  const request = useMemo(() => requestFor(rows, xor), [rows, xor]);
  const paint = useCallback(
    (painter: Painter) => paintWaves(painter, rows, marking),
    [rows, marking],
  );
  const longest = useMemo(
    () => Math.max(1, ...rows.map((row) => valueLength(row, row.role))),
    [rows],
  );

  return (
    <TimeChart
      {...props}
      label="Waveforms"
      request={request}
      initialZoom={Math.min(longest, digitsAtFirst(run.design)) * charWidth + 15}
      height={heightOf(rows)}
      labels={<LaneTable {...props} />}
      paint={paint}
      onPick={(y) => onSelect(rows.find(({ top, height }) => y < top + height))}
    />
  );
}
