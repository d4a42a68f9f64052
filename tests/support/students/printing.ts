// Prints runs of those programs in the styles of real logs. `pick` and `chance` are seeded.

const hex = (value, bits) => value.toString(16).padStart(bits / 4, '0');
const piecesOf = (value, bits, each) =>
  Array.from({ length: bits / each }, (_, i) =>
    BigInt.asUintN(each, value >> BigInt(bits - each * (i + 1))),
  );

const numerals = {
  printf: hex,
  upper: (value, bits) => hex(value, bits).toUpperCase(),
  prefixed: (value, bits) => `0x${hex(value, bits)}`,
  python: (value) => `0x${value.toString(16)}`,
  verilog: (value, bits) => `${bits}'h${hex(value, bits)}`,
  bin: (value) => `0b${value.toString(2)}`,
  bits: (value, bits) => value.toString(2).padStart(bits, '0'),
  decimal: String,
};

/** How one program writes a value: whole, in words, or in bytes. */
function spelling({ pick }, wordBits) {
  const numeral = numerals[pick(['printf', 'printf', 'printf', ...Object.keys(numerals)])];
  const [cut, gap] = pick([
    ['whole'],
    ['whole'],
    ['words', ' '],
    ['words', ', '],
    ['bytes', ' '],
    ['bytes', ':'],
  ]);
  return (value, bits) => {
    if (cut === 'bytes')
      return piecesOf(value, bits, 8)
        .map((byte) => hex(byte, 8))
        .join(gap);
    if (cut === 'whole' || bits % wordBits) return numeral(value, bits);
    return piecesOf(value, bits, wordBits)
      .map((word) => numeral(word, wordBits))
      .join(gap);
  };
}

/** Each style gives, for one program, the way to print a run. */
const styles = {
  labelled(random, { blockBits, roundKeyBits, twoWords }, spell) {
    const { pick, chance } = random;
    const first = pick([0, 1]);
    const start = pick([
      (n) => `Round ${n}: `,
      (n) => `round ${String(n).padStart(2)}  `,
      (n) => `[${n}] `,
      (n) => `# ${10 * n + 5} ns: round=${n} `,
      (n) => `i=${n} `,
      (n) => `Round ${n}\n  `,
    ]);
    const [is, gap] = [pick(['=', ' = ', ': ']), pick([' ', ', ', '\n', ' | '])];
    const halves =
      twoWords &&
      chance(0.6) &&
      pick([
        ['x', 'y'],
        ['left', 'right'],
        ['x_q', 'y_q'],
      ]);
    const [keyName, withInner] = [
      chance(0.5) && pick(['k', 'rk', 'round_key', 'subkey']),
      chance(0.3),
    ];
    const half = blockBits / 2;
    return ({ rows }) =>
      rows.map(({ state, key, inner }, i) => {
        const parts = [
          ...(withInner ? inner : []),
          ...(halves
            ? piecesOf(state, blockBits, half).map((word, n) => [halves[n], word, half])
            : [['state', state, blockBits]]),
          ...(keyName && key !== undefined ? [[keyName, key, roundKeyBits]] : []),
        ];
        return (
          start(i + first) +
          parts.map(([name, value, bits]) => name + is + spell(value, bits)).join(gap)
        );
      });
  },
  keysFirst({ pick }, { blockBits, roundKeyBits }, spell) {
    const each = pick([1, 4, 100]);
    return ({ rows }) => {
      const keys = rows
        .filter(({ key }) => key !== undefined)
        .map(({ key }) => spell(key, roundKeyBits));
      const list = keys.map((key, i) =>
        each === 1 ? `rk[${i}] = ${key}\n` : `${key}${i % each === each - 1 ? '\n' : '  '}`,
      );
      return [
        'Round keys:',
        list.join(''),
        ...rows.map(({ state }, i) => `After round ${i + 1}: ${spell(state, blockBits)}`),
      ];
    };
  },
  monitor({ pick, chance }, { blockBits, keyBits }) {
    const [stateName, edges, withRegister] = [
      pick(['state', 'q', 'data_r']),
      pick([1, 2]),
      chance(0.4),
    ];
    let time = 0;
    return ({ rows, key, block }) => {
      const line = (state, out, register = key) =>
        Array.from(
          { length: edges },
          (_, clk) =>
            `${String((time += 5)).padStart(20)} clk=${clk} key=${hex(key, keyBits)} din=${hex(block, blockBits)} ${stateName}=${state} ${withRegister ? `kreg=${hex(register, keyBits)} ` : ''}dout=${out}`,
        );
      const [unknown, zeros] = ['x', '0'].map((digit) => digit.repeat(blockBits / 4));
      return [
        ...(time ? [] : [line(unknown, unknown), line(zeros, zeros)]),
        line(hex(block, blockBits), zeros),
        ...rows.map(({ state, register }, i) =>
          line(
            hex(state, blockBits),
            i === rows.length - 1 ? hex(state, blockBits) : zeros,
            rows[0].register === undefined ? key : register,
          ),
        ),
      ].flat();
    };
  },
  table({ pick }, { blockBits, roundKeyBits, twoWords }) {
    const [gap, edge] = pick([
      [',', ''],
      ['\t', ''],
      [' | ', '|'],
      ['; ', ''],
    ]);
    const numeral = numerals[pick(['printf', 'prefixed', 'upper', 'decimal'])];
    const row = (cells) => edge + cells.join(gap) + edge;
    return ({ rows }) => [
      row(['round', 'key', ...(twoWords ? ['x', 'y'] : ['state'])]),
      ...rows.map(({ state, key = 0n }, i) => {
        const bits = twoWords ? blockBits / 2 : blockBits;
        return row([
          i,
          numeral(key, roundKeyBits),
          ...piecesOf(state, blockBits, bits).map((each) => numeral(each, bits)),
        ]);
      }),
    ];
  },
  bare({ pick }, { blockBits }, spell) {
    const [start, gap] = pick([
      [() => '', '\n'],
      [(n) => `${n} `, '\n'],
      [(n) => `${n}: `, '\n'],
      [() => '', '  '],
    ]);
    return ({ rows }) => [rows.map(({ state }, i) => start(i) + spell(state, blockBits)).join(gap)];
  },
  grid(_random, { blockBits, family }) {
    const cellBits = blockBits / 16;
    return ({ rows }) =>
      rows.flatMap(({ state }, i) => {
        const cells = piecesOf(state, blockBits, cellBits).map((cell) => hex(cell, cellBits));
        const at = (row, column) => cells[family === 'AES' ? 4 * column + row : 4 * row + column];
        return [
          `State after round ${i}:`,
          ...[0, 1, 2, 3].map((row) => [0, 1, 2, 3].map((column) => at(row, column)).join(' ')),
          '',
        ];
      });
  },
  roundTrip(_random, { blockBits }, spell) {
    return ({ rows, block }) => {
      const line = (state, i) => `round ${i}: state=${spell(state, blockBits)}`;
      const before = [block, ...rows.slice(0, -1).map(({ state }) => state)];
      return [
        'Encrypting',
        ...rows.map(({ state }, i) => line(state, i)),
        'Decrypting',
        ...before.map(line).reverse(),
      ];
    };
  },
  outputOnly: () => () => [],
};

