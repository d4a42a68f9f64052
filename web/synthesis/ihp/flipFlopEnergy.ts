// A flip-flop's energy, in fJ.
import { flipFlop } from './cellTable';
import { cellEnergy, edgeFj, energyTable } from './energyTable';

/** One cycle of the clock, with the load of its pin. A change of the output costs more. */
export const clockCycleFj = (holds: number, takes: number): number =>
  (energyTable.clockFj[holds]?.[takes] ?? NaN) +
  2 * edgeFj(cellEnergy(flipFlop).inputsFf.CLK ?? NaN);

/** The mean of keeping a 0 and keeping a 1. */
export const keepingFj = (): number => (clockCycleFj(0, 0) + clockCycleFj(1, 1)) / 2;

/** The mean of the two changes. */
export const changingFj = (): number => (clockCycleFj(0, 1) + clockCycleFj(1, 0)) / 2;
