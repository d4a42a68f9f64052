import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { kindOf } from '../../web/features/check/fileKinds';
import { Window } from '../../web/features/check/signals/signals';
import { checkDump } from '../../web/features/check/vcd/checkDump';
import { readDump } from '../../web/features/check/vcd/dump';
import { DumpSignals } from '../../web/features/check/vcd/dumpSignals';

const fixture = (name) => readFileSync(`tests/fixtures/dumps/${name}.vcd`, 'utf8');
const [right, flipped, vhdl] = ['simon32-icarus', 'simon32-bit4-round17', 'present80-ghdl'].map(
  fixture,
);
const check = async (text) => checkDump(await readDump(new Blob([text])));

/** Each signal's values, step by step. */
async function valuesIn(declarations, changes) {
  const text = `$scope module m $end\n${declarations}\n$upscope $end\n$enddefinitions $end\n${changes}\n`;
  const signals = new DumpSignals(await readDump(new Blob([text])));
  const window = new Window(signals, 0, signals.cycles);
  return Object.fromEntries(signals.all.map((each) => [each.name, window.trace(each).values]));
}

describe('the reader', () => {
  test('takes H and L as levels, and the other values of std_logic as unknown', async () => {
    const changes = '#0 bHL10 ! H" #1 b1U00 ! L" #2 b1 ! -" #3 bZ ! 1" #4 b0 ! W"';
    expect(await valuesIn('$var reg 4 ! v[3:0] $end $var reg 1 " b $end', changes)).toEqual({
      'm.v': [10n, undefined, 1n, undefined, 0n],
      'm.b': [1n, 0n, undefined, 1n, undefined],
    });
  });

  test('passes over reals, strings and comments, and reads on after $dumpoff', async () => {
    const declarations = '$var real 64 r t $end $var string 1 s n $end $var wire 8 $ v [7:0] $end';
    const changes = `#0 $dumpvars r1.5e-3 r sIDLE s b11 $ $end $comment b1 $ $end
      #1 $dumpoff bx $ $end #2 $dumpon b101 $ $end`;
    expect(await valuesIn(declarations, changes)).toEqual({ 'm.v': [3n, undefined, 5n] });
  });

  test('puts bits together, in the order of their declarations or of a netlist’s indices', async () => {
    const bits = (name, indices, codes) =>
      indices.map((index, place) => `$var wire 1 ${codes[place]} ${name(index)} $end`).join('\n');
    const declarations = [
      bits((i) => `down [${i}]`, [2, 1, 0], 'abc'),
      bits((i) => `up [${i}]`, [0, 1, 2], 'def'),
      bits((i) => `\\net[${i}] `, [0, 1, 2], 'ghi'),
      '$var wire 4 j \\memory[3] [3:0] $end $var wire 4 j alias $end',
    ];
    expect(await valuesIn(declarations.join('\n'), '#0 1a 1b 0c 1d 1e 0f 1g 1h 0i b11 j')).toEqual({
      'm.down': [6n],
      'm.up': [6n],
      'm.net': [3n],
      'm.memory[3]': [3n],
    });
  });

  test('reads the same wherever a chunk ends', async () => {
    const { times, changesBefore } = await readDump(new Blob([right]));
    for (const into of [203, 2001, 2002, 2010, 9000]) {
      const padded = await readDump(new Blob([' '.repeat(2 ** 23 - into), right]));
      expect([padded.times, padded.changesBefore]).toEqual([times, changesBefore]);
    }
  });

  test.each([
    [
      right.replace('#15000\n', '#15000\nhello? no\n'),
      /^Line \d+ has "no", which is no part of a VCD/,
    ],
    [right.replace('#15000\n', '#15000\nb102 !\n'), /no logic level/],
    [right.slice(0, 400), /only declarations/],
    ['$var wire many ! a $end\n', /^Line 1 has a \$var that cannot be read/],
  ])('names the cause of bad input %#', (text, cause) =>
    expect(check(text)).rejects.toThrow(cause),
  );

  test('refuses too large a file by its size, and another format by its name', async () => {
    const huge = { size: 501e6, slice: () => new Blob([right]) };
    await expect(kindOf(huge, 'a.vcd')).rejects.toThrow(
      'a.vcd has 501 MB, and the limit is 500 MB',
    );
    await expect(kindOf(new Blob(['\0']), 'a.fst')).rejects.toThrow('not a VCD');
  });

  test('says that a file is empty or compressed, whatever its name', async () => {
    await expect(kindOf(new Blob([]), 'a.vcd')).rejects.toThrow('a.vcd is empty');
    await expect(kindOf(new Blob([gzipSync(right)]), 'a.vcd')).rejects.toThrow('Unpack it first');
  });
});