const prompts = [
  '$ ./a.out',
  'PS C:\\Users\\ann> python cipher.py',
  'VCD info: dumpfile tb.vcd opened for output.',
  '# run -all',
  'Compiled on 2026-03-14 09:26:53',
];
const endings = [
  'Done in 0.003 s',
  'tb.v:57: $finish called at 4650 (1ps)',
  'Process finished with exit code 0',
  '1 of 1 tests ran',
];

/** `ownInputs` makes it print its key and its blocks. `expected` is the output that its test wants. */
export function printLog(random, cipher, runs, ownInputs) {
  const { pick, chance } = random;
  const { family, blockBits, keyBits, blockWords, roundKeyWords } = cipher;
  const roundKeyBits = roundKeyWords.length * roundKeyWords[0].bits;
  const size = { family, blockBits, keyBits, roundKeyBits, twoWords: blockWords.length === 2 };
  const style = pick(
    ['labelled', 'labelled', ...Object.keys(styles)].filter(
      (name) => name !== 'grid' || ['AES', 'LED'].includes(family),
    ),
  );
  const spell = spelling(random, blockWords[0].bits);
  const body = styles[style](random, size, spell);
  const [keyName, inName, outName] = pick([
    ['Key', 'Plaintext', 'Ciphertext'],
    ['key', 'pt', 'ct'],
    ['KEY', 'INPUT', 'OUTPUT'],
    ['Master key', 'Plain text', 'Encrypted'],
  ]);
  const is = pick([': ', ' = ', '   ']);
  const [hasInputs, hasOutput] = [ownInputs || chance(0.4), style === 'outputOnly' || chance(0.6)];
  const hasExpected = hasOutput && chance(0.3);

  const lines = runs.flatMap((run, index) => [
    ...(runs.length > 1 && chance(0.5) ? [`--- test ${index + 1} ---`] : []),
    ...(hasInputs && style !== 'monitor'
      ? [keyName + is + spell(run.key, keyBits), inName + is + spell(run.block, blockBits)]
      : []),
    ...body(run),
    ...(hasOutput ? [outName + is + spell(run.rows.at(-1).state, blockBits)] : []),
    ...(hasExpected ? [`Expected${is}${spell(run.expected, blockBits)}`] : []),
  ]);
  const text = [
    ...(chance(0.4) ? [pick(prompts)] : []),
    ...lines,
    ...(chance(0.4) ? [pick(endings)] : []),
  ].join('\n');
  return {
    style,
    hasOutput,
    text: (chance(0.1) ? '\ufeff' : '') + text.replaceAll('\n', pick(['\n', '\n', '\r\n'])),
  };
}
