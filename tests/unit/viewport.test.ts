import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tileBuckets } from '../../web/engine/runs/parts';
import {
  confined,
  panned,
  sampleAt,
  showing,
  tilesFor,
  xOf,
  zoomed,
} from '../../web/ui/waves/viewport';

const extents = fc.record({
  width: fc.integer({ min: 400, max: 4000 }),
  samples: fc.integer({ min: 20, max: 1e7 }),
});
const views = fc.record({
  start: fc.double({ min: -1e3, max: 2e7, noNaN: true }),
  zoom: fc.double({ min: 0, max: 999, noNaN: true }),
});
const check = (...property) => fc.assert(fc.property(...property), { seed: 5, numRuns: 500 });

test('zooming keeps the sample under the pointer', () => {
  const view = zoomed({ start: 100, zoom: 10 }, 2, 300, { width: 1000, samples: 1000 });
  expect([view.zoom, sampleAt(view, 300)]).toEqual([20, 130]);
});

test('panning never leaves the run', () => {
  check(extents, views, fc.integer(), (extent, view, pixels) => {
    const moved = panned(confined(view, extent), pixels, extent);
    expect(moved.start).toBeGreaterThanOrEqual(0);
    expect(sampleAt(moved, extent.width)).toBeLessThanOrEqual(extent.samples + 1e-6);
  });
});

test('the view follows the cursor', () => {
  check(extents, views, fc.nat(), (extent, view, sample) => {
    const x = xOf(
      showing(confined(view, extent), sample % extent.samples, extent),
      sample % extent.samples,
    );
    expect(x).toBeGreaterThanOrEqual(-1e-6);
    expect(x).toBeLessThan(extent.width);
  });
});

test('a tile covers the view, at a cost that does not grow with the run', () => {
  check(extents, views, (extent, wanted) => {
    const view = confined(wanted, extent);
    const { step, first, end } = tilesFor(view, extent);
    expect(first * step * tileBuckets).toBeLessThanOrEqual(view.start);
    expect(end * step * tileBuckets + 1e-6).toBeGreaterThanOrEqual(sampleAt(view, extent.width));
    expect(end - first).toBeLessThanOrEqual(9);
  });
});
