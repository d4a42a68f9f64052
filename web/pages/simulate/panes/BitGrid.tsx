import type { CSSProperties, KeyboardEvent, MouseEvent, ReactNode } from 'react';
import { bitOf, range } from '../../../ciphers/bits';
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

/** The highest bit is at the top left. A few paths stand in for an element for each bit. */
export function BitGrid({
  label,
  value,
  bits,
  flipped = 0n,
  marked = 0n,
  hinted = 0n,
  differing = 0n,
  chosen,
  onChoose,
}: Props): ReactNode {
  const columns = columnsFor(bits);
  const rows = Math.ceil(bits / columns);
  const place = (bit: number): [x: number, y: number] => {
    const column = columns - 1 - (bit % columns);
    return [
      1 + column * pitch + Math.floor(column / 4) * nibbleGap,
      1.5 + (rows - 1 - Math.floor(bit / columns)) * rowPitch,
    ];
  };
  const path = (mask: bigint, shape: string): string =>
    range(mask ? bits : 0)
      .map((bit) => (bitOf(mask, bit) ? `M${place(bit).join(' ')}${shape}` : ''))
      .join('');
  const box = `h${cell}v${cellHeight}h${-cell}Z`;
  const dot = `m${cell / 2} ${cellHeight / 2}h0`;

  function chooseAt(event: MouseEvent<SVGSVGElement>): void {
    const toGrid = event.currentTarget.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toGrid);
    const distance = (bit: number): number =>
      Math.hypot(place(bit)[0] + cell / 2 - x, place(bit)[1] + cellHeight / 2 - y);
    onChoose?.(range(bits).reduce((best, bit) => (distance(bit) < distance(best) ? bit : best)));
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
      <path className={styles.zeros} d={path(~value, box)} />
      <path className={styles.ones} d={path(value, box)} />
      <path className={styles.differingZeros} d={path(differing & ~value, box)} />
      <path className={styles.differingOnes} d={path(differing & value, box)} />
      <path
        className={styles.differing}
        d={path(differing, `m0 ${cellHeight + 1.25}h${cell}`)}
        data-differing
      />
      <path className={styles.roseDot} d={path(flipped & value, dot)} />
      <path className={styles.fellDot} d={path(flipped & ~value, dot)} />
      <path className={styles.hinted} d={path(hinted, `m0 ${cellHeight + 1}h${pitch}`)} />
      <path className={styles.marked} d={path(marked, box)} data-marked />
    </svg>
  );
}
