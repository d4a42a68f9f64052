/** What a signal carries. Each has one colour, set on an element by `data-role`. */
export type Role = 'data' | 'key' | 'control';

export const seriesCount = 6;

/** The colour of a series in a chart. */
export const seriesColour = (index: number): string => `var(--series-${index % seriesCount})`;

/**
 * The colour of a block in a pipeline, which may hold dozens. Hues turn by the golden angle, so none
 * comes again. Neighbours differ in lightness too, for colour-blind readers.
 */
export function blockColour(block: number, theme: 'light' | 'dark'): string {
  const lightness = (theme === 'light' ? 54 : 86) - 6 * (block % 3);
  return `oklch(${lightness}% 0.13 ${((255 + 137.508 * block) % 360).toFixed(1)})`;
}
