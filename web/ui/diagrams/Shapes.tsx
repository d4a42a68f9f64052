import { type CSSProperties, memo, type ReactNode } from 'react';
import { blockColour } from '../roles';
import styles from './diagram.module.css';
import { type Box, centreOf, grown, type Point } from './geometry';
import { Grid } from './Grid';
import type { Cell, Operation, Part, Shape } from './model';
import { pointOn } from './node';
import type { Moment } from './view';

export const pathThrough = (points: Point[]): string =>
  `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;

function Rect({
  box,
  radius,
  className,
  style,
}: {
  box: Box;
  radius: number;
  className?: string;
  style?: CSSProperties;
}): ReactNode {
  const { left, top, right, bottom } = box;
  return (
    <rect
      className={className}
      style={style}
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
      {box.bottom - box.top > 18 && <circle className={styles.mark} cx={x} cy={y} r={9} />}
      {symbol ? (
        <text x={x} y={y} textAnchor="middle" fontSize={13} dy="0.35em">
          {symbol}
        </text>
      ) : (
        <path className={styles.mark} d={`M${box.left} ${y}H${box.right}M${x} ${y - 9}v18`} />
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
  // The mux of a register that holds its value selects nothing.
  const input = shape.inputs[shape.select(moment)];
  return (
    <>
      <path className={styles.body} d={`${pathThrough(corners)}Z`} />
      {input && (
        <path className={styles.selection} d={pathThrough([input, pointOn(box, facing)])} />
      )}
      {input && <circle className={styles.dot} cx={input.x} cy={input.y} r={2.75} />}
    </>
  );
}

/** The highest bit comes first. */
function bitCells({ bits, value, marked }: ShapeOf<'cells'>, moment: Moment): Cell[] {
  const singledOut = new Set(marked?.(moment));
  const digits = BigInt.asUintN(bits, value(moment)).toString(2).padStart(bits, '0');
  return Array.from(digits, (text, index) => ({
    text,
    one: text === '1',
    marked: singledOut.has(bits - 1 - index),
  }));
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
      return <Grid box={box} columns={shape.bits} cells={bitCells(shape, moment)} size={10} />;
    case 'table':
      return (
        <Grid
          box={box}
          columns={shape.columns}
          cells={shape.cells(moment)}
          numbers={shape.numbers}
          size={shape.fontSize}
        />
      );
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

/** For the body alone. On a whole unit, it would have its text restyled in every step too. */
const colourOf = (block?: number): CSSProperties | undefined =>
  block === undefined
    ? undefined
    : ({
        '--role': `light-dark(${blockColour(block, 'light')}, ${blockColour(block, 'dark')})`,
      } as CSSProperties);

export const PartShape = memo(function PartShape(props: { part: Part; block?: number }): ReactNode {
  const { shape, box } = props.part;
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
    case 'cloud':
      return <Rect className={styles.body} box={box} radius={10} />;
    case 'unit':
      return <Rect className={styles.body} box={box} radius={3} style={colourOf(props.block)} />;
    case 'box':
    case 'module':
    case 'join':
    case 'group':
      return <Rect className={styles.body} box={box} radius={shape.kind === 'group' ? 6 : 3} />;
    default:
      return null;
  }
});
