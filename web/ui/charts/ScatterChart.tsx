import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type RefObject,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { pointOf, usePanZoom } from '../usePanZoom';
import { useSize } from '../useSize';
import { Axes } from './Axes';
import { labelSize } from './labels';
import { Marker } from './Marker';
import { pageScale } from './pageScale';
import type { Place, Plot } from './plot';
import { layOutScatter, nearest, stepAlong } from './scatter';
import styles from './scatter.module.css';
import { Legend, Marks, Underlay } from './ScatterLayers';
import { ringRadius } from './shapes';
import { deepestZoom, noZoom, type Zoom, zoomBy } from './zoom';

interface Props {
  label: string;
  plot: Plot;
  svg: RefObject<SVGSVGElement | null>;
  selected?: string;
  /** Shown beside the hovered mark, or beside the selected one while keys move it. */
  tip: (id: string) => ReactNode;
  onSelect: (id: string | undefined, by: 'pointer' | 'keyboard') => void;
  zoom?: Zoom;
  /** Without it the chart does not zoom. */
  onZoom?: (zoom: Zoom) => void;
}

const moves: Record<string, ['x' | 'y', number]> = {
  ArrowRight: ['x', 1],
  ArrowLeft: ['x', -1],
  ArrowUp: ['y', 1],
  ArrowDown: ['y', -1],
  Home: ['x', -Infinity],
  End: ['x', Infinity],
};

const zoomKeys: Record<string, number> = { '+': 2, '=': 2, '-': 0.5, '0': 0 };

export function ScatterChart(props: Props): ReactNode {
  const { label, plot, svg, selected, tip, onSelect, zoom = noZoom, onZoom } = props;
  const idPrefix = useId();
  const [hovered, setHovered] = useState<string>();
  const [ref, size] = useSize();
  const scale = useMemo(() => (size.width ? pageScale() : 1), [size]);
  const [width, height] = [size.width / scale, size.height / scale];
  const layout = useMemo(
    () => layOutScatter(plot, { width, height }, zoom),
    [plot, width, height, zoom],
  );
  const { frame, marks, crowd } = layout;
  const inFrame = ({ x, y }: Place): [number, number] => [
    (x - frame.left) / (frame.right - frame.left),
    (y - frame.top) / (frame.bottom - frame.top),
  ];

  // Two fingers may both move before the next drawing.
  const latest = useRef(zoom);
  useLayoutEffect(() => void (latest.current = zoom), [zoom]);
  const gestures = usePanZoom(svg, {
    enabled: Boolean(onZoom) && width > 0,
    surface: 'svg',
    scale,
    drags: zoom.scale > 1 ? 'both ways' : 'nothing',
    wheel: { most: 25, perDoubling: 50 },
    onStep({ from, to, factor }) {
      latest.current = zoomBy(latest.current, factor, inFrame(from), inFrame(to));
      onZoom?.(latest.current);
    },
  });

  const spots = useMemo(
    () => [...marks.map(({ x, y, datum }) => ({ id: datum.id, x, y })), ...crowd],
    [marks, crowd],
  );
  const active = spots.find(({ id }) => id === (hovered ?? selected));
  const pointed = marks.find(({ datum }) => datum.id === active?.id);
  const chosen = marks.find(({ datum }) => datum.id === selected);

  // A screen reader speaks only when this id changes.
  const selectedId = chosen ? idPrefix + marks.indexOf(chosen) : '';

  function idAt(event: MouseEvent): string | undefined {
    const { x, y } = pointOf(event, event.currentTarget, scale);
    // A mark under the pointer wins over the dots round it.
    return nearest(marks, x, y, ringRadius)?.datum.id ?? nearest(spots, x, y)?.id;
  }

  /** The selected mark keeps its place. */
  function magnify(factor: number): void {
    onZoom?.(zoomBy(zoom, factor, chosen && inFrame(chosen)));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [move, factor] = [moves[event.key], zoomKeys[event.key]];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (factor !== undefined) return magnify(factor);
    if (!move && event.key !== 'Escape') return;
    event.preventDefault();
    setHovered(undefined);
    const inView = marks.map(({ datum }) => datum);
    onSelect(move && stepAlong(inView, selected, ...move)?.id, 'keyboard');
  }

  const zoomButton = (name: string, factor: number, icon: ReactNode): ReactNode => (
    <button
      className="icon quiet"
      aria-label={name}
      title={`${name}. You can also pinch, or use Ctrl and the wheel; then drag.`}
      aria-disabled={zoom.scale === (factor > 1 ? deepestZoom : 1)}
      onClick={() => magnify(factor)}
    >
      {icon}
    </button>
  );

  return (
    <div ref={ref} className={styles.chart}>
      {width > 0 && (
        <svg
          ref={svg}
          {...gestures}
          viewBox={`0 0 ${width} ${height}`}
          fontSize={labelSize}
          role="listbox"
          tabIndex={0}
          aria-label={`${label} Arrow keys move between the points.`}
          aria-activedescendant={selectedId || undefined}
          data-hovering={hovered !== undefined}
          onPointerMove={(event) => event.pointerType !== 'touch' && setHovered(idAt(event))}
          onPointerLeave={() => setHovered(undefined)}
          onClick={(event) => onSelect(idAt(event), 'pointer')}
          onKeyDown={onKeyDown}
        >
          <Axes scatter={layout} xAxis={plot.xAxis} yAxis={plot.yAxis} />
          <Underlay layout={layout} activeSeries={pointed?.datum.series} />
          <Marks layout={layout} selectedId={selectedId} selected={selected} />
          <Legend layout={layout} />
          {[...new Set([chosen, pointed])].map(
            (mark) =>
              mark && (
                <g
                  key={mark.datum.id}
                  transform={`translate(${mark.x},${mark.y})`}
                  data-highlight
                  aria-hidden
                >
                  <circle
                    className={mark === chosen ? styles.selected : styles.hovered}
                    r={mark.radius + 2}
                  />
                  <Marker {...mark.datum.style} />
                </g>
              ),
          )}
        </svg>
      )}
      {active && (
        <div
          className={styles.tip}
          role="tooltip"
          style={{
            left: active.x * scale,
            top: active.y * scale,
            // Sliding by the mark's share of the width keeps the tip inside the chart.
            translate: `${(-100 * active.x) / width}% ${active.y < 0.4 * height ? '1rem' : 'calc(-100% - 1rem)'}`,
          }}
        >
          {tip(active.id)}
        </div>
      )}
      {onZoom && (
        <div className={styles.zoom}>
          {zoomButton('Zoom in', 2, <ZoomIn />)}
          {zoomButton('Zoom out', 0.5, <ZoomOut />)}
          {zoomButton('Show everything', 0, <Maximize />)}
        </div>
      )}
    </div>
  );
}
