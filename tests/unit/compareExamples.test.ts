// What each example's title and story say, worked out from the data and the cores.
import { extent, greatest, groups, max, min, range, sort } from 'd3-array';
import { expect, test } from 'vitest';
import { designs } from '../../web/designs/catalogue';
import { inKeyChanges, inRace } from '../../web/features/compare/conditions/inForce';
import { findCrossing } from '../../web/features/compare/entries/crossing';
import { warningKinds } from '../../web/features/compare/entries/entry';
import { secondsFor } from '../../web/features/compare/entries/pace';
import { paretoFront } from '../../web/features/compare/entries/pareto';
import { presets } from '../../web/features/compare/entries/presets';
import { pricesOf, randomBitsPerBlock } from '../../web/features/compare/entries/prices';
import { presetOf, presetView } from '../../web/features/compare/link';
import { pinnedPace } from '../../web/features/compare/pinned';
import { lengthOf, standings } from '../../web/features/compare/race/lane';
import { data, entriesOn, entryOn } from '../support/compare';
import {
  chartOf,
  choiceOf,
  finishesOf,
  laneFor,
  ranChoiceOf,
  viewOf,
} from '../support/compareViews';

const of = (quantity) => (entry) => entry.values[quantity].value;
const [area, rate, efficiency] = ['area', 'throughput', 'efficiency'].map(of);
const named = (entries, end) => entries.find(({ id }) => id.endsWith(end));
const inFamily = (entries, name) => entries.filter(({ family }) => family === name);
const spread = (values) => extent(values).reduce((least, most) => most / least);

/** The on-the-fly core against the precomputed one. */
async function duel(view) {
  const inForce = inKeyChanges(view);
  const [fly, stored] = await Promise.all(
    ['otfk', 'prek'].map(async (end) => {
      const design = named(view.pins, end);
      const { pace } = pinnedPace(design, inForce, view.typedClocks, data.synthesis);
      const cycles = await finishesOf(design, { ...inForce, eachBlock: true });
      return { ...pace, seconds: cycles.map((each) => secondsFor(pace, each, 1)) };
    }),
  );
  return { gain: stored.hertz / fly.hertz, crossing: findCrossing(fly.seconds, stored.seconds) };
}

/** For each way to place them: the other racers, with their lengths as shares of the pipeline's. */
async function race(view) {
  const inForce = inRace(view);
  const lanes = await Promise.all(view.pins.map((pin) => laneFor(pin, inForce.workload)));
  const pipeline = lanes.find(({ design }) => design.cycles.atMost === 1);
  const length = (lane, align) =>
    lengthOf(lane, align, pinnedPace(lane.design, inForce, {}, data.synthesis).pace);
  const rivals = ['cycle', 'time'].map((align) =>
    lanes
      .filter((lane) => lane !== pipeline)
      .map((lane) => ({ ...lane.design, share: length(lane, align) / length(pipeline, align) })),
  );
  return { lanes, pipeline, rivals };
}

/** Each cipher's core, then its program. */
async function diehlPairs(view) {
  const pairs = groups(await chartOf(view), ({ cipher }) => cipher).map(([, pair]) =>
    sort(pair, ({ family }) => family === 'Software'),
  );
  expect(pairs.map(({ length }) => length)).toEqual(Array(6).fill(2));
  return pairs;
}

