import { scaleLog } from 'd3-scale';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plotOf } from '../../web/features/compare/chart/plot';
import { paretoFront } from '../../web/features/compare/entries/pareto';
import { platforms } from '../../web/features/compare/entries/platforms';
import { yourEntries } from '../../web/features/compare/entries/yourEntries';
import { ownPoints } from '../../web/features/compare/own/point';
import { distanceTo, overlap, placeLabels } from '../../web/ui/charts/labels';
import { linearAxis } from '../../web/ui/charts/linearAxis';
import { logAxis } from '../../web/ui/charts/logAxis';
import { layOutScatter, nearest, stepAlong } from '../../web/ui/charts/scatter';
import { ratioLines } from '../../web/ui/charts/scatterLines';
import { noZoom, zoomBy } from '../../web/ui/charts/zoom';
import { entriesOn, platform } from '../support/compare';

function plotFor(entries, unit, selected?) {
  const settings = {
    x: 'area',
    y: 'throughput',
    unit,
    linear: [],
    show: ['pareto', 'families', 'efficiency'],
  };
  return plotOf(entries, paretoFront(entries, 'area', 'throughput', false), settings, selected);
}

const plotOn = (id) => plotFor(entriesOn(id), platform(id).units[0]);

// The one source for the Artix-7 gives no area.
const charts = platforms
  .filter(({ id }) => id !== 'artix-7')
  .map(({ id }) => ({ id, plot: plotOn(id) }));
const laptop = { width: 900, height: 560 };
const phone = { width: 348, height: 480 };

test('no label only repeats the cipher that the colour shows', () => {
  const entries = entriesOn('lut6').filter(({ sizes }) => sizes.includes('64/128'));
  const labels = plotFor(entries, 'luts').data.flatMap((datum) => datum.labels);
  expect(labels).toContain('16 bits/cycle');
  expect(labels.filter((label) => entries.some(({ cipher }) => cipher === label))).toEqual([]);
});

describe('log axis', () => {
  test('equal ratios are equal distances', () => {
    const { position } = logAxis([1, 100], [0, 500], 50);
    expect(position(10)).toBeCloseTo(250);
    expect(position(4) - position(2)).toBeCloseTo(position(100) - position(50));
  });

  test.each([
    [[20, 3000], 600, [20, 50, 100, 200, 500, 1000, 2000]],
    [[20, 3000], 200, [100, 1000]],
    [[290, 452], 300, [300, 350, 400, 450]],
  ])('%j over %i pixels has the ticks %j', (values, length, ticks) => {
    expect(logAxis(values, [0, length], 50).ticks).toEqual(ticks);
  });

  test('any values lie inside, even a single one', () => {
    const values = fc.array(fc.double({ min: 1e-3, max: 1e6, noNaN: true }), { minLength: 1 });
    const inside = (all: number[]) => {
      const { position } = logAxis(all, [0, 400], 50);
      return all.every((value) => position(value) > 0 && position(value) < 400);
    };
    fc.assert(fc.property(values, inside), { seed: 7 });
  });
});

test('a linear axis starts at zero, until it is zoomed', () => {
  expect(linearAxis([40, 100], [0, 535], 100).ticks).toEqual([0, 20, 40, 60, 80, 100]);
  expect(linearAxis([40, 100], [0, 535], 100, [0.5, 1]).ticks).toEqual([60, 70, 80, 90, 100]);
});

describe.each(charts)('$id', ({ plot }) => {
  test.each([laptop, phone])(
    'at $width pixels has ticks, and labels that touch nothing',
    (size) => {
      const { frame, x, y, marks, labels } = layOutScatter(plot, size);
      expect(Math.min(x.ticks.length, y.ticks.length, labels.size)).toBeGreaterThanOrEqual(2);
      expect(marks).toHaveLength(plot.data.length);
      const boxes = [...labels.values()];
      for (const box of boxes) {
        expect(boxes.filter((other) => overlap(box, other))).toEqual([box]);
        expect(marks.filter((mark) => distanceTo(box, mark) < mark.radius)).toEqual([]);
        expect(box.left >= frame.left && box.right <= frame.right).toBe(true);
      }
    },
  );
});

