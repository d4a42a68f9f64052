import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  clockAmount,
  rateAmount,
  readAmount,
  timeAmount,
} from '../../web/features/compare/amounts';
import { presets } from '../../web/features/compare/entries/presets';
import { linkTo, presetOf, presetView, readLink } from '../../web/features/compare/link';
import { lengthAmounts, limitAmounts } from '../../web/features/compare/view';
import { latestOnly } from '../../web/lib/site/loading';
import { parseAddress } from '../../web/ui/address/address';

const seeded = { seed: 1356, numRuns: 300 };
const anyHertz = fc.integer({ min: 1, max: 10e9 });
const readClock = (text: string) => readAmount(text, clockAmount);
const formatClock = clockAmount.format;

describe('clock', () => {
  test.each([
    ['100', 100e6],
    ['13.56', 13.56e6],
    ['13,56', 13.56e6],
    ['100 kHz', 100e3],
    ['1 GHz', 1e9],
    [' 48mhz ', 48e6],
    ['100k', 100e3],
    ['.5', 500e3],
    ['0,125', 125e3],
    ['32.768\u00a0kHz', 32768],
    ['1e8 Hz', 100e6],
    ['13,560,000 Hz', 13.56e6],
    ['13 560 000 Hz', 13.56e6],
    ['1.000,5', 1000.5e6],
    ['１００ＭＨｚ', 100e6],
  ])('%j is %d Hz', (text, hertz) => {
    expect(readClock(text)).toEqual({ ok: true, value: hertz });
  });

  test.each([
    ['', 'Type the clock'],
    ['fast', 'not a number'],
    ['1.2.3', 'not a number'],
    ['10 20', 'not a number'],
    ['Infinity', 'not a number'],
    ['-5', 'negative'],
    ['0', 'from 1 Hz to 10 GHz'],
    ['1e999', 'from 1 Hz to 10 GHz'],
    ['13560000', 'A bare number is in MHz'],
    ['1,000', 'ambiguous. Type 1000 or 1.'],
    ['32,768 kHz', 'ambiguous. Type 32768 or 32.768.'],
    ['10 ns', '"ns" is not Hz'],
    ['1 constructor', 'is not Hz'],
  ])('%j is refused: %s', (text, problem) => {
    expect(readClock(text)).toEqual({ ok: false, problem: expect.stringContaining(problem) });
  });

  test('any clock reads back, and a decimal comma never gives another value', () => {
    const readsBack = (hertz: number) => {
      expect(readClock(formatClock(hertz))).toEqual({ ok: true, value: hertz });
      expect([
        { ok: true, value: hertz },
        { ok: false, problem: expect.stringContaining('ambiguous') },
      ]).toContainEqual(readClock(formatClock(hertz).replace('.', ',')));
    };
    fc.assert(fc.property(anyHertz, readsBack), seeded);
  });

  test('any text gives a clock in range or a message', () => {
    const text = fc.string({ unit: fc.constantFrom(...'0019.,  e-+kMG', 'Hz'), maxLength: 8 });
    const answers = (typed: string) => {
      const reading = readClock(typed);
      return reading.ok ? reading.value >= 1 && reading.value <= 10e9 : reading.problem !== '';
    };
    fc.assert(fc.property(fc.oneof(text, fc.string()), answers), seeded);
  });
});

