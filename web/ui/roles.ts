/** What a signal carries. Each has one colour, set on an element by `data-role`. */
export type Role = 'data' | 'key' | 'control';

export const seriesCount = 6;

/** The colour of a block in a pipeline, or of a series in a chart. */
export const seriesColour = (index: number): string => `var(--series-${index % seriesCount})`;
