// Numbers as people and spreadsheets write them.
import { type DecimalMark, plainDigits } from '../../../../lib/digits';
import { bareFigure } from './markup';

/** Input that makes no sense. The message is for the user. */
export class Refusal extends Error {}

export function refuse(message: string): never {
  throw new Refusal(message);
}

const longest = 60;
const quantity = /^\+?([\d.,](?:[\d.,'’ ]*[\d.,])?)(?:e([+-]?\d{1,3}))? ?(\p{L}.*)?$/iu;

export interface Quantity {
  digits: string;
  exponent: number;
  unit: string;
}

export function splitQuantity(cell: string): Quantity | undefined {
  // A raised digit is a power or a footnote. Normalised, it would pass for one more digit.
  if (cell.length > longest || /[\d.,] ?[⁰¹²³⁴-⁹]/.test(cell)) return undefined;
  const [, digits, exponent = '0', unit = ''] =
    quantity.exec(bareFigure(cell).normalize('NFKC')) ?? [];
  return digits ? { digits, exponent: Number(exponent), unit } : undefined;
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
