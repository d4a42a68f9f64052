import fc from 'fast-check';
import { expect, test } from 'vitest';
import { designById, findDesign } from '../../web/designs/registry';
import { carriedOver } from '../../web/features/simulate/carriedOver';
import { publishedForm, readForm, withBlock, withSetting } from '../../web/features/simulate/form';
import { linkTo, readLink } from '../../web/features/simulate/link';
import { formatAddress, parseAddress } from '../../web/ui/address/address';

const open = (hash) => readLink(parseAddress(hash), findDesign);
const messageOf = ({ design, form }) => readForm(design, form).message;
const prek = designById('simon64_128-prek');
const { vector } = prek.cipher;

test('a bare link opens the published vector', () => {
  for (const hash of ['', '#/', '#/simulate', '#/simulate/', '#/simulate/SIMON64_128-OTFK/']) {
    const { view, problems } = open(hash);
    expect([view.design.id, view.cycle, problems]).toEqual(['simon64_128-otfk', 0, []]);
    expect(messageOf(view).blocks).toEqual([{ key: vector.key, value: vector.plaintext, gap: 0 }]);
  }
});

test('every part of a view survives its link', () => {
  const hash =
    `#/simulate/simon64_128-prek?key=${'1'.repeat(32)}&block=${'2'.repeat(16)}&key2=${'3'.repeat(32)}&gap2=7&block=${'4'.repeat(16)}` +
    `&decrypt=1&order=bytes&mode=cbc&iv=${'5'.repeat(16)}&cycle=end&tab=rounds&chart=waves&unit=0&signal=z&wave=key.new_key&bit=-x.5`;
  const { view, problems } = open(hash);
  expect(problems).toEqual([]);
  expect(formatAddress(linkTo(view))).toBe(hash);
});

test('so do the lanes, the markers, seeded blocks and the second run', () => {
  const start = `#/simulate/simon64_128-prek?key=${'1'.repeat(32)}&block=${'2'.repeat(16)}`;
  for (const rest of [
    '&seeded=5000&seed=7&flip=key.127&cycle=0&lane=data.x_q*bin&lane=group.My+keys&lane=key.key_ram_q%5B7%5D*15-8*plot&wave=data.y_q&marker1=3&marker2=9.5&view=2-40&tools=1&xor=1',
    `&otherkey=${'3'.repeat(32)}&cycle=0&lane=group.`,
  ]) {
    const { view, problems } = open(start + rest);
    expect(problems).toEqual([]);
    expect(formatAddress(linkTo(view))).toBe(start + rest);
  }
});

test('a count of seeded blocks is read as people write it, or refused', () => {
  const read = (seeded) => readForm(prek, { ...publishedForm(prek.cipher), seeded });
  for (const text of ['1000000', ' 1,000,000 ', '1 000 000', '1_000_000', '1e6']) {
    expect(read(text).message.seeded).toEqual({ count: 1e6, seed: 0 });
  }
  for (const text of ['1,5', '1.5', '-3', 'many'])
    expect(read(text).problem).toMatch(/whole number/);
  expect(read('1e9').problem).toMatch(/at most 12,000,000 cycles/);
  expect(read('0').message.seeded).toBeUndefined();
});

test('the second run differs in one bit of what enters the core, or in the first key', () => {
  const both = (query) => {
    const { design, form } = open(`#/simulate/simon64_128-prek?${query}`).view;
    return readForm(design, form);
  };
  expect(both('flip=block.33').second.blocks[0].value).toBe(vector.plaintext ^ (1n << 33n));
  expect(both('flip=block.3&mode=ctr').second.iv).toBe(8n);
  const block = `block=${'0'.repeat(16)}&`;
  const { second } = both(`${block.repeat(3)}key3=${'0'.repeat(32)}&flip=key.0`);
  expect(second.blocks.map(({ key }) => key)).toEqual([vector.key ^ 1n, vector.key ^ 1n, 0n]);
  expect(both('otherkey=12').problem).toMatch(/^The second key has 2 hex digits/);
});

test('a link that went through HTML still works', () => {
  expect(open('#/simulate/simon64_128-prek?decrypt=1&amp;cycle=17').view.cycle).toBe(17);
});