const claims = {
  async live(view) {
    const chart = await chartOf(view, { withTwins: true });
    const published = chart.filter(({ source }) => source === 'published');
    expect(published.map(({ variant }) => variant)).toEqual(Array(6).fill('SIMON 64/128'));
    expect(chart.flatMap(({ twin }) => twin ?? [])).toEqual(published.map(({ id }) => id));
  },

  async 'live-cbc'(view) {
    const chart = await chartOf(view, { withTwins: true });
    const twins = chart.filter(({ source }) => source === 'live');
    expect(inFamily(twins, 'Full pipeline')).toHaveLength(2);
    for (const twin of twins) {
      if (twin.family === 'Full pipeline')
        expect(rate(twin)).toBeLessThan(rate(named(chart, twin.twin)) / 40);
      else expect(rate(twin) / twin.steady.throughput.value).toBeCloseTo(1, 1);
    }
  },

  async wetzels(view) {
    const chart = await chartOf(view);
    const [iterative, unrolled] = ['iter-cache', 'unroll44'].map((end) => named(chart, end));
    expect(efficiency(unrolled)).toBeLessThan(efficiency(iterative) / 5);
    for (const pipeline of ['outer', 'mixed'].map((end) => named(chart, end))) {
      expect(rate(pipeline)).toBeGreaterThan(20 * rate(unrolled));
      expect(area(pipeline)).toBeLessThan(area(unrolled));
    }
  },

  async 'wetzels-cbc'(view) {
    const chart = await chartOf(view);
    const best = max(inFamily(chart, 'Iterative'), efficiency);
    const pipelines = inFamily(chart, 'Full pipeline');
    expect(pipelines).toHaveLength(2);
    for (const pipeline of pipelines) {
      expect(pipeline.steady.efficiency.value).toBeGreaterThan(2 * best);
      expect(efficiency(pipeline)).toBeLessThan(0.8 * best);
      expect(of('cycles')(pipeline)).toBe(pipeline.design.cipher.rounds);
    }
  },

  async wijesinghe(view) {
    const { gain, crossing } = await duel(view);
    expect(gain).toBeLessThan(0.9);
    expect(crossing).toEqual({ leader: 0 });
  },

  async 'wijesinghe-what-if'(view) {
    const slight = await duel(view);
    const typedClocks = { ...view.typedClocks, 'simon64_128-prek': 260e6 };
    const large = await duel({ ...view, typedClocks });
    expect(slight.gain).toBeGreaterThan(1);
    expect(slight.crossing).toEqual({ leader: 0, from: 10 });
    expect(large.crossing.from).toBeLessThan(slight.crossing.from);
  },

  async 'wijesinghe-clocks'(view) {
    const given = (await chartOf(view)).filter(({ values }) => values.throughput);
    expect(given).toHaveLength(2);
    for (const entry of given) {
      const cycles = data.counts[entry.id].encrypt.perBlock;
      expect(entry.values).toMatchObject({ area: undefined, clock: { origin: 'derived' } });
      expect(of(view.x)(entry)).toBeCloseTo((rate(entry) * cycles) / 64);
    }
  },

  async beaulieu(view) {
    const chart = await chartOf(view);
    const lines = groups(chart, ({ source, sweep }) => `${source} ${sweep}`);
    expect(lines).toHaveLength(12);
    for (const [, members] of lines) {
      const [first, second, ...rest] = sort(members, rate);
      expect(first.design.parameter).toBe('1 bit per cycle');
      expect(rate(second) / rate(first)).toBeGreaterThan(1.9);
      expect(area(second) / area(first)).toBeLessThan(1.15);
      expect(rest.at(-1).family).toBe('Unrolled');
      // The paper's smallest flip-flop is 4.25 GE.
      const { blockBits, keyBits } = first.design.cipher;
      expect((4.25 * (blockBits + keyBits)) / area(first)).toBeGreaterThan(0.6);
    }
    const twins = chart.flatMap(({ twin }) => twin ?? []);
    expect(chart.filter(({ id, twin }) => !twin && !twins.includes(id))).toEqual([]);
  },

  async 'beaulieu-fast'(view) {
    for (const [, sized] of groups(await chartOf(view), ({ variant }) => variant)) {
      expect(spread(sized.map(area))).toBeGreaterThan(14);
      expect(spread(sized.map(efficiency))).toBeLessThan(3.2);
    }
  },

  async shrivastava(view) {
    const best = greatest(await chartOf(view), of(view.y));
    expect(best).toMatchObject({ family: 'Unrolled', key: 'fixed', clock: 13.56e6 });
    expect(best.name).toContain('A7');
  },

  async 'shrivastava-fmax'(view) {
    const best = greatest(await chartOf(view), of(view.y));
    expect(best).toMatchObject({ name: expect.stringContaining('A8'), clock: 'own' });
  },

  async diehl(view) {
    for (const pair of await diehlPairs(view)) {
      expect(spread(pair.map(area))).toBeLessThan(1.6);
      expect(rate(pair[0]) / rate(pair[1])).toBeGreaterThan(40);
    }
  },

  async 'diehl-energy'(view) {
    for (const [core, program] of await diehlPairs(view)) {
      expect(spread([core, program].map(of(view.x)))).toBeLessThan(1.35);
      expect(of(view.y)(program) / of(view.y)(core)).toBeGreaterThan(40);
    }
  },

  async 'one-cipher'(view) {
    const ids = (list) => list.map(({ id }) => id);
    const front = (chart) => ids(paretoFront(chart, view.x, view.y, view.special));
    const chart = await chartOf(view);
    const all = designs.filter(({ id, component }) => id.startsWith('simon64_128-') && !component);
    expect(ids(chart)).toEqual(ids(all));
    expect(new Set(chart.map(({ clock }) => clock))).toEqual(new Set(['own']));
    const cbc = await chartOf(viewOf('?preset=one-cipher&mode=cbc&blocks=20'));
    expect(front(cbc)).not.toEqual(front(chart));
  },

  async defences(view) {
    const chart = await chartOf(view);
    const prices = pricesOf(chart, entriesOn('gates')).flatMap(({ twin, defended }) =>
      defended.map((entry) => [
        entry.id.replace('simon64_128-', ''),
        Math.round(area(entry) / area(twin)),
        Math.round(rate(twin) / rate(entry)),
        randomBitsPerBlock(entry.design, of('cycles')(entry)),
      ]),
    );
    expect(prices).toEqual([
      ['threshold', 3, 1, 384],
      ['dom', 3, 2, 192 + 89 * 32],
      ['duplicated', 2, 1, 0],
      ['threshold-serial', 3, 1, 384],
    ]);
    expect(chart).toHaveLength(prices.length + 2);
  },

  async race(view) {
    const { lanes, rivals } = await race(view);
    expect(lanes).toHaveLength(4);
    expect(min(rivals.flat(), ({ share }) => share)).toBeGreaterThan(1.1);
    for (const round of range(45)) {
      const states = lanes.map((lane) => standings(lane, 'round', round).map(({ value }) => value));
      expect(new Set(states.map(String)).size).toBe(1);
    }
  },

  async 'race-cbc'(view) {
    expect(presetOf({ ...view, mode: 'ecb' }).id).toBe('race');
    const { pipeline, rivals } = await race(view);
    const { blocks, design } = pipeline;
    expect(blocks.slice(1).every(({ firstIn }, last) => firstIn >= blocks[last].lastOut)).toBe(
      true,
    );
    for (const others of rivals) {
      const small = ({ id }) => area(entryOn('ihp', id)) < area(entryOn('ihp', design.id)) / 10;
      expect(others.filter((one) => one.share < 0.9 && small(one)).length).toBeGreaterThanOrEqual(
        2,
      );
    }
  },

  async basic(view) {
    const chart = await chartOf(view);
    const expected = designs.filter(({ id }) => id.endsWith('-basic'));
    expect(chart.map(({ design }) => design)).toEqual(expected);
    expect(chart).toHaveLength(11);
    const [gift] = sort(
      chart.filter(({ design }) => design.cipher.keyBits === 128),
      area,
    );
    const aes = named(chart, 'aes128-basic');
    expect(gift.cipher).toBe('GIFT');
    expect([area, rate].map((one) => Math.round(one(aes) / one(gift)))).toEqual([5, 5]);
  },

  async decryption(view) {
    const chart = await chartOf(view);
    const simon = chart.filter(({ design }) => design.cipher.name === 'simon64_128');
    const [backwards, others] = [true, false].map((wanted) =>
      simon.filter(({ id }) => id.endsWith('-encdec') === wanted),
    );
    expect(chart.filter(({ design }) => !design.decrypts)).toEqual([]);
    expect(max(backwards, area)).toBeLessThan(min(others, area) / 4);
  },

  async authenticate() {
    const { ranked, inForce } = await ranChoiceOf('?preset=authenticate&maxarea=4000');
    expect(inForce).toMatchObject({ clock: 100e3, workload: { mode: 'cmac', length: 32 } });
    const [{ entry }] = ranked;
    expect(entry.design.cipher.keyBits).toBe(128);
    expect(entry.values.time.value).toBeLessThanOrEqual(5e-3);
    expect(area(entry)).toBeGreaterThan(entry.system.core + 2 * 64 * 6);
  },

  async ascon() {
    const systems = (await ranChoiceOf('?preset=ascon')).ranked.map(({ entry }) => entry);
    const first = (quantity) => sort(systems, quantity)[0].cipher;
    expect([area, of('joules')].map(first)).toEqual(['Ascon', 'Ascon']);
    // The bare cores would tell another story.
    expect(first(({ system }) => system.core)).not.toBe('Ascon');
  },

  budget() {
    const [{ entry }] = choiceOf('?preset=budget').ranked;
    const within = entriesOn('gates').filter(
      (one) => area(one) <= 1200 && one.design.cipher.keyBits >= 128 && !one.design.component,
    );
    expect(entry.clock).toBe(100e3);
    expect(entry.id).toBe(greatest(within, rate).id);
  },
};

test.each(presets)('$title', (preset) => claims[preset.id](presetView(preset)));

test('a core that is masked wrongly is on no front and in no choice, even without rivals', async () => {
  const flawed = await chartOf(viewOf('?technology=gates&defence=flawed'));
  expect(flawed.map((entry) => warningKinds(entry, ['area']))).toEqual(['flawed', 'flawed']);
  expect(paretoFront(flawed, 'area', 'throughput', true)).toEqual([]);
  const { ranked } = choiceOf('?technology=gates&defence=masked,flawed&best=area');
  expect(ranked.map(({ entry }) => entry.design.top)).toEqual([
    'simon_threshold_serial',
    'simon_dom',
    'simon_threshold',
  ]);
});
