import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cipherTitle } from '../../web/ciphers/cipher';
import { designs } from '../../web/designs/catalogue';
import { yourEntries } from '../../web/features/compare/entries/yourEntries';
import { fromSaved, parseSaved } from '../../web/features/compare/own/format';
import { ownPoints } from '../../web/features/compare/own/point';
import { identifyCipher } from '../../web/features/compare/own/reading/cipher';
import { csvRows, readCsv } from '../../web/features/compare/own/reading/csv';
import { withoutMarkup } from '../../web/features/compare/own/reading/markup';
import { identifyTechnology } from '../../web/features/compare/own/reading/technology';
import { remarksOn } from '../../web/features/compare/own/remarks';
import { csvText } from '../../web/lib/csv';
import { data, platform } from '../support/compare';

const head = 'Name,Technology,LUTs,Throughput (Mbps)\n';

describe('ciphers', () => {
  test.each([
    ['RECTANGLE-80/128', 512],
    ['PRESENT-80', 512],
    ['LED-128', 512],
    ['AES-128', 1024],
    ['SIMON 48/96', 384],
  ])('%s at 200 MHz and 25 cycles gives %d Mbps', (cipher, mbps) => {
    const { results } = readCsv(
      `Name,Device,Cipher,Clock,Cycles per block\nA,ecp5,${cipher},200,25`,
    );
    const [entry] = yourEntries(ownPoints(results), platform('ecp5'), {
      unit: 'luts',
      clock: 'own',
    });
    expect(entry.values.throughput.value).toBe(mbps * 1e6);
  });

  test('every name that we give a cipher is understood', () => {
    for (const { id, cipher } of designs) {
      const { family, blockBits, size } = cipher;
      for (const name of [cipherTitle(cipher), cipher.name, id]) {
        expect(identifyCipher(name), name).toMatchObject({ family, blockBits });
        expect(identifyCipher(name).sizes, name).toContain(size);
      }
    }
    for (const { variant, cipher, designIds } of data.points) {
      const sizes = designs
        .filter(({ id }) => designIds.includes(id))
        .map((one) => one.cipher.size);
      expect(identifyCipher(variant), variant).toMatchObject({
        family: cipher,
        sizes: expect.arrayContaining(sizes),
      });
    }
  });

  test.each([
    ['AES', 128, []],
    ['aes256', 128, ['128/256']],
    ['AES-128/192/256', 128, ['128/192', '128/256']],
    ['Tiny AES‑128-CTR, 8-bit', 128, ['128/128']],
    ['PRESENT [12]', 64, []],
    ['PRESENT-80/128', 64, ['64/80', '64/128']],
    ['LED-64', 64, ['64/64']],
    ['LED 64/128', 64, ['64/128']],
    ['Simon64', 64, []],
    ['Speck (96, 144)', 96, ['96/144']],
    ['SIMON 128/64', 64, ['64/128']],
    ['SIMON 32-bit 64/128', 64, ['64/128']],
    ['SIMON, 128-bit key, 64-bit block', 64, ['64/128']],
    ['SIMON block: 48, key: 72', 48, ['48/72']],
    ['Piccolo-80/128', 64, ['64/80', '64/128']],
    ['GIFT-64-128', 64, ['64/128']],
    ['gift64_128', 64, ['64/128']],
    ['GIFT-128', 128, ['128/128']],
    ['SKINNY-64-192', 64, ['64/192']],
    ['Mine 96/160', 96, ['96/160']],
    ['Mine, 80-bit block', 80, []],
    ['SIMON', undefined, []],
    ['SIMON 32-bit', undefined, []],
    ['Mine-80/128', undefined, []],
    ['LEDA-128', undefined, []],
  ])('%s has a block of %s bits', (name, blockBits, sizes) => {
    const found = identifyCipher(name);
    expect([found.blockBits, found.sizes]).toEqual([blockBits, sizes]);
  });
});

