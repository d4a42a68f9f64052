/**
 * A grid as one SVG path for each shade, a unit square to a cell. Neighbours of a shade in a row
 * are joined. A cell of shade 0 is left empty.
 */
export function cellPaths(
  columns: number,
  rows: number,
  shadeAt: (column: number, row: number) => number,
): Map<number, string> {
  const paths = new Map<number, string>();
  for (let row = 0; row < rows; row++) {
    for (let start = 0, end = 1; start < columns; start = end++) {
      const shade = shadeAt(start, row);
      while (end < columns && shadeAt(end, row) === shade) end++;
      if (shade) paths.set(shade, `${paths.get(shade) ?? ''}M${start},${row}H${end}v1H${start}Z`);
    }
  }
  return paths;
}

export const shadeCount = 10;

/** From 0 to `shadeCount`. Anything above nothing gets a shade. */
export const shadeOf = (share: number): number =>
  share && Math.max(1, Math.min(shadeCount, Math.round(share * shadeCount)));

/** A colour at one half, paler below that and nearer to the ink above. */
export function fillOf(shade: number, colour: string): string {
  const share = shade / shadeCount;
  return share <= 0.5
    ? `color-mix(in oklab, ${colour} ${5 + 190 * share}%, var(--sunken))`
    : `color-mix(in oklab, ${colour} ${200 * (1 - share)}%, var(--ink))`;
}
