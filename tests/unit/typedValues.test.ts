// Keys and blocks from source code, grids, and the orders of other software.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { modelOf } from '../../web/ciphers/models';
import { reorder } from '../../web/ciphers/cipher';
import { readHex, readTyped } from '../../web/ciphers/hex';
import { readMessage } from '../../web/cli/message';
import { designs } from '../../web/designs/catalogue';
import { designById } from '../../web/designs/registry';
import { carriedOver } from '../../web/features/simulate/carriedOver';
import { publishedForm, readForm } from '../../web/features/simulate/form';
import { linkTo, readLink } from '../../web/features/simulate/link';
import { range } from '../../web/lib/arrays';
import { toHex } from '../../web/lib/bits';

const counting = 0x000102030405060708090a0b0c0d0e0fn;
const list = (write, separator = ', ') => range(16).map(write).join(separator);
const hex = (byte) => toHex(BigInt(byte), 8);
const prefixed = list((byte) => `0x${hex(byte)}`);

describe('the bytes 0 to 15', () => {
  test.each([
    `{${list((byte) => (byte < 10 ? `0x0${byte}` : byte))}}`,
    list((byte) => (byte < 10 ? `0x0${byte}` : byte)),
    `{${list(String)}}`,
    `{${list((byte) => `0x${byte.toString(16)}`, ',')}}`,
    `{${list((byte) => `0${byte.toString(8)}`)}}`,
    `{${list((byte) => `0b${byte.toString(2)}`)}}`,
    `uint8_t key[16] = {${prefixed}};`,
    `static const unsigned char KEY[KEY_LEN] PROGMEM = {\r\n${prefixed},\r\n}; // 128 bits`,
    `/* key = 0x55 */ const u8 k[] = {${list((byte) => `0x${hex(byte)}U, // it's byte ${byte}`, '\n')}\n};`,
    `uint8_t key[16] = {${list((byte) => `${byte} /* #${byte}, "k" */`)}};`,
    `std::array<std::uint8_t, 16> key = {{${prefixed}}};`,
    `#define KEY {${prefixed}}`,
    'uint32_t key[4] = {0x10203, 0x4050607, 0x8090a0b, 0xc0d0e0f};',
    'uint64_t key[2] = {0x0001020304050607ULL, 579005069656919567ull};',
    `key = bytes([${list(String)}])  # 16 bytes`,
    `key: list[int] = [${list(String)}]`,
    `(${list(String)})`,
    `np.array([${list(String)}], dtype=np.uint8)`,
    `[${list((byte) => `'0x${byte.toString(16)}'`)}]`,
    `[${list((byte) => `'${hex(byte)}'`)}]`,
    `bytes.fromhex('${list(hex, ' ')}')`,
    `binascii.unhexlify(b'${list(hex, '')}')`,
    String.raw`bytearray(b'\x00\x01\x02\x03\x04\x05\x06\x07\x08\t\n\x0b\x0c\r\x0e\x0f')`,
    String.raw`char *key = "\0\1\2\3\4\5\6\a" "\b\t\n\v\f\r\16\17";`,
    list((byte) => `\\x${hex(byte)}`, ''),
    `let key: [u8; 16] = [${list((byte) => `${byte}u8`)}];`,
    `let key = vec![${list((byte) => `0x${hex(byte)}_u8`)}];`,
    `const KEY: &[u8] = &hex!("${list(hex, '')}");`,
    `[${list(hex)}]`,
    `byte[] key = new byte[] {${list((byte) => `(byte) 0x${hex(byte)}`)}};`,
    `int[] key = {${prefixed}};`,
    `key: int = 0x${list(hex, '')}`,
    `key := []byte{${prefixed}}`,
    `[${list(String, ' ')}]`,
    `logic [7:0] key [16] = '{${list((byte) => `8'd${byte}`)}};`,
    `logic [7:0] key [16] = '{${list((byte) => String(byte).padStart(2, '0'))}};`,
    `{${list((byte) => `'h${byte.toString(16)}`)}}`,
    "{8'b0, 24'h01_02_03, 96'h0405060708090a0b0c0d0e0f}",
    `localparam [127:0] KEY = 128'h${list(hex, '_')}; // FIPS`,
    `key <= 128'd${counting};`,
    `constant K : std_logic_vector(127 downto 0) := x"${list(hex, '')}"; -- the key`,
    `Cipher Key = ${list(hex, ' ')}`,
    `0x${list(hex, '')}u128`,
    `0b${counting.toString(2).padStart(128, '0')}`,
  ])('%j', (typed) => {
    expect(readHex(typed, 128)).toMatchObject({ ok: true, value: counting });
  });
});