/** As ModelSim and Questa write the nets of a design: each bit alone. */
function bitByBit(text) {
  const widths = new Map();
  const bitsOf = (code, make) =>
    Array.from({ length: widths.get(code) }, (_, place) => make(`~${code}${place}`, place)).join(
      '\n',
    );
  return text
    .replace(/^\$var \w+ (\d\d+) (\S+) (\w+) .*$/gm, (_, width, code, name) => {
      widths.set(code, +width);
      return bitsOf(code, (own, place) => `$var wire 1 ${own} ${name} [${width - 1 - place}] $end`);
    })
    .replace(/^b(\w+) (\S+)$/gm, (line, digits, code) => {
      if (!widths.has(code)) return line;
      const all = digits.padStart(widths.get(code), digits[0] === 'x' ? 'x' : '0');
      return bitsOf(code, (own, place) => all[place] + own);
    });
}

const without = (text, names) =>
  text.replace(new RegExp(`^\\$var \\w+ \\d+ \\S+ (${names})\\b.*\\n`, 'gm'), '');
const nameless = (text) => {
  let count = 0;
  return text.replace(
    /^(\$var \w+ \d+ \S+) \w+/gm,
    (_, start) => `${start} n${(count++).toString(2).replace(/./g, (bit) => 'pq'[bit])}`,
  );
};

describe.each([
  ['as Icarus writes it', (text) => text],
  ['with CR LF and a byte order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['bit by bit', bitByBit],
  ['with the state only in halves', (text) => without(text, 'dout')],
  ['with names that say nothing', nameless],
])('a dump %s', (_style, restyle) => {
  test('is right though the bench abandons a block', async () => {
    expect(await check(restyle(right))).toMatchObject({
      verdict: 'right',
      cipher: { name: 'simon32_64' },
      run: { key: 0x1918111009080100n, block: 0x65656877n, decrypt: false },
      rightBlocks: 2,
    });
  });

  test('gives the first wrong round, cycle, time and bit', async () => {
    expect(await check(restyle(flipped))).toMatchObject({
      verdict: 'wrong',
      firstWrong: { part: 'state', step: 17 },
      wrongBits: { place: { cycle: 21, time: 205, unit: 'ns' }, bits: [20] },
    });
  });
});

test('numbers the wrong bits as the signal is declared', async () => {
  const { wrongBits } = await check(flipped.replaceAll('dout [31:0]', 'dout [0:31]'));
  expect(wrongBits).toMatchObject({ signal: 'tb.dut.dout', bits: [11] });
});

test('blames the key schedule, names the mistake, and gives the right values for the waveforms', async () => {
  const { firstWrong, mistakes, waves } = await check(fixture('simon32-z-index'));
  expect(firstWrong).toMatchObject({ part: 'key', step: 8 });
  expect(mistakes.map(({ name }) => name)).toEqual(['The z sequence is read from the wrong bit']);
  const [{ name, due, trace }] = waves.lanes;
  expect(name).toBe('tb.dut.{k3, k2, k1, k0}');
  const theirs = trace.values[trace.cycles.indexOf(waves.cursor)];
  expect(due.find(({ from }) => from === waves.cursor).value ^ theirs).toBe(1n << 48n);
});

test('follows a core of GHDL through both of its blocks', async () => {
  expect(await check(vhdl)).toMatchObject({
    verdict: 'right',
    cipher: { name: 'present80' },
    rightBlocks: 2,
  });
});

test('draws a port once, though it shows both the states and the result', async () => {
  const names = (await check(right)).waves.lanes.map(({ name }) => name);
  expect(names.filter((name) => name === 'tb.dut.dout')).toHaveLength(1);
});

test('a bench that holds the right answer does not make a wrong core right', async () => {
  const answer = `b${(0xc69be9bb).toString(2)} ~\n`;
  const knowing = flipped
    .replace('$scope module dut', '$var reg 32 ~ ciphertext [31:0] $end\n$&')
    .replace('#355000\n', `$&${answer}`);
  expect(knowing).toContain(answer);
  expect((await check(knowing)).verdict).toBe('wrong');
});

test('a right dump that ends or pauses anywhere is never wrong', async () => {
  for (const length of [3000, 4500, 7000, 11_000, 13_000, 16_000]) {
    expect((await check(right.slice(0, length))).verdict).not.toBe('wrong');
  }
  const codes = [...right.matchAll(/^\$var \w+ \d\d+ (\S+)/gm)].map(([, code]) => `bx ${code}\n`);
  const paused = right.replace(
    /#155000\n[^]*#305000\n/,
    `#155000\n$dumpoff\n${codes.join('')}$end\n#305000\n`,
  );
  expect(paused).toContain('$dumpoff');
  expect((await check(paused)).verdict).not.toBe('wrong');
});

test('a dump without a cipher is unknown', async () => {
  const { verdict, headline } = await check(without(right, 'key|din|dout|[xy]|k\\d'));
  expect([verdict, headline]).toEqual(['unknown', expect.stringMatching(/^No run of a cipher/)]);
});
