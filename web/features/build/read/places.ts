// Yosys knows each file by a name in which nothing has a meaning for its commands.
import type { SourcePlace } from '../problem';

const hex = (character: string): string => character.charCodeAt(0).toString(16).padStart(4, '0');

/** A plain path stays as it is. Yosys has folders of its own, `share` and `tmp`. */
export const diskName = (path: string): string =>
  path.replace(
    /[^\w./-]|^[-/]|(?<=^|[./])\.|(?<=\/)\/|^(?=share\/|tmp\/)./g,
    (unsafe) => `%${hex(unsafe)}`,
  );

/** Also for text that has such names in it. */
export const fromDiskName = (name: string): string =>
  name
    .replace(/^\.?\//, '')
    .replace(/%([\da-f]{4})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** The first place in a `src` attribute, such as `core.sv:12.3-12.32|core.sv:9.1-14.4`. */
export function placeOfSource(src = ''): SourcePlace | undefined {
  const [, file, ...numbers] =
    /(?:^|\|)([^|:]+):([1-9]\d*)(?:[.:](\d+)(?:-(\d+)\.(\d+))?)?/.exec(src) ?? [];
  const [line = 1, column, lastLine, lastColumn] = numbers.map((number) => Number(number ?? 0));
  if (!file) return undefined;
  return {
    ...{ file: fromDiskName(file), line },
    ...(column && { column }),
    ...(lastLine && lastColumn && { end: { line: lastLine, column: lastColumn } }),
  };
}