test.each([
  ['[-1, -128, 127, 0]', 0xff807f00n, /-1 as decimal, which is hex ff/],
  ['{0x00, 0x9, 10, 11}', 0x00090a0bn, /^Read 10 as decimal, which is hex 0a\. Likewise 2/],
  ['{0x00, 010, 0x0a, 0x0b}', 0x00080a0bn, /010 as octal, which is hex 08/],
  ['{10, 11, 12, 13}', 0x0a0b0c0dn, /decimal/],
  ['uint32_t x = 12345678;', 12345678n, /decimal/],
  ['uint8_t key[4] = {0};', 0n, /last 3 of the 4 items are 0/],
  ['uint8_t key[4] = {0x80};', 0x80000000n, /last 3/],
  ['unsigned short k[] = {0, 0x1};', 1n, /0x1 as 0001/],
  ['[0xffu8; 4]', 0xffffffffn, /^$/],
  ['bytes([1] * 4)', 0x01010101n, /^$/],
  [String.raw`b'\xab' * 4`, 0xababababn, /^$/],
  ["{2{8'h12, 8'h34}}", 0x12341234n, /^$/],
  ["b'a#/ '", 0x61232f20n, /^$/],
  ["'deadbeef'", 0xdeadbeefn, /^$/],
  ['0b010011', 0x0b010011n, /^$/],
  ['10,11,12,13', 0x10111213n, /^$/],
  ['[10111213]', 0x10111213n, /^$/],
  ['{0x0,0x1,0x2,0x3,0xc,0xd,0xe,0xf}', 0x0123cdefn, /^$/],
])('%j is read by its language’s rules', (typed, value, note) => {
  const reading = readHex(typed, 32);
  expect(reading).toMatchObject({ ok: true, value });
  expect(reading.note ?? '').toMatch(note);
});

test('words of 24 bits may lie in a wider type', () => {
  expect(readHex('uint32_t pt[] = {0x00612067, 0x006e696c};', 48).value).toBe(0x6120676e696cn);
  // Nobody cuts 80 bits into two of 40.
  expect(readHex('uint64_t key[] = {0x1, 0x2};', 80).ok).toBe(false);
});

test.each([
  ['{0x00, 0x01, 0a, 0x0b}', /"0a" as item 3/],
  ['{0x00, 08, 0x0a, 0x0b}', /"08" as item 2/],
  ['{0x00, KEY1, 0x0a, 0x0b}', /"KEY1" as item 2/],
  ['0x00 0x09 10 11', /"10" as item 3, which could be hex or decimal/],
  ['[00, 09, 10, 11]', /could be hex or decimal/],
  ['uint8_t k[] = {1, 2, 256, 3};', /"256" as item 3, which does not fit in 8 bits/],
  ['uint8_t k[2] = {1, 2, 3, 4};', /4 numbers in an array that is declared with 2/],
  ['uint8_t k[2] = {1, 2};', /2 numbers of 8 bits.*4 hex digits; 8 are needed/],
  ['uint32_t k[2] = {1, 2};', /2 numbers of 32 bits/],
  ['{0x00, 0x01, 0x02, 0x03, 0x04, 0x05, 0x06, 0x07}', /16 hex digits; 8 are needed/],
  ['uint8_t k[4] = {0x01, 0x02', /2 numbers of 8 bits/],
  ['{1, 2, 3}', /3 numbers/],
  ["b'abc'", /24 bits; 32 are needed/],
  ['bytes([1, 2, 3, 4])[::-1]', /./],
  ['reversed([1, 2, 3, 4])', /"r" at character 1/],
  ['{0x01, 0x02, 0x03, 0x04}; b = 1', /item 5/],
  ['{0x01, 0x04 - 0x01, 0x04}', /item 2/],
  ['{0x01, 0x04-0x01, 0x04}', /item 2/],
  ['{0x01, 0x04 | 0x01, 0x04}', /item 2/],
])('%j is refused', (typed, problem) => {
  expect(readHex(typed, 32)).toMatchObject({ ok: false, problem: expect.stringMatching(problem) });
});

test('an array gives its bytes, however each is written', () => {
  const spellings = [
    String,
    (byte) => `0x${byte.toString(16)}`,
    (byte) => `0X${hex(byte).toUpperCase()}u`,
    (byte) => `0${byte.toString(8)}`,
    (byte) => `0b${byte.toString(2)}`,
    (byte) => `(byte) ${(byte << 24) >> 24}`,
  ];
  const item = fc.tuple(fc.nat(255), fc.constantFrom(...spellings));
  fc.assert(
    fc.property(
      fc.array(item, { minLength: 8, maxLength: 8 }),
      fc.constantFrom(',', ', ', ', // 0x12\n', ' /* 1, 2 */,\t'),
      (items, comma) => {
        const typed = `uint8_t b[8] = {${items.map(([byte, spell]) => spell(byte)).join(comma)}};`;
        const digits = items.map(([byte]) => hex(byte)).join('');
        expect(readHex(typed, 64).value).toBe(BigInt(`0x${digits}`));
      },
    ),
    { seed: 3, numRuns: 1000 },
  );
});

const linked = (id, query) =>
  readLink({ path: `/simulate/${id}`, query: new URLSearchParams(query) }, designById);

