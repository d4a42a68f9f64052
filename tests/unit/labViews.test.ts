import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readChallengeView } from '../../web/features/lab/challenge/view';
import { readCpa } from '../../web/features/lab/cpa/view';
import { readDfa } from '../../web/features/lab/dfa/view';
import { readFaults } from '../../web/features/lab/faults/view';
import { readLeakage } from '../../web/features/lab/leakage/view';
import { fittedSize, longestSide } from '../../web/features/lab/modes/pixels';
import { notes } from '../../web/features/lab/notes';
import { cellPaths } from '../../web/features/lab/plots/cells';
import { readProbing } from '../../web/features/lab/probing/view';
import { readTtest } from '../../web/features/lab/ttest/view';
import * as views from '../../web/features/lab/views';
import { Parameters } from '../../web/ui/address/parameters';

const readers = {
  avalanche: views.readAvalanche,
  modes: views.readModes,
  leakage: readLeakage,
  cpa: readCpa,
  ttest: readTtest,
  probing: readProbing,
  faults: readFaults,
  dfa: readDfa,
  challenge: readChallengeView,
};

function read(name, query) {
  const link = new Parameters(new URLSearchParams(query));
  const view = readers[name](link);
  link.noteUnknown();
  return { view, problems: link.problems };
}

test.each(Object.keys(notes))(
  'the suggestions for %s are sound links, which write back',
  (name) => {
    for (const query of ['', ...notes[name].tries.map((each) => each.query)]) {
      const { view, problems } = read(name, query);
      expect(problems, query).toEqual([]);
      expect(read(name, views.queryOf(view))).toEqual({ view, problems });
    }
  },
);

test.each([
  ['avalanche', 'cipher=des', 'no cipher "des"'],
  ['avalanche', 'cipher=simon32_64&bit=32', 'from 0 to 31'],
  ['modes', 'design=simon64_128-round', 'no design'],
  ['leakage', 'design=aes128-axis&design=present80-axis', 'one cipher'],
  ['leakage', 'traces=10000000001', 'to 10,000,000,000'],
  ['leakage', 'design=present80-axis&hypothesis=shift', 'clearest or round'],
  ['cpa', 'design=led80-axis', 'no design'],
  ['ttest', 'order=3', '1 or 2'],
  ['ttest', 'fixed=12', 'Its fixed block'],
  ['probing', 'glitches=maybe', 'on or off'],
  ['dfa', 'design=speck64_128-iterated', 'no design'],
  ['challenge', 'kind=faults&design=speck64_128-iterated', 'a DFA'],
  ['faults', 'cycle=-1', 'whole number'],
])('%s?%s gets a message', (name, query, message) => {
  expect(read(name, query).problems).toEqual([expect.stringContaining(message)]);
});

test('any picture is fitted to rows of whole blocks', () => {
  const side = fc.integer({ min: 1, max: 20_000 });
  const property = fc.property(side, side, (...size) => {
    const [width, height] = fittedSize(...size);
    expect([4, 6, 8, 12, 16].map((bytes) => (3 * width) % bytes)).toEqual([0, 0, 0, 0, 0]);
    expect(Math.min(width, height)).toBeGreaterThan(0);
    expect(Math.max(width, height)).toBeLessThanOrEqual(longestSide);
  });
  fc.assert(property, { seed: 1 });
  expect(fittedSize(4000, 3000)).toEqual([384, 288]);
});

test('a map joins equal neighbours and leaves empty cells out', () => {
  const grid = [
    [1, 1, 0],
    [2, 1, 1],
  ];
  expect(Object.fromEntries(cellPaths(3, 2, (column, row) => grid[row][column]))).toEqual({
    1: 'M0,0H2v1H0ZM1,1H3v1H1Z',
    2: 'M0,1H1v1H0Z',
  });
});
