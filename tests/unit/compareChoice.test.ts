import { describe, expect, test } from 'vitest';
import { designs } from '../../web/designs/catalogue';
import { sortEntries } from '../../web/features/compare/chart/sortEntries';
import { answerRows } from '../../web/features/compare/choose/answer';
import { inRace } from '../../web/features/compare/conditions/inForce';
import { rankings, ratioInWords } from '../../web/features/compare/entries/choice';
import { ourPlatforms } from '../../web/features/compare/entries/platforms';
import { creditLines } from '../../web/features/compare/exports';
import { rankingName } from '../../web/features/compare/link';
import { pinTitle } from '../../web/features/compare/looks';
import { whySitsOut } from '../../web/features/compare/pinned';
import { entriesOn, entryOn } from '../support/compare';
import { choiceOf, viewOf } from '../support/compareViews';

const ids = (verdicts) => verdicts.map(({ entry }) => entry.id);
const isWeak = ({ entry: { design } }) =>
  design.cipher.keyBits < 80 || design.cipher.blockBits < 64;

function exported(answer) {
  const [headings, ...rows] = answerRows(answer, answer.inForce);
  return rows.map((row) => Object.fromEntries(headings.map((name, index) => [name, row[index]])));
}

test('lists all that fit, best first', () => {
  const { ranked } = choiceOf('?maxarea=1200&keybits=128&keystored=1');
  const expected = entriesOn('gates').filter(
    ({ values, design }) =>
      values.area.value <= 1200 && design.cipher.keyBits >= 128 && !design.component,
  );
  const rates = ranked.map(({ entry }) => entry.values.throughput.value);
  expect(ids(ranked)).toContain('simon64_128-serial1');
  expect(ids(ranked).sort()).toEqual(expected.map(({ id }) => id).sort());
  expect(rates).toEqual(rates.toSorted((a, b) => b - a));
});

test('names the nearest design and the limit that it breaks', () => {
  const { tally, nearest } = choiceOf('?maxarea=700&keystored=1');
  expect(tally).toBe('No design fits');
  expect(nearest[0].entry.id).toBe('simon64_96-serial1');
  expect(nearest[0].checks).toMatchObject([
    { met: false, text: expect.stringMatching(/% above the limit of 700 GE/) },
  ]);
});

test.each([
  [11.503, '11.5 times'],
  [1.12, '12 % above'],
  [1, 'the same as'],
  [0.9996, '0.04 % below'],
  [0.25, '25 % of'],
])('a ratio of %f is "%s" the limit', (ratio, words) => expect(ratioInWords(ratio)).toBe(words));

test('holds to decryption, which in CTR any core can do', () => {
  const all = choiceOf('?direction=both').ranked;
  expect(new Set(all.map(({ entry }) => entry.design.decrypts))).toEqual(new Set([true]));
  const under = (mode) => choiceOf(`?maxarea=2500&direction=both&mode=${mode}`);
  expect(ids(under('cbc').unranked)).toEqual(['simon64_128-serial-encdec']);
  expect(under('ctr').tally).toBe(choiceOf('?maxarea=2500&mode=ctr').tally);
  expect(under('ctr').unranked[0].checks.at(-1).text).toContain('serves both directions in CTR');
});

describe('weak sizes', () => {
  test.each(ourPlatforms)('are neither ranked nor nearest on $id', ({ id }) => {
    for (const rest of [...rankings.map((best) => `best=${rankingName(best)}`), 'maxarea=1']) {
      const { ranked, unranked, nearest } = choiceOf(`?technology=${id}&${rest}`);
      expect([...ranked, ...unranked, ...nearest]).not.toEqual([]);
      expect([...ranked, ...unranked, ...nearest].filter(isWeak)).toEqual([]);
    }
  });

  test('come in only as far as both minimums are lowered, and are called weak', () => {
    const smallest = (least) => choiceOf(`?best=area${least}`);
    const sizes = ['', '&keybits=64', '&blockbits=32', '&keybits=64&blockbits=32'].map(
      (least) => smallest(least).ranked[0].entry.design.cipher.size,
    );
    expect(sizes).toEqual(['64/96', '64/96', '48/96', '32/64']);
    expect(exported(smallest('&keybits=64&blockbits=32'))[0]['Against the budget']).toMatch(
      /key of 64 bits is weak.*block of 32 bits is weak: by about 260 kB/,
    );
  });
});

