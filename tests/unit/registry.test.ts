import { expect, test, vi } from 'vitest';
import { modelOf } from '../../web/ciphers/models';
import { simon64_128, simon64_128Round } from '../../web/ciphers/simon';
import { designs } from '../../web/designs/catalogue';
import { designKey } from '../../web/designs/design';
import { loadDesign, watchDesigns } from '../../web/designs/loaded';
import { addDesign, allDesigns, designById } from '../../web/designs/registry';

const otfk = designById('simon64_128-otfk');

test('every design is plain data, and leads to the model that it was written with', () => {
  for (const design of designs) {
    expect(structuredClone(design)).toStrictEqual(design);
    expect(modelOf(structuredClone(design.cipher))).toMatchObject(design.cipher);
  }
  expect(modelOf(designById('simon64_128-round').cipher)).toBe(simon64_128Round);
});

test('an added design follows the catalogue, and one with the same id takes its place', async () => {
  const onChange = vi.fn();
  const stop = watchDesigns(onChange);
  const first = addDesign({ ...otfk, id: 'mine', cipher: simon64_128 });
  const other = addDesign({ ...otfk, id: 'other' });
  const second = addDesign({ ...otfk, id: 'mine', summary: 'Mended.' });
  stop();

  expect(structuredClone(first)).toStrictEqual(first);
  expect(allDesigns()).toEqual([...designs, second, other]);
  expect(await loadDesign(' Mine')).toBe(second);
  expect(designKey(second)).not.toBe(designKey(first));
  expect(onChange).toHaveBeenCalledTimes(3);
});

test.each([
  [{}, 'The catalogue already has a design simon64_128-otfk.'],
  [{ id: '../x' }, 'The id of a design is'],
  [{ id: 'x', cipher: { ...otfk.cipher, name: 'x', family: 'X' } }, 'no reference model of X'],
])('a design that could not be told apart or checked is refused %#', (change, message) => {
  const before = allDesigns();
  expect(() => addDesign({ ...otfk, ...change })).toThrow(message);
  expect(allDesigns()).toBe(before);
});
