import { cross } from 'd3-array';
import { describe, expect, test } from 'vitest';
import {
  cataloguePoints,
  loadContestData,
  standingOf,
} from '../../web/features/assignments/contest';
import { contestChartSvg, contestPlot } from '../../web/features/assignments/pictures/contestChart';
import { layOutWaves, monoWidth } from '../../web/features/assignments/pictures/waveLayout';
import { wavesSvg, wavesText } from '../../web/features/assignments/pictures/waves';
import { element } from '../../web/lib/markup';
import { distanceTo, overlap } from '../../web/ui/charts/labels';
import { layOutScatter } from '../../web/ui/charts/scatter';
import { failingWaves, figuresOf } from '../support/gradedClass';
import { readPublic } from '../support/published';

test('text stays text in markup, as content and as an attribute', () => {
  expect(element('p', { title: '"><b>', hidden: false }, '<i>&\0', [1, false]).markup).toBe(
    '<p title="&#34;&#62;&#60;b&#62;">&#60;i&#62;&#38;1</p>',
  );
});

describe('a timing diagram', () => {
  const inverted = (svg) =>
    [...svg.matchAll(/fill="var\(--surface\)">(\w+)</g)].map(([, text]) => text);
  const bus = (values, due) => ({
    columns: values.map((_, column) => String(column)),
    lanes: [{ name: 'out', width: 16, role: 'data', values, due }],
  });

  test.each([330, 760])('picks out just the wrong digits, at a width of %i', (width) => {
    expect(inverted(wavesSvg(failingWaves, width))).toEqual(['1', 'f', 'b']);
  });

  test('holds a value that never changes against each that is due', () => {
    expect(inverted(wavesSvg(bus(['1234', '1234', '1234'], ['1235', '1234', '0034'])))).toEqual([
      '4',
      '12',
    ]);
  });

  test('finds no fault in letter case, or where any value will do', () => {
    expect(inverted(wavesSvg(bus(['ABCD', '1234'], ['abcd', null])))).toEqual([]);
  });

  test.each([200, 330, 500, 760, 2000])('has every digit, inside its cell, at %i', (width) => {
    const { edges, traces } = layOutWaves(failingWaves, width);
    const captions = traces.flatMap((trace) => trace.captions);
    expect(captions.filter(({ text }) => text.length === 32)).toHaveLength(3);
    for (const { from, to, text, lines } of captions) {
      expect(lines.join('')).toBe(text);
      expect(monoWidth(lines[0])).toBeLessThan(edges[to] - edges[from] - 8);
    }
    if (width >= 500) expect(edges.at(-1)).toBeLessThanOrEqual(width);
  });

  test('says in words what it shows, and nothing of the cycles left out', () => {
    const text = wavesText(failingWaves);
    expect(text).toMatch(/^block_out is first wrong in cycle 33: it is \w+b, and should be \w+a\./);
    expect(text).toContain('start: 1 in cycle 0, 0 in cycles 1 to 2, 0 in cycles 32 to 34.');
    expect(wavesSvg(failingWaves)).toContain(`<desc>${text}</desc>`);
  });

  test('keeps names and labels as text', () => {
    const lanes = [{ name: '<b>', width: 8, role: 'data', values: ['<b>😀'], due: ['<b>'] }];
    const svg = wavesSvg({ columns: ['<b>'], lanes, firstWrong: 0 });
    expect(svg).not.toContain('<b>');
    expect(inverted(svg.replace('&#60;b&#62;😀</text>', 'whole</text>'))).toEqual(['whole']);
  });
});

describe('the contest’s chart', async () => {
  const catalogue = cataloguePoints(await loadContestData(readPublic), 'simon32_64');
  const entrantsOf = (count) =>
    figuresOf(count).map((figures, index) => ({
      ...standingOf({ blockBits: 32 }, figures),
      label: `#${index + 1}`,
    }));

  test.each(cross([1, 30, 300], [330, 760]))(
    'with %i students at a width of %i has no label that touches another, or a mark',
    (count, width) => {
      const [highlighted, ...entrants] = entrantsOf(count);
      const plot = contestPlot({ catalogue, entrants, highlighted });
      const { marks, labels } = layOutScatter(plot, { width, height: 400 });
      expect(marks).toHaveLength(count + catalogue.length);
      expect(labels.size).toBeGreaterThan(3);
      const boxes = [...labels.values()];
      expect(cross(boxes, boxes).filter(([a, b]) => a !== b && overlap(a, b, 2))).toEqual([]);
      expect(cross(boxes, marks).filter(([box, mark]) => distanceTo(box, mark) < 6)).toEqual([]);
    },
  );

  test('says where its figures come from, and gives the score in words', () => {
    const highlighted = standingOf({ blockBits: 32 }, { cycles: 32, areaUm2: 8000, clock: 1000 });
    const svg = contestChartSvg({ catalogue, highlighted });
    expect(svg).toContain(
      'Your core scores 125,000 Mbit/s per mm², with 8,000 µm² and 1,000 Mbit/s',
    );
    expect(svg).toMatch(/µm² \(synthesised\).*Mbit\/s \(derived\)/);
  });

  test('can be drawn of one point, and of none', () => {
    expect(contestChartSvg({ catalogue: [], entrants: entrantsOf(1) })).not.toMatch(/NaN|Infinity/);
    expect(contestChartSvg({ catalogue: [] })).toContain('No core has a score.');
  });
});
