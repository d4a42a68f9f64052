import { useLayoutEffect } from 'react';
import { useCompare } from '../store';
import { useOwnPoints } from './store';

/** A link to the chart of a part number opens that of its family, where its results are. */
export function useTechnologyAlias(): void {
  const linked = useCompare(({ view }) => view.technology);
  const points = useOwnPoints();
  useLayoutEffect(() => {
    if (points.some((point) => point.technology === linked)) return;
    const technology = points.find((point) => point.technologyAlias === linked)?.technology;
    if (technology) useCompare.setState(({ view }) => ({ view: { ...view, technology } }));
  }, [linked, points]);
}