describe('the state of FIPS 197, Appendix B', () => {
  const aes = designs.find(({ cipher }) => cipher.family === 'AES');
  const rows = ['32 88 31 e0', '43 5a 31 37', 'f6 30 98 07', 'a8 8d a2 34'];
  const byColumns = '3243f6a8885a308d313198a2e0370734';
  const byRows = rows.join('').replaceAll(' ', '');
  const inC = rows.map((row) => row.replace(/\w+/g, '0x$&,'));
  const read = (typed, cipher = aes.cipher) => readTyped(typed, cipher, 'block');

  test.each([
    rows.join('\n'),
    `Input:\r\n${rows.join('\r\n\r\n').replaceAll(' ', '\t')}\r\n`,
    rows.map((row) => `| ${row.replaceAll(' ', ' | ')} |`).join('\n'),
    inC.join('\n').replaceAll(',', ''),
  ])('%j goes by columns, and offers rows', (typed) => {
    expect(read(typed)).toMatchObject({
      value: BigInt(`0x${byColumns}`),
      note: expect.stringContaining('column by column'),
      choices: [{ digits: byRows }],
    });
  });

  test.each([
    rows.join(' '),
    `${rows[0]} ${rows[1]}\n${rows[2]} ${rows[3]}`,
    rows.join('\n').replaceAll(' ', ''),
    `uint8_t in[16] = {\n${inC.join('\n')}\n};`,
  ])('%j keeps its order', (typed) => {
    expect(read(typed).value).toBe(BigInt(`0x${byRows}`));
  });

  test.each([
    `uint8_t state[4][4] = {${inC.map((row) => `{${row}}`).join()}};`,
    rows.join('\n').replaceAll(' ', ':'),
  ])('%j could be either', (typed) => {
    expect(read(typed)).toMatchObject({
      ok: false,
      problem: expect.stringContaining(`by columns, as ${byColumns}, or by rows, as ${byRows}`),
    });
  });

  test('other ciphers have no columns', () => {
    const { cipher } = designById('simon128_128-iterated');
    expect(read(rows.join('\n'), cipher).value).toBe(BigInt(`0x${byRows}`));
  });

  test('the command line and a link read it alike', async () => {
    const key = '2b 28 ab 09\n7e ae f7 cf\n15 d2 15 4f\n16 a6 88 3c';
    const block = rows.join('\n');
    const options = { key: [key], block: [block], mode: 'ecb', order: 'paper' };
    const [first] = (await readMessage(options, aes)).blocks;
    expect(modelOf(aes.cipher).crypt(first.key, first.value, false)).toBe(
      0x3925841d02dc09fbdc118597196a0b32n,
    );
    expect(linkTo(linked(aes.id, { key, block }).view).query.get('block')).toBe(byColumns);
  });
});

describe('orders', () => {
  function output(id, query) {
    const { design, form } = linked(id, query).view;
    const [{ key, value }] = readForm(design, form).message.blocks;
    const { cipher } = design;
    return toHex(
      reorder(modelOf(cipher).crypt(key, value, false), cipher, 'block', form.order),
      64,
    );
  }

  test('PRESENT with its lowest byte first', () => {
    const inputs = { key: '00000000000000000010', block: 'ffffffffffffffff', order: 'reversed' };
    expect(output('present80-axis', inputs)).toBe('ea6d5ceaef5b7dad');
  });

  test('TWINE with its low digits first', () => {
    const inputs = { key: '00112233445566778899', block: '1032547698badcfe', order: 'nibbles' };
    expect(output('twine80-axis', inputs)).toBe('c7f1f0081bfdc982');
  });

  test('for PRESENT, bytes is still the paper’s order', () => {
    const inputs = { key: '10000000000000000000', block: 'ffffffffffffffff', order: 'bytes' };
    expect(output('present80-axis', inputs)).toBe('ad7d5befea5c6dea');
    expect(linked('present80-axis', inputs)).toMatchObject({
      problems: [],
      view: { form: { order: 'paper' } },
    });
  });

  test('an order that a cipher lacks is named, and does not follow to that cipher', async () => {
    const [led, present] = ['led80-axis', 'present80-axis'].map(designById);
    const problem = 'LED has no order "reversed", only paper.';
    expect(linked(led.id, { order: 'reversed' }).problems).toEqual([problem]);
    await expect(readMessage({ order: 'reversed', mode: 'ecb' }, led)).rejects.toThrow(problem);
    const form = publishedForm(present.cipher, false, 'reversed');
    expect(carriedOver(form, present.cipher, led).order).toBe('paper');
  });

  test('every order on offer changes keys and blocks, and undoes itself', () => {
    const ciphers = new Set(designs.map(({ cipher }) => cipher).filter((each) => each.storedOrder));
    expect(ciphers.size).toBeGreaterThan(20);
    for (const cipher of ciphers) {
      const { storedOrder, keyBits, blockBits } = cipher;
      const swap = (value, kind) => reorder(value, cipher, kind, storedOrder.name);
      for (const [kind, bits] of Object.entries({ key: keyBits, block: blockBits })) {
        const value = BigInt.asUintN(bits, (counting << 128n) | counting);
        expect(swap(value, kind)).not.toBe(value);
        expect(swap(swap(value, kind), kind)).toBe(value);
      }
    }
  });
});
