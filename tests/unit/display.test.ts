import { expect, test } from 'vitest';
import { designById } from '../../web/designs/registry';
import { loadViewMaker } from '../../web/features/simulate/loadView';
import { parseAddress, parseDisplay } from '../../web/ui/address/address';
import { computedItems } from '../../web/ui/diagrams/marks';
import { coreOf } from '../support/sources';

test('a screen never sees how it is displayed', () => {
  const hash = '#/compare?x=area&amp;Present&embed=0&pane=time';
  expect(String(parseAddress(hash).query)).toBe('x=area');
  expect(parseDisplay(hash)).toEqual({ present: '1', pane: 'time' });
});

test.each([
  ['simon64_128-otfk', ['x_next', 'y_next', 'result_o'], ['x_q', 'g_word[0].k_q', 'data_i']],
  ['present80-axis', ['substituted', 'permuted', 'key_next'], ['state_q', 'key_q']],
  ['aes128-axis', ['u_teach.teach_shifted'], ['u_teach.read_bank_i']],
  ['rectangle80-base', ['result_o'], ['state', 'key']],
])('guessing on %s hides what logic computes, and no register', async (id, hidden, given) => {
  const design = designById(id);
  const signals = (await coreOf(design)).signals;
  const { diagram } = (await loadViewMaker(design))({ design, signals, unit: 0 });
  const computed = computedItems(diagram)
    .filter((item) => item.shape ?? item.label)
    .map(({ signal }) => signal);
  expect(computed).toEqual(expect.arrayContaining(hidden));
  expect(given.filter((signal) => computed.includes(signal))).toEqual([]);
});
