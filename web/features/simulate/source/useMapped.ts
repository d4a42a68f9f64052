// A design's files and its source map, which is fetched when the source is first shown.
import { useEffect, useMemo } from 'react';
import { type Design, designKey } from '../../../designs/design';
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

async function loadMap(design: Design, sources: SourceFile[]): Promise<SourceMap> {
  if (design.core) return JSON.parse((await design.built?.sourceMap?.text()) ?? '[]') as SourceMap;
  const stored = JSON.parse(await fetchText(mapsPath(design))) as StoredMaps;
  return located(unpacked(stored, design.id), sources);
}

/** Nothing while the map loads. Without a map, there is still the text. */
export function useMapped(design: Design): { mapped?: Mapped; error?: string; retry: () => void } {
  const sources = useMemo(() => bundledSources(design), [design]);
  const { value, error, retry } = useLoaded(designKey(design), () => loadMap(design, sources));
  useEffect(() => {
    import.meta.hot?.on('roundscope:core-rebuilt', retry);
    return () => import.meta.hot?.off('roundscope:core-rebuilt', retry);
  }, [retry]);

  const mapped = useMemo(() => {
    if (value === undefined && !error) return undefined;
    return { sources, map: value?.length ? value : bareMap(sources) };
  }, [sources, value, error]);
  return { mapped, error, retry };
}