describe('technologies', () => {
  test.each(
    Object.entries({
      'artix-7': ['xc7a100tcsg324-1', 'Xilinx Artix 7 200T-3', '7a35tcpg236-1', 'Basys 3'],
      'spartan-6': ['XC6SLX9', 'xc6slx16-3csg324', '6slx45t', 'AMD Spartan®-6 LX9 (XA6SLX9)'],
      'spartan-3': ['xc3s4000l-4fg900', 'Spartan-3E', 'XC3S50'],
      'virtex-4': ['xc4vlx25-12ff668'],
      'virtex-5': ['xc5vlx50t-3ff1136', 'Virtex5 FPGA'],
      'kintex-7': ['XC7K325T-2FFG900C'],
      ecp5: ['LFE5U-85F-6BG381C', 'LFE5UM5G-45F', 'ECP5-25F'],
      ihp: ['IHP SG13G2'],
      'own:virtex7': ['xc7vx485t-2', 'Virtex-7'],
      'own:spartan7': ['xc7s50csga324'],
      'own:zynq7000': ['xc7z020clg400-1'],
      'own:cycloneiv': ['EP4CE22F17C6', 'Altera Cyclone IV E'],
      'own:cyclonev': ['5CSEMA5F31C6'],
      'own:kintexultrascale': ['Kintex UltraScale'],
      'own:umc180nm3v3': ['UMC 180 nm 3v3'],
      'own:virtex400': ['Virtex 400'],
      'own:artix7orkintex7': ['Artix-7 or Kintex-7'],
    }).flatMap(([id, names]) => names.map((name) => [name, id])),
  )('%s is %s', (name, id) => expect(identifyTechnology(name).id).toBe(id));

  test('a part number is kept, through an export too', () => {
    const { results } = readCsv(`${head}A,XC6SLX9,1,1\nA,XC6SLX45,1,1`);
    expect(results.map(({ technology }) => technology)).toEqual(['XC6SLX9', 'XC6SLX45']);
    expect(readCsv(csvText(csvRows(results))).results).toEqual(results);
  });

  test('a new one is announced once, and so is how a part was read', () => {
    const { results } = readCsv(`${head}A,Spartn-6,1,1\nB,XC6SLX9,1,1\nC,Spartan 6,1,1`);
    const part = 'Read "XC6SLX9" as Spartan-6.';
    expect(remarksOn(results, [])).toEqual([
      expect.stringMatching(/^New technology: "Spartn-6"\./),
      part,
    ]);
    expect(remarksOn(results, results)).toEqual([part]);
  });

  test('a placeholder is no technology', () => {
    const text = `${head}A,TBD,1,1`;
    expect(readCsv(text).problems[0].message).toBe('The technology is missing.');
    expect(readCsv(text, { technology: 'ecp5' }).results[0].technology).toBe('ecp5');
  });
});

test('cycles without a block size are remarked on', () => {
  const { results } = readCsv('Name,Device,Cipher,Cycles per block\nA,ecp5,SIMON,9\nB,ecp5,AES,9');
  expect(remarksOn(results, [])).toEqual([expect.stringContaining('cycles of "A", as')]);
});

