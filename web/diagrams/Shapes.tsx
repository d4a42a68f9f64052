import type { ReactNode } from 'react';
import { at, bitOf, range } from '../ciphers/bits';
import styles from './diagram.module.css';
import { advance, type Box, centreOf, grown, type Point } from './geometry';
import type { Operation, Part, Shape } from './model';
import { pointOn } from './node';
import type { Moment } from './view';

export const pathThrough = (points: Point[]): string =>
  `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;

function Rect({
  box,
  radius,
  className,
}: {
  box: Box;
  radius: number;
  className?: string;
}): ReactNode {
  const { left, top, right, bottom } = box;
  return (
    <rect
      className={className}
      x={left}
      y={top}
      width={right - left}
      height={bottom - top}
      rx={radius}
    />
  );
}

const gateSymbols: Partial<Record<Operation, string>> = { and: '&', or: '|', not: '¬' };

/** As in cryptography's textbooks: a circled plus for XOR, a boxed plus for addition. */
function Gate({ box, operation }: { box: Box; operation: Operation }): ReactNode {
  const { x, y } = centreOf(box);
  const symbol = gateSymbols[operation];
  return (
    <>
      <Rect className={styles.body} box={box} radius={operation === 'add' ? 0 : 9} />
      {symbol ? (
        <text x={x} y={y} textAnchor="middle" fontSize={13} dy="0.35em">
          {symbol}
        </text>
      ) : (
        <path
          className={styles.mark}
          d={`M${box.left} ${y}H${box.right}M${x} ${box.top}V${box.bottom}`}
        />
      )}
    </>
  );
}

type ShapeOf<Kind> = Extract<Shape, { kind: Kind }>;

/** A line inside joins the selected input to the output. */
function Mux({
  box,
  shape,
  moment,
}: {
  box: Box;
  shape: ShapeOf<'mux'>;
  moment: Moment;
}): ReactNode {
  const { facing } = shape;
  const corners = (['left', 'right'] as const).flatMap((across, column) =>
    (column ? (['bottom', 'top'] as const) : (['top', 'bottom'] as const)).map((down) => ({
      x: (facing === down ? grown(box, -8) : box)[across],
      y: (facing === across ? grown(box, -8) : box)[down],
    })),
  );
  const input = at(shape.inputs, shape.select(moment));
  return (
    <>
      <path className={styles.body} d={`${pathThrough(corners)}Z`} />
      <path className={styles.selection} d={pathThrough([input, pointOn(box, facing)])} />
      <circle className={styles.dot} cx={input.x} cy={input.y} r={2.75} />
    </>
  );
}

/** A few paths rather than an element for each bit: a serial core has up to 384 of them. */
function Cells({
  box,
  shape,
  moment,
}: {
  box: Box;
  shape: ShapeOf<'cells'>;
  moment: Moment;
}): ReactNode {
  const value = shape.value(moment);
  const width = (box.right - box.left) / shape.bits;
  const leftOf = (bit: number): number => box.right - (bit + 1) * width;
  const outline = (bits: number[]): string =>
    bits.map((bit) => `M${leftOf(bit)} ${box.top}h${width}V${box.bottom}h${-width}Z`).join('');
  const bits = range(shape.bits);
  return (
    <>
      <Rect className={styles.body} box={box} radius={0} />
      <path
        className={width < 9 ? styles.solidOnes : styles.ones}
        d={outline(bits.filter((bit) => bitOf(value, bit)))}
      />
      <path className={styles.grid} d={outline(bits)} />
      <path className={styles.marked} d={outline(shape.marked?.(moment) ?? [])} />
      {width >= 9 && (
        <text
          x={bits.map((bit) => leftOf(bit) + width / 2 - 3).join(' ')}
          y={centreOf(box).y}
          dy="0.35em"
          fontSize={10}
        >
          {bits.map((bit) => bitOf(value, bit)).join('')}
        </text>
      )}
    </>
  );
}

/** One element for many texts: laying out one for each cell of a table takes longer than a frame. */
function ScatteredText({
  pieces,
  size,
  tone,
}: {
  pieces: (Point & { text: string })[];
  size: number;
  tone?: string;
}): ReactNode {
  const characters = pieces.flatMap(({ x, y, text }) =>
    range(text.length).map((index) => ({ x: x + index * size * advance, y })),
  );
  return (
    <text
      x={characters.map(({ x }) => x).join(' ')}
      y={characters.map(({ y }) => y).join(' ')}
      fontSize={size}
      data-tone={tone}
    >
      {pieces.map(({ text }) => text).join('')}
    </text>
  );
}

function Table({
  box,
  shape,
  moment,
}: {
  box: Box;
  shape: ShapeOf<'table'>;
  moment: Moment;
}): ReactNode {
  const [width, height] = [
    (box.right - box.left) / shape.columns,
    (box.bottom - box.top) / shape.rows,
  ];
  const cells = shape.cells(moment).map((cell, index) => ({
    ...cell,
    x: box.left + (index % shape.columns) * width,
    y: box.top + Math.floor(index / shape.columns) * height,
  }));
  const outline = (some: typeof cells): string =>
    some.map(({ x, y }) => `M${x} ${y}h${width}v${height}h${-width}Z`).join('');
  const shift = shape.numbers ? 2 : 0;
  const size = height < 15 ? 10 : 12;
  return (
    <>
      <Rect className={styles.body} box={box} radius={0} />
      <path
        className={width < 9 ? styles.solidOnes : styles.ones}
        d={outline(cells.filter((cell) => cell.one))}
      />
      <path className={styles.grid} d={outline(cells)} />
      <path className={styles.marked} d={outline(cells.filter((cell) => cell.marked))} />
      {width >= 9 && (
        <ScatteredText
          size={size}
          pieces={cells.map(({ x, y, text }) => ({
            text,
            x: x + width / 2 + shift - (text.length * size * advance) / 2,
            y: y + height / 2 + shift + 0.35 * size,
          }))}
        />
      )}
      {shape.numbers && (
        <ScatteredText
          size={6.5}
          tone="muted"
          pieces={shape.numbers.map((number, index) => ({
            text: String(number),
            x: at(cells, index).x + 1.5,
            y: at(cells, index).y + 6.5,
          }))}
        />
      )}
    </>
  );
}

/** The one place where lines are slanted: the literature draws a permutation that way. */
function Permutation({
  box,
  shape,
  moment,
}: {
  box: Box;
  shape: ShapeOf<'permutation'>;
  moment: Moment;
}): ReactNode {
  const { targets, facing } = shape;
  const lit = shape.lit?.(moment);
  const point = (place: number, through: number): Point => {
    const across = (place + 0.5) / targets.length;
    const [x, y] = facing === 'right' ? [through, across] : [across, through];
    return { x: box.left + x * (box.right - box.left), y: box.top + y * (box.bottom - box.top) };
  };
  const strands = (on: boolean): string =>
    targets
      .map((to, from) =>
        (lit?.[from] ?? true) === on
          ? pathThrough([point(from, 0), point(from, 0.1), point(to, 0.9), point(to, 1)])
          : '',
      )
      .join('');
  return (
    <>
      <path className={styles.strand} d={strands(false)} />
      <path className={styles.liveStrand} d={strands(true)} />
    </>
  );
}

/** The kinds of shape that change from cycle to cycle. */
export const liveShapes: Shape['kind'][] = ['mux', 'cells', 'table', 'permutation'];

export function LiveShape({
  part: { shape, box },
  moment,
  hidden,
}: {
  part: Part;
  moment: Moment;
  hidden?: boolean;
}): ReactNode {
  if (hidden && (shape.kind === 'table' || shape.kind === 'cells')) {
    return (
      <>
        <Rect className={styles.body} box={box} radius={0} />
        <text {...centreOf(box)} dy="0.35em" textAnchor="middle" fontSize={13}>
          ?
        </text>
      </>
    );
  }
  switch (shape.kind) {
    case 'mux':
      return <Mux box={box} shape={shape} moment={moment} />;
    case 'cells':
      return <Cells box={box} shape={shape} moment={moment} />;
    case 'table':
      return <Table box={box} shape={shape} moment={moment} />;
    case 'permutation':
      return (
        <Permutation
          box={box}
          shape={hidden ? { ...shape, lit: undefined } : shape}
          moment={moment}
        />
      );
    default:
      return null;
  }
}

export function PartShape({ part: { shape, box } }: { part: Part }): ReactNode {
  switch (shape.kind) {
    case 'gate':
      return <Gate box={box} operation={shape.operation} />;
    case 'register':
      // The notch is the clock input.
      return (
        <>
          <Rect className={styles.body} box={box} radius={2} />
          <path className={styles.mark} d={`M${box.left} ${box.bottom - 11}l6 4l-6 4`} />
        </>
      );
    case 'port':
    case 'state':
    case 'tag':
      return <Rect className={styles.body} box={box} radius={10} />;
    case 'box':
    case 'unit':
    case 'group':
      return <Rect className={styles.body} box={box} radius={shape.kind === 'group' ? 6 : 3} />;
    default:
      return null;
  }
}
