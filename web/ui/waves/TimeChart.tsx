import { type ReactNode, useCallback } from 'react';
import type { TileRequest } from '../../engine/runs/overview';
import type { RemoteRun } from '../../engine/worker/remoteRun';
import { ChartFrame, type FrameProps } from './ChartFrame';
import type { Markers } from './markers';
import type { Painter } from './painter';
import { paintRuler } from './paintRuler';
import { Progress } from './Progress';
import { type TileFeed, useTiles } from './useTiles';
import { useTimeAxis } from './useTimeAxis';
import type { CycleRange } from './useViewport';
import { tilesFor } from './viewport';

/** What every chart over time gets from the page. */
export interface TimeProps extends Pick<FrameProps, 'cursor' | 'corner' | 'control' | 'onCursor'> {
  run: RemoteRun;
  markers: Markers;
  range?: CycleRange;
  onRange: (range: CycleRange) => void;
  onError: (error: Error) => void;
}

interface Props
  extends TimeProps, Pick<FrameProps, 'label' | 'height' | 'labels' | 'paint' | 'onPick'> {
  request: TileRequest;
  /** Pixels for each sample at first; 0 shows the whole run. */
  initialZoom: number;
}

function Loading({ useFraction, paused, pause }: TileFeed): ReactNode {
  const fraction = useFraction();
  if (fraction === 1) return null;
  const [label, action] = paused ? ['Stopped', 'Go on'] : ['Reading the run', 'Cancel'];
  return <Progress {...{ label, action, fraction }} onAction={() => pause(!paused)} />;
}

/** A chart of a run, with round bands on its ruler. It fetches the values that are in view. */
export function TimeChart(props: Props): ReactNode {
  const { run, markers } = props;
  const { samplesPerCycle } = run.facts;
  const axis = useTimeAxis(run.lastSample + 1, { ...props, samplesPerCycle });
  const feed = useTiles(run, props.request, tilesFor(axis.view, axis.extent), props.onError);
  const ruler = useCallback(
    (painter: Painter) => paintRuler(painter, run, markers),
    [run, markers],
  );
  return (
    <ChartFrame {...props} axis={axis} pieces={feed.pieces} ruler={ruler}>
      <Loading {...feed} />
    </ChartFrame>
  );
}
