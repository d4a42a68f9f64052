/**
 * Areas in gate equivalents, from Beaulieu et al. 2014, sections 4 to 6. That paper gives none for
 * INV, BUF, NOR and OR: those are our assumption.
 */
export const cellAreas = {
  INV: 0.75,
  BUF: 1,
  NAND: 1,
  NOR: 1,
  AND: 1.25,
  OR: 1.25,
  XOR: 2,
  XNOR: 2,
  MUX: 2.25,
  FULL_ADDER: 5.75,
  DFF: 4.25,
  ENABLE_DFF: 6,
  SCAN_DFF: 6.25,
};

export type Cell = keyof typeof cellAreas;

export const isFlipFlop = (cell: string): boolean => cell.endsWith('DFF');
