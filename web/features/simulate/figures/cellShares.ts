import { sum } from 'd3-array';
import { count } from '../../../lib/text';
import { type Cell, cellAreas } from '../../../synthesis/cells';
import { number } from './format';
import type { Share } from './ShareBar';

const kinds: { label: string; cells: Cell[] }[] = [
  { label: 'flip-flop', cells: ['DFF', 'ENABLE_DFF', 'SCAN_DFF'] },
  { label: 'XOR gate', cells: ['XOR', 'XNOR'] },
  { label: 'full adder', cells: ['FULL_ADDER'] },
  { label: 'multiplexer', cells: ['MUX'] },
  { label: 'other gate', cells: ['INV', 'BUF', 'NAND', 'NOR', 'AND', 'OR'] },
];

// Blue and amber mean data and key, so shares of an area avoid them.
export const shareColours = ['series-2', 'series-4', 'series-3', 'series-5', 'line-strong'];

/** From how many there are of each cell. */
export function cellShares(counts: Record<string, number>): Share[] {
  const countOf = (cell: Cell): number => counts[cell] ?? 0;
  return kinds.map(({ label, cells }, index) => {
    const value = sum(cells, (cell) => countOf(cell) * cellAreas[cell]);
    return {
      label: count(sum(cells, countOf), label),
      value,
      text: `${number(value, 2)} GE`,
      colour: shareColours[index] ?? '',
    };
  });
}