test.each(['x', 'y'] as const)('steps along %s reach every point', (axis) => {
  const { data } = plotOn('asic-fast');
  let id: string | undefined;
  const visited = data.map(() => (id = stepAlong(data, id, axis, 1)?.id));
  expect(new Set(visited).size).toBe(data.length);
  expect(stepAlong(data, id, axis, 1)?.id).toBe(id);
});

test('a label is as long as its room allows', () => {
  const anchor = { x: 10, y: 10, radius: 6, labels: ['A7', 'A7: fixed key'] };
  const within = (right: number) =>
    placeLabels([anchor], { left: 0, top: 0, right, bottom: 20 }).get(anchor)?.text;
  expect([200, 50, 20].map(within)).toEqual(['A7: fixed key', 'A7', undefined]);
});

test('our points are labelled in words, with their cipher where ciphers differ', () => {
  const labels = Object.fromEntries(plotOn('gates').data.map(({ id, labels }) => [id, labels]));
  expect(labels).toMatchObject({
    'simon32_64-serial1': ['SIMON 32/64', 'SIMON 32/64, 1 bit/cycle'],
    'simon64_128-iter-ram': ['SIMON 64/128', 'SIMON 64/128, RAM routing'],
    'speck32_64-nkap': ['SPECK 32/64', 'SPECK 32/64, stored-key pipeline'],
  });
});

test('the pointer finds the nearest mark, but none from afar', () => {
  const { marks } = layOutScatter(plotOn('spartan-6'), laptop);
  for (const mark of marks) expect(nearest(marks, mark.x + 1, mark.y)).toBe(mark);
  expect(nearest(marks, -100, -100)).toBeUndefined();
});

test('a line joins each family, and a tie each of our points to the published one', () => {
  const plot = plotOn('asic-small');
  const ours = plot.data.filter(({ style }) => !style.hollow);
  expect(layOutScatter(plot, laptop).series).toHaveLength(2 * 20);
  expect(ours.map(({ twin }) => `${twin}-ours`)).toEqual(ours.map(({ id }) => id));
});

test('lines of equal ratio have that ratio', () => {
  const [x, y] = [logAxis([10, 1000], [0, 500], 50), logAxis([1e3, 1e6], [500, 0], 50)];
  const { anchors } = ratioLines(
    x,
    y,
    [
      { x: 10, y: 1e5 },
      { x: 1000, y: 1e4 },
    ],
    String,
  );
  expect(anchors.length).toBeGreaterThan(2);
  const valueAt = (axis, place) => scaleLog([1, 10], [1, 10].map(axis.position)).invert(place);
  for (const anchor of anchors) {
    expect(valueAt(y, anchor.y) / valueAt(x, anchor.x)).toBeCloseTo(Number(anchor.labels[0]));
  }
});

test('zooming keeps its centre in place, and stays inside the chart', () => {
  const zoom = zoomBy(noZoom, 4, [0.2, 1]);
  expect(zoom).toEqual({ scale: 4, left: 0.15, top: 0.75 });
  expect(zoomBy(zoom, 0.1)).toEqual(noZoom);
  const plot = plotOn('asic-fast');
  const { marks } = layOutScatter(plot, laptop, zoom);
  expect(marks.length).toBeGreaterThan(0);
  expect(marks.length).toBeLessThan(plot.data.length / 2);
});

test('a crowd of the user’s points is dots, apart from the front and the selected one', () => {
  const results = Array.from({ length: 5000 }, (_, index) => ({
    ...{ name: `r${index}`, technology: 'ecp5', cipher: '', note: '' },
    metrics: { luts: 100 + index, throughput: 9000 - index },
  }));
  const entries = yourEntries(ownPoints(results), platform('ecp5'), { unit: 'luts', clock: 'own' });
  const { data, crowd } = plotFor(entries, 'luts', 'own:r77');
  expect(data.map(({ id }) => id)).toEqual(['own:r0', 'own:r77']);
  expect(crowd).toHaveLength(4998);
});
