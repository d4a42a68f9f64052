// A flow's figures in a line, for the catalogue's cores and for a user's.
import { count } from '../../../lib/text';
import type { Figures } from '../../../synthesis/schemas';
import { number } from './format';

export const megahertz = (mhz: number): string => `${number(mhz, mhz < 100 ? 1 : 0)} MHz`;

export function xilinxSummary({
  luts,
  shiftRegisterLuts,
  ramLuts,
  flipFlops,
  blockRams,
}: Figures<'lut6'>): string {
  const among = [
    shiftRegisterLuts && `${number(shiftRegisterLuts)} as shift registers`,
    ramLuts && `${number(ramLuts)} as RAM`,
  ].filter(Boolean);
  const parts = [
    count(luts, 'LUT') + (among.length ? ` (${among.join(', ')})` : ''),
    count(flipFlops, 'flip-flop'),
  ];
  return [...parts, ...(blockRams ? [`${18 * blockRams} kbit of block RAM`] : [])].join(', ');
}

export const gatesSummary = ({
  ge,
  flipFlopGe,
  logicGe,
}: Omit<Figures<'gates'>, 'equivalence'>): string =>
  `${number(ge, 2)} GE: ${number(flipFlopGe, 2)} in flip-flops, ${number(logicGe, 2)} in logic`;
