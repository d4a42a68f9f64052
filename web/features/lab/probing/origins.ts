// The line of the source that makes a signal.
import type { SourceFile } from '../../../designs/sources';
import { placesOf, type SourceMap } from '../../../engine/sourceMap';

export interface Origin {
  file: string;
  line: number;
  text: string;
}

export type Locate = (signal: string) => Origin | undefined;

const mostCharacters = 200;

/** Of several assignments it gives the last, since a reset usually comes first. */
export const locatorFor =
  (map: SourceMap, sources: SourceFile[]): Locate =>
  (signal) => {
    const { declared, driven } = placesOf(map, signal);
    const place = driven.at(-1) ?? declared;
    if (!place) return undefined;
    const { file, line } = place;
    const text = sources.find(({ path }) => path === file)?.text.split('\n')[line - 1] ?? '';
    return { file, line, text: text.trim().slice(0, mostCharacters) };
  };
