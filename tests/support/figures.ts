import { plotOf } from '../../web/features/compare/chart/plot';
import { paretoFront } from '../../web/features/compare/entries/pareto';
import { yourEntries } from '../../web/features/compare/entries/yourEntries';
import { figureOf } from '../../web/features/compare/figure/figure';
import { seriesOf } from '../../web/features/compare/figure/series';
import { defaults } from '../../web/features/compare/figure/settings';
import { ownPoints } from '../../web/features/compare/own/point';
import { data, entriesOn, platform } from './compare';

/** A technology's chart, with a user's results of these names. */
export function figureOn(technology, names = [], settings = {}) {
  const [unit] = platform(technology).units;
  const results = names.map((name, index) => ({
    ...{ name, technology, cipher: '', note: '' },
    metrics: { [unit]: 40 * 1.35 ** (index % 20), throughput: 3000.123 / 1.6 ** (index % 7) },
  }));
  const own = yourEntries(ownPoints(results), platform(technology), { unit, clock: 'own' });
  const entries = [...entriesOn(technology), ...own];
  const axes = { x: 'area', y: 'throughput', unit };
  const show = ['pareto', 'families', 'efficiency'];
  const front = paretoFront(entries, axes.x, axes.y, false);
  const plot = plotOf(entries, front, { ...axes, linear: [], show });
  const ids = new Set([...plot.data, ...plot.crowd].map(({ id }) => id));
  const drawn = entries.filter(({ id }) => ids.has(id));
  const heading = 'Throughput against area, but 2 of yours as entered.';
  const chosen = { ...defaults, ...settings };
  const series = seriesOf(drawn, chosen);
  return figureOf({ ...axes, plot, drawn, series, heading, data }, chosen);
}
