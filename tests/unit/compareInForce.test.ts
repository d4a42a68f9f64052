// Every example, on every tab, under every clock: the words must fit the numbers.
import { describe, expect, test } from 'vitest';
import { clocksInWords, cyclesInWords } from '../../web/features/compare/conditions/conditionWords';
import {
  inChoice,
  inKeyChanges,
  inRace,
  onChart,
} from '../../web/features/compare/conditions/inForce';
import { clocksOf } from '../../web/features/compare/entries/pace';
import { platforms } from '../../web/features/compare/entries/platforms';
import { presets } from '../../web/features/compare/entries/presets';
import { quantities } from '../../web/features/compare/entries/quantities';
import { yourEntries } from '../../web/features/compare/entries/yourEntries';
import { ownPoints } from '../../web/features/compare/own/point';
import { pacesInWords, pinnedPace } from '../../web/features/compare/pinned';
import { data, entriesOn, entryOn, platform } from '../support/compare';
import { entriesUnder, viewOf } from '../support/compareViews';

const chartConditions = (view) => onChart(view, platforms, data.points);
const hertzOf = { '100 kHz': 100e3, '13.56 MHz': 13.56e6, '250 MHz': 250e6 };

/** The clock that a caption gives a design. */
function claimed(words, { flow }, id, own) {
  const common = /at (\d.*Hz)$/.exec(words)?.[1];
  if (common) return hertzOf[common];
  expect(words).toMatch(/^(each )?at its own clock(, over all paths|, with the key settled)?$/);
  if (!words.includes(',')) return own;
  const { all, settled = all } = clocksOf(data.synthesis, flow, id);
  return words.endsWith('settled') ? settled : all;
}

/** The clock that an entry's figure must have been taken at. Nothing if it cannot be told. */
function implied({ design, values: { throughput, cycles, power, energy } }, quantity) {
  if (!design || !cycles || !throughput) return undefined;
  const rate = quantity === 'energy' ? power.value / energy.value : throughput.value;
  return (rate * cycles.value) / design.cipher.blockBits;
}

function expectTrueWords(inForce, view, quantity) {
  const entries = entriesUnder(inForce, view).filter(({ values }) => values[quantity]);
  const words = clocksInWords(entries, [quantity], inForce.platform);
  // The papers have slips of their own, which are flagged.
  const sound = entries.filter(({ warnings }) => warnings.every(({ kind }) => kind !== 'doubtful'));
  for (const entry of sound.filter((one) => implied(one, quantity))) {
    const own = entry.values.clock?.value;
    const hertz = implied(entry, quantity);
    const id = entry.design.id;
    expect(claimed(words, inForce.platform, id, own) / hertz, id).toBeCloseTo(1, 1);
    // What the control shows.
    if (typeof inForce.clock === 'number') expect(inForce.clock / hertz, id).toBeCloseTo(1, 1);
    else expect(words).toContain('own clock');
  }
}

describe.each(presets)('$id', ({ id }) => {
  test.each(['own', 'settled', '100kHz', '13.56MHz', '250MHz'])('with clock=%s', (clock) => {
    const view = viewOf(`?preset=${id}&clock=${clock}`);
    expectTrueWords(chartConditions(view), view, view.y === 'energy' ? 'energy' : 'throughput');
    expectTrueWords(inChoice(view), view, 'throughput');
    for (const inForce of [inKeyChanges(view), inRace(view)]) {
      expect(inForce.clock).toBe(view.clock);
      const paces = view.pins.map((pin) => pinnedPace(pin, inForce, {}, data.synthesis));
      const words = pacesInWords(paces, inForce);
      expect(paces.map(({ pace }) => pace.hertz)).toEqual(
        view.pins.map((pin) => claimed(words, inForce.platform, pin.id)),
      );
    }
  });
});

test.each([
  ['kintex-7', 'own'],
  ['spartan-6', 13.56e6],
])('with energy on an axis, all of %s is at the clock of its paper', (technology, clock) => {
  const view = viewOf(`?technology=${technology}&x=throughput&y=energy&clock=100kHz`);
  const inForce = chartConditions(view);
  expect(inForce).toMatchObject({ clock, clockFixed: true });
  for (const quantity of [view.x, view.y]) expectTrueWords(inForce, view, quantity);
});

test('a row of figures at two clocks names both', () => {
  const entry = entryOn('kintex-7', 'speck96_96-softcore', { clock: 100e3 });
  expect(clocksInWords([entry], quantities, platform('kintex-7'))).toBe(
    'throughput and throughput per area at 100 kHz; power and energy per bit at its own clock',
  );
  expect(clocksInWords([entry], ['area', 'cycles'], platform('kintex-7'))).toBe('');
});

test('a user’s figure that cannot follow the clock is not said to', () => {
  const metrics = { luts: 210, throughput: 480 };
  const points = ownPoints([{ name: 'Mine', technology: 'lut6', cipher: '', note: '', metrics }]);
  const yours = yourEntries(points, platform('lut6'), { unit: 'luts', clock: 13.56e6 });
  expect(clocksInWords([...entriesOn('lut6'), ...yours], ['throughput'], platform('lut6'))).toBe(
    'all at 13.56 MHz, but 1 of yours as entered',
  );
});

test.each([
  ['preset=race-cbc', { mode: 'cbc' }],
  ['technology=ihp&mode=ctr', { mode: 'ctr' }],
  ['technology=ihp&decrypt=1', { decrypt: true }],
  ['technology=ihp&perkey=4', { perKey: 4 }],
])('%s is in force without a length', (query, work) => {
  const view = viewOf(`?${query}`);
  for (const resolve of [chartConditions, inChoice, inRace]) {
    expect(resolve(view).workload).toMatchObject(work);
  }
});

test('a limit on time is in force without a length, and nothing else starts a run', () => {
  expect(inChoice(viewOf('/choose?maxtime=1ms')).workload).toMatchObject({ length: 1000 });
  expect(inChoice(viewOf('/choose?maxarea=1000')).workload).toBeUndefined();
  expect(chartConditions(viewOf('?technology=artix-7&mode=cbc')).workload).toBeUndefined();
});

test('figures are said to be of the workload only once they are', () => {
  const view = viewOf('?preset=wetzels-cbc');
  const words = (taken) => cyclesInWords(entriesUnder(chartConditions(view), view, taken));
  expect(words(new Map())).toContain('steady stream of ECB encryption');
  expect(words(new Map([['simon64_128-outer', 44_000]]))).toMatch(/CBC.*the \d+ not run yet/);
});

test('a user’s throughput that follows from cycles is not said to be as entered', () => {
  const metrics = { luts: 210, clock: 200, cyclesPerBlock: 25 };
  const result = { name: 'Mine', technology: 'artix-7', cipher: 'LED-128', note: '', metrics };
  const artix = platform('artix-7');
  const yours = yourEntries(ownPoints([result]), artix, { unit: 'luts', clock: 'own' });
  expect(clocksInWords(yours, ['area', 'throughput'], artix)).toBe('at its own clock');
});
