// Numbers as people and spreadsheets write them.
import { type DecimalMark, plainDigits, splitNumber, type Written } from '../../../../lib/numbers';
import { bareFigure } from './markup';

/** Input that makes no sense. The message is for the user. */
export class Refusal extends Error {}

export function refuse(message: string): never {
  throw new Refusal(message);
}

export function splitQuantity(cell: string): Written | undefined {
  const number = cell.length <= 60 && splitNumber(bareFigure(cell));
  return typeof number === 'object' ? number : undefined;
}

/** The marks that these cells prove to be decimal: 13,56 does, but 1,356 does not. */
export function provenMarks(cells: string[]): DecimalMark[] {
  const marks = new Set<DecimalMark>();
  for (const cell of cells) {
    const digits = /[.,]/.test(cell) && splitQuantity(cell)?.digits;
    if (!digits) continue;
    const [point, comma] = [plainDigits(digits, '.'), plainDigits(digits, ',')];
    if (!point !== !comma) marks.add(point ? '.' : ',');
  }
  return [...marks];
}

/** Three decimals would read back as a group of thousands. */
export const unambiguous = (value: number): string => String(value).replace(/\.\d{3}$/, '$&0');
