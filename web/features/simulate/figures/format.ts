import type { Point } from '../../../results/published/point';
import { technologies } from '../../../results/published/technologies';

export const number = (value: number, maximumFractionDigits = 0): string =>
  value.toLocaleString('en', { maximumFractionDigits });

export const signedPercent = (fraction: number): string =>
  `${(100 * fraction).toLocaleString('en', { signDisplay: 'exceptZero', minimumFractionDigits: 1, maximumFractionDigits: 1 })} %`;

/** A device that has no chart is still named after its id. */
export const technologyName = ({ technology }: Point): string =>
  technologies.find(({ id }) => id === technology)?.name ??
  technology.replace(/^./, (first) => first.toUpperCase());
