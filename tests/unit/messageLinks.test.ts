import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hexOfBytes } from '../../web/ciphers/bytes/byteString';
import { expectedPlan } from '../../web/ciphers/bytes/plan';
import { modelOf } from '../../web/ciphers/models';
import { designById, findDesign } from '../../web/designs/registry';
import { turned } from '../../web/features/simulate/bytes/changes';
import { readByteForm } from '../../web/features/simulate/bytes/reading';
import { carriedOver } from '../../web/features/simulate/carriedOver';
import { publishedForm, readForm } from '../../web/features/simulate/form';
import { linkTo, readLink } from '../../web/features/simulate/link';
import { formatAddress, parseAddress } from '../../web/ui/address/address';

const read = (hash) => readLink(parseAddress(hash), findDesign);
const open = (link) => read(`#/simulate/${link}`);
const readingOf = ({ design, form }) => readByteForm(design, form, form.bytes);

function resultOf(view) {
  const { bytes } = readingOf(view).task;
  return { message: bytes, ...expectedPlan(modelOf(view.design.cipher), bytes) };
}

const turn = (view) => ({
  ...view,
  form: turned(view.form, view.form.bytes, view.design.cipher, resultOf(view)),
});

test.each([
  'simon64_128-otfk?mode=ctr-cmac&order=bytes',
  'speck32_64-iterated?message=00&iv=fffffffe',
  'ascon_aead128-iterated',
])('any text survives the link, encryption and decryption: %s', (link) => {
  const texts = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 20 });
  const property = fc.property(texts, texts, (text, ad) => {
    const { view } = open(link);
    Object.assign(view.form.bytes, {
      text: { typed: text, isText: true },
      ad: { typed: ad, isText: true },
    });
    const linked = (each) => {
      const again = read(formatAddress(linkTo(each)));
      expect(again.problems).toEqual([]);
      return again.view;
    };
    const { output } = resultOf(linked(turn(linked(view))));
    expect(hexOfBytes(output.text)).toBe(Buffer.from(text).toString('hex'));
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test('a refused ciphertext is not offered for encryption, which would undo it', () => {
  const { view } = open(`simon64_128-otfk?decrypt=1&message=c0ffee&tag=${'0'.repeat(16)}`);
  expect(resultOf(view).output).toEqual({ authentic: false });
  expect(turn(view).form.bytes.text.typed).not.toContain('c0ffee');
});

test('links of blocks stay so', () => {
  for (const link of ['simon64_128-otfk?mode=ctr', `ascon_aead128-serial?block=${'0'.repeat(32)}`])
    expect(open(link).view.form.bytes).toBeUndefined();
});

test.each([
  ['speck32_64-iterated?mode=cmac', /CMAC needs blocks of 64 or 128 bits/],
  ['ascon_aead128-iterated?mode=cmac', /is no block cipher/],
  ['ascon_aead128-iterated?nonce=00', /nonce has 1 byte; 16 are needed/],
  ['simon64_128-otfk?mode=cmac&decrypt=1&tag=00', /tag has 1 byte; 8 are needed/],
  ['simon64_128-otfk?message=abc', /The message has 3 hex digits/],
  ['simon64_128-otfk?mode=cmac&message=&flip=block.0', /The message has no bit 0/],
  [`simon64_128-otfk?adtext=${'é'.repeat(513)}&text=`, /data is longer than 1,024 bytes/],
  ['simon64_128-otfk?mode=cbc&message=00', /Its mode is "cbc"/],
  ['simon64_128-otfk?message=00&text=a', /gives message and text/],
  [`ascon_aead128-iterated?mode=cbc&block=${'0'.repeat(32)}`, /Its mode is "cbc"/],
])('a mistake is named: %.50s', (link, expected) => {
  const { view, problems } = open(link);
  expect(problems[0] ?? readingOf(view).problem).toMatch(expected);
});

test('a change of cipher keeps a typed message, and leaves an example behind', () => {
  const [simon, ascon, small] = [
    'simon64_128-otfk',
    'ascon_aead128-iterated',
    'speck32_64-iterated',
  ].map(designById);
  const example = carriedOver(publishedForm(simon.cipher), simon.cipher, ascon);
  expect(example).toEqual(open(ascon.id).view.form);
  expect(readForm(simon, carriedOver(example, ascon.cipher, simon))).toEqual(
    readForm(simon, publishedForm(simon.cipher)),
  );

  let { design, form } = open(`${simon.id}?mode=cmac&text=mine`).view;
  for (const [next, mode] of [
    [ascon, 'aead'],
    [simon, 'ctr-cmac'],
    [small, 'ctr'],
  ]) {
    [design, form] = [next, carriedOver(form, design.cipher, next)];
    const { bytes } = readingOf({ design, form }).task;
    expect([bytes.mode, Buffer.from(bytes.text).toString()]).toEqual([mode, 'mine']);
  }
});
