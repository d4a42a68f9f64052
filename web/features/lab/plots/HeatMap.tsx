import { type MouseEvent, type ReactNode, useMemo, useState } from 'react';
import { range } from '../../../lib/arrays';
import { cellPaths, fillOf, shadeCount } from './cells';
import { Plot, type PlotAxis } from './Plot';
import plots from './plots.module.css';

type Cell = [column: number, row: number];

interface Props {
  label: string;
  height: number;
  columns: number;
  rows: number;
  /** Where on the x axis the first column lies, and how much of it a column covers. */
  first?: number;
  stride?: number;
  xTitle: string;
  yTitle: string;
  /** Named rows run downwards, and numbered ones upwards. */
  rowName?: (row: number) => string;
  /** Keep it the same function for as long as the data stays the same. */
  shadeAt: (...cell: Cell) => number;
  fill: (shade: number) => string;
  describe: (...cell: Cell) => string;
  /** Stands below the map while no cell is pointed at. */
  caption: string;
  marked?: Cell;
  onPick?: (...cell: Cell) => void;
}

export function HeatMap(props: Props): ReactNode {
  const { columns, rows, first = 0, stride = 1, rowName, shadeAt, marked, onPick } = props;
  const [pointed, setPointed] = useState<Cell>();
  const paths = useMemo(() => [...cellPaths(columns, rows, shadeAt)], [columns, rows, shadeAt]);
  const across: PlotAxis = {
    title: props.xTitle,
    kind: 'whole',
    domain: [first - 0.5, first + columns * stride - 0.5],
  };
  const up: PlotAxis = rowName
    ? { title: props.yTitle, kind: 'each', domain: [rows - 0.5, -0.5], format: rowName }
    : { title: props.yTitle, kind: 'whole', domain: [-0.5, rows - 0.5] };

  function cellAt({ clientX, clientY, currentTarget }: MouseEvent): Cell {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const index = (share: number, count: number): number =>
      Math.max(0, Math.min(Math.floor(share * count), count - 1));
    const down = (clientY - top) / height;
    return [index((clientX - left) / width, columns), index(rowName ? down : 1 - down, rows)];
  }

  return (
    <div>
      <Plot label={props.label} height={props.height} x={across} y={up}>
        {({ x, y }) => {
          const [left, base] = [x(first - 0.5), y(-0.5)];
          const [wide, high] = [x(first + stride - 0.5) - left, y(0.5) - base];
          return (
            <>
              <g
                className={plots.cells}
                transform={`translate(${left},${base}) scale(${wide},${high})`}
                cursor={onPick ? 'pointer' : 'crosshair'}
                onPointerMove={(event) => setPointed(cellAt(event))}
                onPointerDown={(event) => setPointed(cellAt(event))}
                onPointerLeave={(event) => event.pointerType !== 'touch' && setPointed(undefined)}
                onClick={(event) => onPick?.(...cellAt(event))}
              >
                <rect width={columns} height={rows} />
                {paths.map(([shade, path]) => (
                  <path key={shade} d={path} style={{ fill: props.fill(shade) }} />
                ))}
              </g>
              {marked && (
                <g
                  className={plots.marked}
                  transform={`translate(${left + (marked[0] + 0.5) * wide},${y(marked[1])})`}
                >
                  <circle r={7} />
                  <circle r={7} />
                </g>
              )}
            </>
          );
        }}
      </Plot>
      <p className={plots.readout}>
        {pointed && pointed[0] < columns && pointed[1] < rows
          ? props.describe(...pointed)
          : props.caption}
      </p>
    </div>
  );
}

/** The shades of a map from none to all, between two words. */
export function Ramp({ colour, from, to }: Record<'colour' | 'from' | 'to', string>): ReactNode {
  return (
    <span className={plots.ramp}>
      {from}
      <span>
        {range(shadeCount + 1).map((shade) => (
          <i key={shade} style={{ background: shade ? fillOf(shade, colour) : 'var(--sunken)' }} />
        ))}
      </span>
      {to}
    </span>
  );
}