test.each([
  ['cycle=seventeen', /cycle is "seventeen"/],
  ['cycle=-1', /cycle is "-1"/],
  ['decrypt=maybe', /decrypt is "maybe"/],
  ['mode=gcm', /mode is "gcm"/],
  ['flip=block.64', /no bit 64/],
  ['lane=data.x_q*3-9', /lane "data.x_q\*3-9" cannot be read/],
  ['lane=data.x_q*octal', /cannot be read/],
  ['lane=x_q&'.repeat(301), /301 lanes/],
  ['marker1=soon', /marker1 is "soon"/],
  ['view=7', /view is "7"/],
  ['kye=00', /"kye"/],
  ['key2=00', /"key2"/],
  ['cycle=1&cycle=2', /cycle twice/],
  ['block=0&'.repeat(300), /300 blocks/],
])('a mangled link names its fault (%#)', (query, problem) => {
  expect(open(`#/simulate/simon64_128-prek?${query}`).problems.join(' ')).toMatch(problem);
});

test('a bad key in a link stays as it came, and nothing runs', () => {
  const { view } = open('#/simulate/simon64_128-otfk?key=1b1a%20zz');
  expect(view.form.blocks[0].key).toBe('1b1a zz');
  expect(readForm(view.design, view.form).problem).toMatch(/^The key has "z" at character 6/);
});

test('an unknown design and an impossible direction are named', () => {
  expect(open('#/simulate/des')).toEqual({ unknownDesign: '"des"' });
  const { view } = open('#/simulate/simon64_128-otfk?decrypt=1');
  expect(readForm(view.design, view.form).problem).toBe('simon64_128-otfk only encrypts.');
});

test('any link gives a view whose own link means the same', () => {
  const name = fc.constantFrom(
    'key',
    'block',
    'key2',
    'gap1',
    'iv',
    'mode',
    'order',
    'cycle',
    'decrypt',
    'unit',
    'bit',
    'wave',
    'lane',
    'seeded',
    'flip',
  );
  const value = fc.oneof(
    fc.string(),
    fc.constantFrom('1', 'end', 'cbc', 'bytes', '%', 'f'.repeat(16), 'e'.repeat(32)),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(name, value), { maxLength: 5 }), (pairs) => {
      const { view } = open(
        `#/simulate/simon64_128-prek?${pairs.map((pair) => pair.join('=')).join('&')}`,
      );
      expect(messageOf(open(formatAddress(linkTo(view))).view)).toEqual(messageOf(view));
    }),
    { seed: 4, numRuns: 1000 },
  );
});

test('the published vector follows a change of direction or order, and typed values stay', () => {
  const published = publishedForm(prek.cipher);
  expect(withSetting(published, prek.cipher, { decrypt: true }).blocks[0].text).toBe(
    '44c8fc20 b9dfa07a',
  );
  expect(withSetting(published, prek.cipher, { order: 'bytes' }).blocks[0].text).toBe(
    '756e6420 6c696b65',
  );
  const typed = withBlock(published, 0, { text: '0123456789abcdef' });
  expect(withSetting(typed, prek.cipher, { decrypt: true, order: 'bytes' }).blocks).toEqual(
    typed.blocks,
  );
});

test('an untouched vector follows the cipher, and a typed key stays', () => {
  const [speck, aes] = ['speck64_128-kap', 'aes128-axis'].map((id) => designById(id));
  const onSpeck = carriedOver(publishedForm(prek.cipher, false, 'bytes'), prek.cipher, speck);
  expect(onSpeck).toEqual(publishedForm(speck.cipher, false, 'bytes'));
  expect(carriedOver(onSpeck, speck.cipher, aes).blocks).toEqual(publishedForm(aes.cipher).blocks);

  const key = 'b'.repeat(32);
  const typed = withBlock(publishedForm(prek.cipher), 0, { key });
  expect(carriedOver(typed, prek.cipher, speck)).toEqual(
    withBlock(publishedForm(speck.cipher), 0, { key }),
  );
});

test('a change of design keeps the inputs that fit', () => {
  const typed = withBlock(publishedForm(prek.cipher, true), 0, {
    text: 'a'.repeat(16),
    key: 'b'.repeat(32),
  });
  const after = (id) => carriedOver(typed, prek.cipher, designById(id));
  expect(after('speck64_128-kap')).toEqual({ ...typed, decrypt: false });
  expect(after('simon128_128-kap').blocks[0]).toMatchObject({
    key: 'b'.repeat(32),
    text: '6373656420737265 6c6c657661727420',
  });
  expect(after('simon64_96-kap').blocks[0]).toMatchObject({
    key: '13121110 0b0a0908 03020100',
    text: 'a'.repeat(16),
  });
});
