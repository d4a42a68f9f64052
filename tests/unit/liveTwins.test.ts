import { describe, expect, test } from 'vitest';
import { plotOf } from '../../web/features/compare/chart/plot';
import { revealing } from '../../web/features/compare/chart/revealing';
import { warningKinds } from '../../web/features/compare/entries/entry';
import { liveTwins, whyNoTwin } from '../../web/features/compare/entries/liveTwins';
import { platforms } from '../../web/features/compare/entries/platforms';
import { beyondOpening, linkTo, presetOf } from '../../web/features/compare/link';
import { ownPoints } from '../../web/features/compare/own/point';
import { formatAddress } from '../../web/ui/address/address';
import { data, entriesOn, platform } from '../support/compare';
import { chartOf, viewOf } from '../support/compareViews';

const twinsOn = (id, changes = {}) =>
  liveTwins(data, platform(id), { unit: platform(id).units[0], clock: 'own', ...changes });
const twinOf = (technology, id, changes = {}) =>
  twinsOn(technology, changes).find(({ twin }) => twin === id);
const separate = 'simon64_128-iter-separate';

describe('live twins', () => {
  test.each(platforms)('on $id, a point has a twin at its area, or a reason', ({ id }) => {
    const [twins, origins] = [twinsOn(id), entriesOn(id)];
    const points = data.points.filter((point) => point.technology === id && !whyNoTwin(point));
    expect(twins.map(({ twin }) => twin)).toEqual(points.map((point) => point.id));
    for (const { twin, values, design } of twins) {
      const origin = origins.find((entry) => entry.id === twin);
      const hertz = origin.values.clock?.value ?? platform(id).sharedHertz;
      const { perBlock } = data.counts[design.id].encrypt;
      expect(values.area.value).toBe(origin.values.area.value);
      expect(values.throughput.origin).toBe('derived');
      expect(values.throughput.value).toBeCloseTo((design.cipher.blockBits * hertz) / perBlock, 2);
    }
  });

  test('only points without a clock, a core or a cipher lack one', () => {
    const lacking = data.points.filter(whyNoTwin);
    const sound = lacking.filter((point) => !point.id.endsWith('-quoted'));
    expect(Object.fromEntries(sound.map((point) => [point.id, whyNoTwin(point)]))).toEqual({
      'simon64_128-round': 'it does not encrypt',
      'simon64_128-otfk': 'its paper gives no clock',
      'simon64_128-prek': 'its paper gives no clock',
      'simon64_128-unroll2': 'its paper gives no clock',
    });
    expect(twinsOn('artix-7', { clock: 10e6 })).toEqual([]);
  });

  test('a slip in the cycles stays with the paper, and a doubt about the clock goes along', () => {
    const twin = twinOf('spartan-6', separate);
    expect(twin.values.throughput.value / 1e6).toBeCloseTo((269.76 * 44) / 45, 3);
    expect(warningKinds(twin, ['throughput'])).toBe('');
    expect(twin.warnings.at(-1).text).toContain('45 cycles for a block, and the paper counts 44');
    expect(warningKinds(twinOf('spartan-6', 'simon64_128-outer'), ['throughput'])).toBe('doubtful');
  });

  test('a common clock takes the place of the paper’s, unless it is too fast', () => {
    const twin = twinOf('spartan-6', separate, { clock: 45e6 });
    expect(twin.values.throughput.value).toBe(64e6);
    expect(twin.overclocked).toBeUndefined();
    expect(twinOf('spartan-6', separate, { clock: 1e9 }).overclocked).toBe(true);
  });

  test('the opening plot ties each twin to a point with its full name, under a short legend', async () => {
    const view = viewOf('');
    const entries = await chartOf(view, { withTwins: true });
    const plot = plotOf(entries, [], { ...view, unit: 'slices' });
    const datum = (id) => plot.data.find((each) => each.id === id);
    expect(datum(`${separate}-live`)).toMatchObject({ twin: separate, labels: [] });
    expect(datum(separate).labels.at(-1)).toBe('Iterative, separate key expansion');
    expect(plot.legend.length).toBeLessThanOrEqual(5);
  });
});

test.each([
  ['', { slices: 90, throughput: 5 }, [], {}],
  ['', { luts: 90, throughput: 5 }, ['in LUTs'], { unit: 'luts' }],
  [
    '?cipher=speck',
    { slices: 90, throughput: 5 },
    ['without the filter on cipher'],
    { filters: { cipher: [] } },
  ],
  ['', { slices: 90, power: 5 }, ['as power against area'], { x: 'area', y: 'power' }],
  ['', { slices: 90 }, ['beside the chart, as it has only one figure'], {}],
])('from %j, one click reveals an own result with %j', (link, metrics, steps, changes) => {
  const [point] = ownPoints([
    { name: 'Mine', technology: 'spartan-6', cipher: 'SIMON 64/128', note: '', metrics },
  ]);
  expect(
    revealing(point, platform('spartan-6'), { ...viewOf(link), unit: 'slices' }),
  ).toMatchObject({
    steps,
    changes: { ...changes, point: point.id },
  });
});

describe('the opening view', () => {
  const linkOf = (view) => formatAddress(linkTo(view));

  test('has the bare address', () => {
    expect(presetOf(viewOf('')).id).toBe('live');
    expect(linkOf(viewOf(''))).toBe('#/compare');
  });

  test.each(['?preset=wetzels', '?technology=spartan-6', '?y=efficiency', '/race', '/choose'])(
    'lends no filter to %s',
    (link) => {
      const view = viewOf(link);
      expect(Object.values(view.filters).flat()).toEqual([]);
      expect(viewOf(linkOf(view).replace('#/compare', ''))).toEqual(view);
    },
  );

  test('leaves its filters behind, but not those that the user chose', () => {
    expect(beyondOpening(viewOf('')).filters.paper).toEqual([]);
    expect(beyondOpening(viewOf('?paper=wetzels-2016')).filters.paper).toEqual(['wetzels-2016']);
  });
});