describe('markup', () => {
  const core = {
    name: 'My_core',
    technology: 'spartan-6',
    metrics: { luts: 1210, throughput: 480.5 },
  };

  test.each([
    '| **Name** | **Device** | *LUTs* | Throughput (Mbps) |\n|:--|--|--:|--|\n| **My_core** | __Spartan-6__ | **1210** | ***480.5*** |',
    '```md\nName|Device|LUTs|Throughput\n[`My_core`](rtl/core.sv)[^1]|_Spartan-6_|**1,210** LUTs|480.5†\n```',
    `${head}**My\\_core**,Spartan-6,1210*,<b>480.5</b> [3]`,
    String.raw`\begin{tabular}{llrr}
      \toprule
      \textbf{Design} & Device & \multicolumn{1}{c}{LUTs} & Throughput (Mbps) \\ \midrule
      \texttt{My\_core}~\cite{me} & {\bf Spartan-6} & $\mathbf{1{,}210}$ & 480.5~Mbps$^\dagger$ \\ % best
      \bottomrule
      \end{tabular}`,
  ])('table %# is read without it', (text) => {
    expect(readCsv(text)).toMatchObject({ results: [core], problems: [] });
  });

  test.each(['simon_64_128', '_tmp', '2*3*4', 'Mine*', 'a * b * c', '$5 or $6', 'C:\\rtl', '~2x'])(
    '%s has none',
    (name) => expect(withoutMarkup(name)).toBe(name),
  );

  test('a note keeps it, and a unit loses it', () => {
    const text =
      'Name|Device|Area ($\\mu$m$^2$)|Note\nA|ihp|900|See [this](https://example.org), **twice**';
    expect(readCsv(text).results).toMatchObject([
      { metrics: { cellArea: 900 }, note: 'See [this](https://example.org), **twice**' },
    ]);
  });

  test.each([
    [`${head}A,ecp5,210¹,1`, 'not a number'],
    [`${head}A,ecp5,~~210~~,1`, 'not a number'],
    ['Name & Cipher & Device & LUTs & FFs\n\\multicolumn{2}{c}{A} & ecp5 & 2 & 1', 'spans'],
  ])('%j is not guessed at', (text, message) => {
    expect(readCsv(text).problems).toEqual([
      { line: 2, message: expect.stringContaining(message) },
    ]);
  });

  test('taking it off twice is as taking it off once', () => {
    const unit = fc.constantFrom(...'*_`$\\{}[]()~ a1', '\\textbf{', '\\hline');
    const property = fc.property(
      fc.string({ unit, maxLength: 14 }).map(withoutMarkup),
      (plain) => withoutMarkup(plain) === plain,
    );
    fc.assert(property, { seed: 3, numRuns: 2000 });
  });
});

describe('placeholders', () => {
  test.each([
    'TBD,TBD,TBD,TBD',
    '\nTBD,TBD,TBD,TBD',
    ',,TBD,TBD',
    '\nNext,My chip,**TBD**,',
    'Next,My chip,to do,not measured',
    'Next,My chip,(pending),t.b.a.',
    '\nNext,My chip,later,later',
    'Next,gates,TBD,TBD',
    'Next,Zynq 7020,too big,failed',
    'Next,TSMC 65 nm,small,fast',
    'Next,TBD,small,fast',
    'Next,gates,,',
    '…,…,…,…',
  ])('%j costs only its own row', (row) => {
    const { results, problems } = readCsv(`${head}A,ecp5,1,1\n${row}\nB,ecp5,2,2\nC,ecp5,3,3`);
    expect(results.map(({ name }) => name)).toEqual(['A', 'B', 'C']);
    expect(problems).toHaveLength(1);
  });

  test.each([
    ['technology', 'Next,My chip,,small,fast', 'B,My chip,,2,2'],
    ['cipher', 'Next,Other chip,Ascon,small,fast', 'B,My chip,Ascon,2,2'],
  ])('words in a row with the %s of the next are no headings', (_, row, next) => {
    const { results, problems } = readCsv(`Name,Device,Cipher,LUTs,Clock\n${row}\n${next}`);
    expect(results.map(({ name }) => name)).toEqual(['B']);
    expect(problems.map(({ line }) => line)).toEqual([2]);
  });

  test('one beside a figure is an empty cell', () => {
    expect(readCsv(`${head}A,ecp5,210,TBD`).results[0].metrics).toEqual({ luts: 210 });
  });
});

test('columns are limited, but padding is not counted', () => {
  expect(() => readCsv(`${head}A,ecp5${',1'.repeat(199)}`)).toThrow(
    'Line 2 has more than 200 columns',
  );
  const padding = ','.repeat(16_000);
  expect(readCsv(`Name,Device,LUTs${padding}\nA,ecp5,1${padding}`).results).toHaveLength(1);
});

test('what the first release stored comes out right', () => {
  const results = [
    ['**Mine**', 'XC6SLX9', '**RECTANGLE-80/128**', '*a*', { luts: 9 }],
    ['Other', '**Artix-7**', '', '', { luts: 9 }],
    ['In slices', 'LFE5U-25F', '', '', { slices: 9 }],
  ];
  expect(ownPoints(fromSaved(parseSaved({ version: 1, results })).results)).toMatchObject([
    {
      name: 'Mine',
      technology: 'spartan-6',
      technologyAlias: 'own:xc6slx9',
      blockBits: 64,
      note: '*a*',
    },
    { technology: 'artix-7' },
    { technology: 'own:lfe5u25f' },
  ]);
});
