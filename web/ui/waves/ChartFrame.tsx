import { Maximize2, ZoomIn, ZoomOut } from 'lucide-react';
import {
  type CSSProperties,
  type PointerEvent,
  type ReactNode,
  type Ref,
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
} from 'react';
import { pointOf, usePanZoom } from '../usePanZoom';
import { useSize } from '../useSize';
import type { Markers } from './markers';
import { PaintedCanvas } from './PaintedCanvas';
import type { Painter } from './painter';
import { rulerHeight } from './paintRuler';
import type { Piece } from './tiles';
import type { TimeAxis } from './useTimeAxis';
import { panned, sampleAt, type Viewport, xOf, zoomed } from './viewport';
import styles from './waves.module.css';

export interface ZoomControl {
  /** A factor of 0 shows the whole run. */
  zoomBy: (factor: number) => void;
  /** In widths of the view. */
  panBy: (share: number) => void;
  shown: () => { view: Viewport; width: number };
}

export interface FrameProps {
  label: string;
  axis: TimeAxis;
  pieces: Piece[];
  cursor: number;
  markers?: Markers;
  height: number;
  /** Shown in the corner above the labels. */
  corner?: ReactNode;
  labels: ReactNode;
  ruler: (painter: Painter) => void;
  paint: (painter: Painter) => void;
  control?: Ref<ZoomControl>;
  onCursor: (sample: number) => void;
  /** A click at this height, besides moving the cursor. */
  onPick?: (y: number) => void;
  /** Lies over the lanes. */
  children?: ReactNode;
}

const zoomButtons = [
  ['Zoom out', '-', 0.5, <ZoomOut />],
  ['Zoom in', '+', 2, <ZoomIn />],
  ['Show the whole run', '0', 0, <Maximize2 />],
] as const;

/** Only the lanes that are scrolled into sight are painted, and up to this much beyond. */
const bandMargin = 36;

/** A ruler over a canvas of lanes, with zoom, pan and a cursor. */
export function ChartFrame(props: FrameProps): ReactNode {
  const { cursor, markers, height, pieces, ruler, onCursor } = props;
  const { view, move, extent, scale, samplesPerCycle, measureRuler } = props.axis;
  const { width } = extent;

  function zoomBy(factor: number): void {
    const cursorX = xOf(view, cursor + 0.5);
    const anchor = cursorX >= 0 && cursorX <= width ? cursorX : width / 2;
    move((last) => zoomed(last, factor, anchor, extent));
  }
  useImperativeHandle(props.control, () => ({
    zoomBy,
    panBy: (share) => move((last) => panned(last, share * width, extent)),
    shown: () => ({ view, width }),
  }));

  const moveCursor = (event: PointerEvent): void =>
    onCursor(Math.floor(sampleAt(view, pointOf(event, event.currentTarget, scale).x)));
  const root = useRef<HTMLDivElement>(null);
  const gestures = usePanZoom(root, {
    enabled: true,
    surface: 'canvas',
    scale,
    drags: 'across',
    wheel: { most: 50, perDoubling: 80 },
    onStep: ({ from, to, factor }) =>
      move((last) => panned(zoomed(last, factor, from.x, extent), from.x - to.x, extent)),
    onTap(event) {
      moveCursor(event);
      props.onPick?.(pointOf(event, event.currentTarget, scale).y);
    },
  });

  const [measureRoot, room] = useSize();
  useEffect(() => measureRoot(root.current), [measureRoot]);
  const [scrolled, setScrolled] = useState(0);
  const bandHeight = Math.min(height, room.height / scale + 2 * bandMargin);
  const top = Math.max(0, Math.min(Math.floor(height - bandHeight), (scrolled - 1) * bandMargin));

  const canvas = { view, width, scale, pieces };
  const place = (sample: number): CSSProperties => ({
    transform: `translateX(${Math.max(-999, Math.min(width, xOf(view, sample))) * scale}px)`,
    width: view.zoom * scale,
  });
  const lines = (
    <>
      <div className={styles.cursor} style={place(cursor)} />
      {markers?.map(
        (cycle, index) =>
          cycle !== undefined && (
            <div key={index} className={styles.marker} style={place(cycle * samplesPerCycle)} />
          ),
      )}
    </>
  );

  return (
    <div className={styles.fill}>
      <div
        ref={root}
        className={styles.chart}
        role="group"
        aria-label={props.label}
        data-zoom={view.zoom}
        data-start={view.start}
        onScroll={(event) =>
          setScrolled(Math.round(event.currentTarget.scrollTop / scale / bandMargin))
        }
      >
        <div className={styles.corner}>
          {props.corner}
          {zoomButtons.map(([label, key, factor, icon]) => (
            <button
              key={key}
              className="icon quiet"
              aria-label={label}
              title={`${label} (${key})`}
              onClick={() => zoomBy(factor)}
            >
              {icon}
            </button>
          ))}
        </div>
        <div
          ref={measureRuler}
          className={styles.ruler}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            moveCursor(event);
          }}
          onPointerMove={(event) => event.buttons && moveCursor(event)}
        >
          <PaintedCanvas {...canvas} top={0} height={rulerHeight} paint={ruler} />
          {lines}
        </div>
        <div className={styles.labels}>{props.labels}</div>
        <div className={styles.lanes} {...gestures}>
          <PaintedCanvas {...canvas} top={top} height={bandHeight} paint={props.paint} />
          {lines}
        </div>
      </div>
      {props.children}
    </div>
  );
}
