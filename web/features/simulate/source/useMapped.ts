// A design's files and its source map, which is fetched when the source is first shown.
import { useEffect, useMemo } from 'react';
import type { Design } from '../../../designs/design';
import { bundledSources } from '../../../designs/hdl';
import type { SourceFile } from '../../../designs/sources';
import type { Scope, SourceMap } from '../../../engine/sourceMap';
import { located, mapsPath, type StoredMaps, unpacked } from '../../../engine/storedMaps';
import { fetchText } from '../../../lib/site/loading';
import { useLoaded } from '../../../ui/useLoaded';

export interface Mapped {
  sources: SourceFile[];
  map: SourceMap;
}

/** Says only which files there are, the top's first. */
function bareMap(sources: SourceFile[]): SourceMap {
  const nowhere = { line: 0, column: 0 };
  return sources.toReversed().map(({ name, path }, index): Scope => ({
    ...{ name: index ? name : '', module: { name, file: path }, span: [nowhere, nowhere] },
    ...{ leftOut: [], constants: {}, declarations: {}, uses: [], inner: [] },
  }));
}

/** Nothing while the map loads. Without a map, there is still the text. */
export function useMapped(design: Design): { mapped?: Mapped; error?: string; retry: () => void } {
  // Only the cores that are built with the site have a stored map.
  const path = design.core ? '' : mapsPath(design);
  const { value, error, retry } = useLoaded(
    path,
    async () => path && (JSON.parse(await fetchText(path)) as StoredMaps),
  );
  useEffect(() => {
    import.meta.hot?.on('roundscope:core-rebuilt', retry);
    return () => import.meta.hot?.off('roundscope:core-rebuilt', retry);
  }, [retry]);

  const mapped = useMemo(() => {
    if (value === undefined && !error) return undefined;
    const sources = bundledSources(design);
    const map = value ? located(unpacked(value, design.id), sources) : [];
    return { sources, map: map.length ? map : bareMap(sources) };
  }, [design, value, error]);
  return { mapped, error, retry };
}
