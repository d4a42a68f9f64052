import { minIndex } from 'd3-array';
import type { CSSProperties, KeyboardEvent, MouseEvent, ReactNode } from 'react';
import { range } from '../../../lib/arrays';
import styles from './bits.module.css';

interface Props {
  label: string;
  value: bigint;
  bits: number;
  /** Masks of the bits that have just flipped, that are singled out, and that matter indirectly. */
  flipped?: bigint;
  marked?: bigint;
  hinted?: bigint;
  /** The bits that are not the same in a second run. */
  differing?: bigint;
  /** The bit that the arrow keys move on from. */
  chosen?: number;
  onChoose?: (bit: number) => void;
}

const perRow = 32;
const [pitch, cell, nibbleGap, rowPitch] = [8, 7, 2, 14];
const cellHeight = 11;
const width = perRow * pitch + (perRow / 4) * nibbleGap;

/** Rows of equal length and whole digits, where the width allows it. */
const columnsFor = (bits: number): number =>
  [32, 28, 24, 20].find((columns) => bits % columns === 0) ?? Math.min(bits, perRow);

/** For the hex beside a grid, so that it wraps as the grid does. */
export const hexWidth = (bits: number): CSSProperties => ({
  width: `${Math.ceil(columnsFor(bits) / 4) + 0.1}ch`,
});

const box = `h${cell}v${cellHeight}h${-cell}Z`;
const dot = `m${cell / 2} ${cellHeight / 2}h0`;

interface Layout {
  rows: number;
  /** For each bit: the top left of its cell, and the same as the start of a path. */
  corners: [x: number, y: number][];
  starts: string[];
  background: string;
}

const layouts: Layout[] = [];

/** The highest bit is at the top left. */
function layOut(bits: number): Layout {
  const columns = columnsFor(bits);
  const rows = Math.ceil(bits / columns);
  const corners = range(bits).map((bit): [number, number] => {
    const column = columns - 1 - (bit % columns);
    return [
      1 + column * pitch + Math.floor(column / 4) * nibbleGap,
      1.5 + (rows - 1 - Math.floor(bit / columns)) * rowPitch,
    ];
  });
  const starts = corners.map((corner) => `M${corner.join(' ')}`);
  return { rows, corners, starts, background: starts.join(box) + box };
}

const layoutFor = (bits: number): Layout => (layouts[bits] ??= layOut(bits));

/** A few paths stand in for an element for each bit. */
export function BitGrid({
  label,
  value,
  bits,
  flipped,
  marked = 0n,
  hinted = 0n,
  differing = 0n,
  chosen,
  onChoose,
}: Props): ReactNode {
  const { rows, corners, starts, background } = layoutFor(bits);
  function path(mask: bigint, shape: string): string | undefined {
    if (!mask) return undefined;
    const digits = mask.toString(2);
    let outline = '';
    for (let bit = 0; bit < digits.length; bit++) {
      if (digits[digits.length - 1 - bit] === '1') outline += starts[bit] + shape;
    }
    return outline;
  }

  function chooseAt(event: MouseEvent<SVGSVGElement>): void {
    const toGrid = event.currentTarget.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toGrid);
    onChoose?.(
      minIndex(corners, ([left, top]) => Math.hypot(left + cell / 2 - x, top + cellHeight / 2 - y)),
    );
  }

  function chooseByKey(event: KeyboardEvent): void {
    const move = { ArrowLeft: 1, ArrowRight: -1, Enter: 0 }[event.key];
    if (move === undefined) return;
    event.preventDefault();
    onChoose?.(chosen === undefined ? 0 : Math.max(0, Math.min(bits - 1, chosen + move)));
  }

  const choosable = {
    role: 'slider',
    tabIndex: 0,
    'aria-label': `Bit of ${label} to trace`,
    'aria-valuemax': bits - 1,
    'aria-valuenow': chosen ?? 0,
    onClick: chooseAt,
    onKeyDown: chooseByKey,
  };
  return (
    <svg
      className={styles.grid}
      viewBox={`0 0 ${width} ${rows * rowPitch}`}
      {...(onChoose ? choosable : { 'aria-hidden': true })}
    >
      <path className={styles.zeros} d={background} />
      <path className={styles.ones} d={path(value, box)} />
      {differing !== 0n && (
        <>
          <path className={styles.differingZeros} d={path(differing & ~value, box)} />
          <path className={styles.differingOnes} d={path(differing & value, box)} />
          <path
            className={styles.differing}
            d={path(differing, `m0 ${cellHeight + 1.25}h${cell}`)}
            data-differing
          />
        </>
      )}
      {flipped !== undefined && (
        <>
          <path className={styles.roseDot} d={path(flipped & value, dot)} />
          <path className={styles.fellDot} d={path(flipped & ~value, dot)} />
        </>
      )}
      {hinted !== 0n && (
        <path className={styles.hinted} d={path(hinted, `m0 ${cellHeight + 1}h${pitch}`)} />
      )}
      {marked !== 0n && <path className={styles.marked} d={path(marked, box)} data-marked />}
    </svg>
  );
}