describe('other amounts', () => {
  const gates = limitAmounts('gates').area;
  test.each([
    ['1,200', gates, 1200],
    ['1.200 GE', gates, 1200],
    ['1.2 kGE', gates, 1200],
    ['1200,5', gates, 1200.5],
    ['20 000 µm²', limitAmounts('um2').area, 20_000],
    ['1,000', lengthAmounts.blocks, 1000],
    ['10kbps', rateAmount, 10e3],
    ['1,5 Gbit/s', rateAmount, 1.5e9],
    ['5 µs', timeAmount, 5e-6],
    ['5us', timeAmount, 5e-6],
  ])('%j is read', (text, amount, value) => {
    expect(readAmount(text, amount)).toEqual({ ok: true, value });
  });

  test.each([
    ['400 LUTs', gates, '"LUTs" is not'],
    ['2.5', lengthAmounts.blocks, 'whole number'],
    ['200000', lengthAmounts.blocks, 'from 1 to 100,000'],
    ['10', rateAmount, 'Add bps'],
    ['10 MB/s', rateAmount, 'means bytes'],
  ])('%j is refused', (text, amount, problem) => {
    expect(readAmount(text, amount)).toEqual({
      ok: false,
      problem: expect.stringContaining(problem),
    });
  });
});

describe('link', () => {
  const read = (link: string) => readLink(parseAddress(`#/compare${link}`));
  const base = read('?preset=wetzels').view;
  const parts = `technology=ihp x=latency y=efficiency unit=luts linear=x,y clock=13.56MHz
    cipher=simon,speck size=64/128 family=full-pipeline paper=diehl-2017 source=ours direction=both
    show=none special=1 point=own:A%26b zoom=2,0.25,0.5 sort=-power bytes=1500 perkey=8 mode=cbc
    decrypt=1 pin=speck32_64-kap at=speck32_64-kap@1.5GHz liveclock=1kHz align=time position=12.5
    count=7 key=ab block=cd maxarea=1200.1250 minthroughput=10kbps maxlatency=5us maxtime=1.5ms
    keybits=128 blockbits=32 best=energy maxenergy=2.5nJ messages=1e9 keystored=1`.split(/\s+/);

  test('every parameter changes the view', () => {
    for (const part of parts) expect(read(`?${part}`).view, part).not.toEqual(base);
  });

  test('holds any view', () => {
    const screens = fc.constantFrom('', '/keys', '/race', '/choose');
    const holds = (screen: string, some: string[]) => {
      const { view } = read(`${screen}?${some.join('&')}`);
      expect(read(`${screen}?${some.join('&')}`).problems).toEqual([]);
      expect(readLink(linkTo(view))).toEqual({ view, problems: [] });
    };
    fc.assert(fc.property(screens, fc.subarray(parts), holds), { ...seeded, numRuns: 100 });
  });

  test.each(presets)('the preset $id is a sound link, and is known again', (preset) => {
    expect(read(`?preset=${preset.id}`).problems).toEqual([]);
    expect(presetOf(readLink(linkTo(presetView(preset))).view)).toBe(preset);
  });

  test('a parameter overrides the preset, whose story then no longer applies', () => {
    const { view } = read('?preset=wetzels-cbc&mode=ctr');
    expect(view).toMatchObject({ technology: 'ihp', mode: 'ctr' });
    expect(presetOf(view)).toBeUndefined();
  });

  test.each([
    ['?clock=quick', 'clock "quick"'],
    ['?clok=5', '"clok"'],
    ['?cipher=des', 'cipher has "des"'],
    ['?blocks=1e9', 'from 1 to 100,000'],
    ['?zoom=2', 'zoom'],
    ['?preset=nobody', 'preset is "nobody"'],
    ['?at=x@1', 'at has "x@1"'],
    ['/table', 'no view'],
  ])('%s names its fault', (link, problem) => {
    expect(read(link)).toEqual({ view: base, problems: [expect.stringContaining(problem)] });
  });
});

test.each(['resolve', 'reject'] as const)(
  'a late %s does not replace a newer answer',
  async (end) => {
    const attempts: Record<typeof end, (value: string) => void>[] = [];
    let state = {};
    const start = latestOnly(
      () => new Promise((resolve, reject) => attempts.push({ resolve, reject })),
      (reported) => (state = reported),
    );
    const [older, newer] = [start(), start()];
    attempts[1].resolve('newer');
    await newer;
    attempts[0][end]('older');
    await older;
    expect(state).toEqual({ value: 'newer' });
  },
);
