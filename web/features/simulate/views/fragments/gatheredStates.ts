import type { Box } from '../../../../ui/diagrams/geometry';
import type { Live } from '../../../../ui/diagrams/model';
import type { Content, Sheet } from '../../../../ui/diagrams/sheet';
import type { Role } from '../../../../ui/roles';
import { type GridLayout, stateGrid } from './stateGrid';

type Cells = Live<(row: number, column: number) => boolean>;

export interface Gathered {
  caption: Content;
  signal: string;
  role?: Role;
  /** Registers hold it, so a room that guesses may see it. */
  given?: boolean;
  /** The cells that have passed in this round, and those that pass now. */
  filled: Cells;
  marked: Cells;
}

/**
 * A narrow datapath never holds the whole state after a layer. These grids show the pieces that
 * have passed each point, as axis_teach_collector.sv gathers them.
 */
export function gatheredStates(
  sheet: Sheet,
  origin: { left: number; top: number; pitch: number },
  title: Content,
  layout: GridLayout,
  states: Gathered[],
): Box {
  const [, box] = sheet.group(title, 'data', () =>
    states.forEach(({ caption, signal, role = 'data', given, filled, marked }, index) => {
      const place = { left: origin.left + 10 + index * origin.pitch, y: origin.top + 66 };
      const grid = stateGrid(sheet, place, role, signal, layout, { filled, marked });
      grid.part.given = given;
      sheet.note({ x: grid.x, y: grid.box.bottom + 10 }, caption, { size: 'small', tone: role });
    }),
  );
  return box;
}