describe('while cores have yet to run', () => {
  const budget = '?maxarea=1500&keystored=1';
  const steady = choiceOf(budget);
  const taken = new Map([
    ['simon64_128-kap', 1023],
    ['simon64_128-serial4', 384_000],
  ]);

  test('the count and the export hold those that fit, without ranks or rates', () => {
    const answer = choiceOf(`${budget}&blocks=1000`, { taken });
    const rows = exported(answer);
    expect(answer).toMatchObject({ tally: steady.tally, ranked: [], nearest: [] });
    expect(rows.map(({ Id }) => Id).sort()).toEqual(ids(steady.ranked).sort());
    expect(rows.filter(({ Rank }) => Rank)).toEqual([]);
    expect(rows.filter((row) => row['Throughput (bps)'])).toMatchObject([
      { Id: 'simon64_128-serial4' },
    ]);
  });

  test('areas are ranked at once, unless a limit hangs on the run', () => {
    const link = `${budget}&blocks=1000&best=area`;
    expect(choiceOf(link).ranked).toHaveLength(steady.ranked.length);
    expect(choiceOf(`${link}&maxtime=1s`).ranked).toEqual([]);
  });

  test('a limit that hangs on the run leaves them open', () => {
    const link = `${budget}&blocks=1000&minthroughput=10kbps`;
    const [open, of] = [steady.ranked.length, steady.tally.match(/of \d+ designs/)[0]];
    expect(choiceOf(link).tally).toBe(`${open} ${of} not judged yet`);
    const answer = choiceOf(link, { taken });
    expect(answer.tally).toBe(`At least 1 ${of} fits; ${open - 1} not judged yet`);
    const outcomes = exported(answer).map((row) => row['Against the budget'].split(/[.:]/)[0]);
    expect(outcomes).toEqual(['Fits', ...Array(open - 1).fill('Not judged')]);
  });

  test('the first to finish do not pass for the nearest', () => {
    const answer = choiceOf('?maxarea=100&blocks=1000&minthroughput=10kbps', { taken });
    expect(answer).toMatchObject({ tally: 'No design fits', nearest: [] });
  });

  test('once the run is over, those that failed do not hold up the ranks', () => {
    const { ranked } = choiceOf(`${budget}&blocks=1000`, { taken, over: true });
    expect(ids(ranked)).toEqual(['simon64_128-serial4']);
  });
});

test.each([
  ['held', 'held outside'],
  ['fixed', 'fixed in ROM'],
])('a %s key is named wherever its core is ranked', (lifetime, words) => {
  const answer = choiceOf('?special=1');
  const rows = exported(answer);
  const cores = designs.filter(({ ports }) => ports.keyLifetime === lifetime);
  expect(cores).not.toEqual([]);
  for (const design of cores) {
    expect(rows.find(({ Id }) => Id === design.id)).toMatchObject({
      Key: words,
      // A held key's register is counted, which leaves nothing to warn of.
      ...(lifetime === 'held'
        ? { 'Area: origin': expect.stringContaining('Stored key') }
        : { Warnings: expect.stringContaining(words) }),
    });
    expect(pinTitle(design, [design])).toContain(words);
    expect(creditLines([entryOn('ihp', design.id)], ['cycles']).join()).toContain(words);
  }
});

test('a component has no rate and no rank, and sits out of a race', () => {
  const id = 'simon64_128-round';
  const { design, values } = entryOn('ihp', id);
  expect([values.throughput, values.efficiency, values.latency]).toEqual(Array(3).fill(undefined));
  for (const limit of ['best=area', 'maxarea=1']) {
    const { ranked, nearest } = choiceOf(`?special=1&keybits=1&blockbits=1&${limit}`);
    expect(ids([...ranked, ...nearest])).not.toContain(id);
  }
  const table = sortEntries(entriesOn('spartan-6'), { by: 'efficiency', descending: true });
  expect(table.at(-1).id).toBe(id);
  expect(whySitsOut(design, inRace(viewOf('')).workload)).toContain('whole cipher');
});

test('a key in ROM takes no part where the key changes', () => {
  const { design } = entryOn('ihp', 'rectangle80-unroll5');
  const why = (perKey) => whySitsOut(design, inRace(viewOf(`?count=4&perkey=${perKey}`)).workload);
  expect([why(4), why(3)]).toEqual([undefined, 'cannot take a new key, so it sits out.']);
});
