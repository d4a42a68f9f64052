import { boundsOf, type Box } from '../geometry';
import type { Node } from '../node';
import type { Sheet } from '../sheet';

export interface UnitRow {
  nodes: Node[];
  box: Box;
}

const mostInRow = 36;
const height = 22;

/**
 * Round units as a chain of buttons, `width` wide from `origin`, in as many rows as they need. Each
 * shows its own label and, while busy, takes its block's colour.
 */
export function unitRow(
  sheet: Sheet,
  units: { label: string; unit: number }[],
  origin: { left: number; top: number },
  width: number,
): UnitRow {
  const perRow = Math.ceil(units.length / Math.ceil(units.length / mostInRow));
  const pitch = Math.min(130, width / perRow);
  const gap = pitch > 44 ? 16 : 3;
  const nodes = units.map(({ label, unit }, index) => {
    const left = origin.left + (index % perRow) * pitch;
    const top = origin.top + Math.floor(index / perRow) * (height + 6);
    const box = { left, top, right: left + pitch - gap, bottom: top + height };
    return sheet.unit(box, unit, label, pitch > 44 ? 'normal' : 'small');
  });
  if (gap > 8) {
    nodes.forEach((node, index) => {
      const next = nodes[index + 1];
      if (next?.y === node.y) sheet.wire(node.right(), next.left());
    });
  }
  return { nodes, box: boundsOf(nodes.map((node) => node.box)) };
}
