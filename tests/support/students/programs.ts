// The ciphers as a student would write them from the papers, with switches for bugs. They share no
// code with the product. Each gives a row for each line of the Rounds tab.

const ones = (bits) => (1n << BigInt(bits)) - 1n;
const split = (value, count, bits) =>
  Array.from({ length: count }, (_, i) =>
    Number((value >> BigInt(bits * (count - 1 - i))) & ones(bits)),
  );
const pack = (cells, bits) => cells.reduce((all, cell) => (all << BigInt(bits)) | BigInt(cell), 0n);
const table = (digits) => [...digits].map((digit) => parseInt(digit, 16));

const Z = [
  '11111010001001010110000111001101111101000100101011000011100110',
  '10001110111110010011000010110101000111011111001001100001011010',
  '10101111011100000011010010011000101000010001111110010110110011',
  '11011011101011000110010111100000010010001010011100110100001111',
  '11010001111001101011011000100000010111000011001010010011101111',
];
const simonZ = { 32: 0, 36: 0, 42: 2, 44: 3, 52: 2, 54: 3, 68: 2, 69: 3, 72: 4 };

function words({ blockBits, keyBits, rounds }, key, block, bug) {
  const n = BigInt(blockBits / 2);
  const M = (1n << n) - 1n;
  const m = keyBits / Number(n);
  let rotl = (v, r) => ((v << BigInt(r)) | (v >> (n - BigInt(r)))) & M;
  let rotr = (v, r) => ((v >> BigInt(r)) | (v << (n - BigInt(r)))) & M;
  if (bug === 'rotations reversed') [rotl, rotr] = [rotr, rotl];
  if (bug === 'shift for rotation') rotl = (v, r) => (v << BigInt(r)) & M;
  const k = Array.from({ length: m }, (_, i) => (key >> (n * BigInt(i))) & M);
  if (bug === 'key words reversed') k.reverse();
  const xy = [block >> n, block & M];
  if (bug === 'block halves exchanged') xy.reverse();
  const T = rounds + (bug === 'one round more' ? 1 : bug === 'one round fewer' ? -1 : 0);
  return { n, M, m, rotl, rotr, k, xy, T };
}

function simon(size, key, block, bug) {
  const { n, M, m, rotl, rotr, k, xy, T } = words(size, key, block, bug);
  const j = size.rounds === 36 && m === 4 ? 1 : simonZ[size.rounds];
  const z = Z[bug === 'another z' ? (j + 1) % 5 : j];
  for (let i = m; i < T; i++) {
    let tmp = rotr(k[i - 1], bug === 'key rotation by 2' ? 2 : 3);
    if (m === 4 && bug !== 'key term dropped') tmp ^= k[i - 3];
    if (m === 4 || bug !== 'key term dropped') tmp ^= rotr(tmp, 1);
    let at = (i - m) % 62;
    if (bug === 'z indexed by i') at = i % 62;
    if (bug === 'z off by one') at = (i - m + 1) % 62;
    if (bug === 'z from the wrong end') at = 61 - at;
    const old = bug === 'no NOT' || bug === 'no constant' ? k[i - m] : ~k[i - m] & M;
    k[i] =
      old ^
      tmp ^
      (bug === 'no z' ? 0n : BigInt(z[at])) ^
      (bug === 'no 3' || bug === 'no constant' ? 0n : 3n);
  }
  if (bug === 'keys in reverse') k.reverse();
  const f = (v) => {
    if (bug === 'OR for AND') return (rotl(v, 1) | rotl(v, 8)) ^ rotl(v, 2);
    if (bug === 'XOR for AND') return rotl(v, 1) ^ rotl(v, 8) ^ rotl(v, 2);
    if (bug === 'amounts exchanged') return (rotl(v, 1) & rotl(v, 2)) ^ rotl(v, 8);
    if (bug === 'brackets misplaced') return rotl(v, 1) & (rotl(v, 8) ^ rotl(v, 2));
    return (rotl(v, 1) & rotl(v, 8)) ^ rotl(v, 2);
  };
  let [x, y] = xy;
  const rows = [];
  for (let i = 0; i < T; i++) {
    const [tmp, fx] = [x, f(x)];
    x = y ^ fx ^ k[bug === 'key index wraps at 16' ? i % 16 : i];
    y = bug === 'blocking assignment' ? x : tmp;
    if (bug === 'last swap undone' && i === T - 1) [x, y] = [y, x];
    rows.push({
      state: (x << n) | y,
      key: k[bug === 'key index wraps at 16' ? i % 16 : i],
      inner: [['f', fx, Number(n)]],
    });
  }
  return rows;
}

function speck(size, key, block, bug) {
  const { n, M, rotl, rotr, k: given, xy, T } = words(size, key, block, bug);
  let [a, b] = n === 16n ? [7, 2] : [8, 3];
  if (bug === 'amounts exchanged') [a, b] = [b, a];
  const R = (x, y, k) => {
    const sum = bug === 'XOR for addition' ? rotr(x, a) ^ y : (rotr(x, a) + y) & M;
    return [sum ^ k, rotl(y, b) ^ (bug === 'old x' ? x : sum ^ k), sum];
  };
  let [k, ...l] = given;
  let [x, y] = xy;
  const rows = [];
  for (let i = 0; i < T; i++) {
    let sum, next;
    [x, y, sum] = R(x, y, k);
    rows.push({ state: (x << n) | y, key: k, inner: [['sum', sum, Number(n)]] });
    [next, k] = R(
      l[0],
      k,
      BigInt(bug === 'counter from 1' ? i + 1 : bug === 'counter of 4 bits' ? i % 16 : i),
    );
    l = [...l.slice(1), next];
  }
  return rows;
}

function present({ keyBits }, key, block, bug) {
  const S = table(bug === 'slip in the S-box' ? 'c56b90ad3ef84721' : 'c56b90ad3ef84712');
  const K = BigInt(keyBits);
  const rows = [];
  let s = block;
  for (let i = 1; i <= 31; i++) {
    const rk = key >> (K - 64n);
    const added = s ^ rk;
    const boxed = pack(
      split(added, 16, 4).map((cell) => S[cell]),
      4,
    );
    s = 0n;
    for (let bit = 0; bit < 64; bit++) {
      const to = bit === 63 ? 63 : ((bug === 'inverse permutation' ? 4 : 16) * bit) % 63;
      s |= ((boxed >> BigInt(bit)) & 1n) << BigInt(to);
    }
    if (bug === 'no last permutation' && i === 31) s = boxed;
    rows.push({
      state: s,
      key: rk,
      register: key,
      inner: [
        ['xor', added, 64],
        ['sbox', boxed, 64],
      ],
    });
    key = ((key << 61n) | (key >> (K - 61n))) & ones(keyBits);
    const cells = split(key, keyBits / 4, 4);
    if (bug !== 'no S-box in the schedule')
      for (const top of keyBits === 80 ? [0] : [0, 1]) cells[top] = S[cells[top]];
    key =
      pack(cells, 4) ^
      (BigInt(bug === 'counter from 0' ? i - 1 : i) << (keyBits === 80 ? 15n : 62n));
  }
  const last = key >> (K - 64n);
  return [
    ...rows,
    { state: bug === 'no last key' ? s : s ^ last, key: last, register: key, inner: [] },
  ];
}

function times(a, b, top, polynomial) {
  let product = 0;
  for (; b; b >>= 1, a = a & top ? (a << 1) ^ polynomial : a << 1) if (b & 1) product ^= a;
  return product;
}
const gmul = (a, b) => times(a, b, 0x80, 0x11b);
const bytes = [...Array(256).keys()];
const aesBox = bytes.map((byte) => {
  const inverse = bytes.find((other) => gmul(byte, other) === 1) ?? 0;
  const turn = (r) => ((inverse << r) | (inverse >> (8 - r))) & 255;
  return inverse ^ turn(1) ^ turn(2) ^ turn(3) ^ turn(4) ^ 0x63;
});

function aes({ keyBits, rounds }, key, block, bug) {
  const w = split(key, keyBits / 8, 8);
  const length = w.length;
  for (let rcon = 1; w.length < 16 * (rounds + 1);) {
    let t = w.slice(-4);
    if (w.length % length === 0) {
      t = (bug === 'no RotWord' ? t : [...t.slice(1), t[0]]).map((byte) => aesBox[byte]);
      t[0] ^= rcon;
      rcon = bug === 'Rcon not reduced' ? (rcon << 1) & 255 : gmul(rcon, 2);
    } else if (length === 32 && w.length % 32 === 16) t = t.map((byte) => aesBox[byte]);
    for (const byte of t) w.push(w[w.length - length] ^ byte);
  }
  const rk = (round) => pack(w.slice(16 * round, 16 * round + 16), 8);
  const rows = [{ state: block ^ rk(0), key: rk(0), inner: [] }];
  for (let round = 1; round <= rounds; round++) {
    const sub = split(rows.at(-1).state, 16, 8).map((byte) => aesBox[byte]);
    const shift = sub.map(
      (_, i) => sub[(i + (bug === 'rows shifted right' ? 12 : 4) * (i % 4)) % 16],
    );
    const column = (i, down) => shift[i - (i % 4) + ((i + down) % 4)];
    const double = (byte) => (bug === 'xtime not reduced' ? (byte << 1) & 255 : gmul(byte, 2));
    const mix = shift.map(
      (byte, i) => double(byte) ^ double(column(i, 1)) ^ column(i, 1) ^ column(i, 2) ^ column(i, 3),
    );
    const mixes = round < rounds || bug === 'last MixColumns';
    const inner = Object.entries({ sub, shift, ...(mixes && { mix }) }).map(([name, cells]) => [
      name,
      pack(cells, 8),
      128,
    ]);
    rows.push({ state: inner.at(-1)[1] ^ rk(round), key: rk(round), inner });
  }
  return rows;
}

function led({ keyBits, rounds }, key, block, bug) {
  const [S, M, nibbles] = [
    table('c56b90ad3ef84712'),
    table('41228656bea922fb'),
    split(key, keyBits / 4, 4),
  ];
  const rows = [];
  let [s, rc] = [block, 0];
  const addKey = (step) => {
    const sk = pack(
      Array.from({ length: 16 }, (_, i) => nibbles[(i + 16 * step) % nibbles.length]),
      4,
    );
    rows.push({ state: (s ^= sk), key: sk, inner: [] });
  };
  addKey(0);
  for (let round = 0; round < rounds; round++) {
    rc = ((rc << 1) & 63) | (1 ^ ((rc >> 5) & 1) ^ ((rc >> 4) & 1));
    const cells = split(s, 16, 4);
    for (let row = 0; row < 4; row++) {
      cells[4 * row] ^= row ^ (bug === 'no key length' ? 0 : row < 2 ? keyBits >> 4 : keyBits & 15);
      cells[4 * row + 1] ^=
        row % 2 === (bug === 'halves of rc exchanged' ? 0 : 1) ? rc & 7 : rc >> 3;
    }
    const sub = cells.map((cell) => S[cell]);
    const shift = sub.map(
      (_, i) => sub[(i & 12) + ((i + (bug === 'rows shifted right' ? 3 : 1) * (i >> 2)) % 4)],
    );
    s = pack(
      shift.map((_, i) =>
        [0, 1, 2, 3].reduce(
          (sum, j) => sum ^ times(shift[4 * j + (i % 4)], M[(i & 12) + j], 8, 0x13),
          0,
        ),
      ),
      4,
    );
    rows.push({
      state: s,
      inner: [
        ['sub', pack(sub, 4), 64],
        ['shift', pack(shift, 4), 64],
      ],
    });
    if (round % 4 === 3) addKey((round + 1) / 4);
  }
  return rows;
}

function twine({ keyBits }, key, block, bug) {
  const [S, pi] = [table('c0fa2b9583d71e64'), table('50147c38d692fabe')];
  const taps = keyBits === 80 ? [1, 3, 4, 6, 13, 14, 15, 16] : [2, 3, 12, 15, 17, 18, 28, 31];
  let [wk, x, con] = [split(key, keyBits / 4, 4), split(block, 16, 4), 1];
  const rows = [];
  for (let round = 1; round <= 36; round++) {
    const [rk, register] = [taps.map((tap) => wk[tap]), pack(wk, 4)];
    const mixed = x.map((cell, i) => (i % 2 ? cell ^ S[x[i - 1] ^ rk[i >> 1]] : cell));
    x = mixed.map((cell, i) =>
      round === 36 && bug !== 'last shuffle'
        ? cell
        : mixed[bug === 'inverse shuffle' ? pi[i] : pi.indexOf(i)],
    );
    rows.push({
      state: pack(x, 4),
      key: pack(rk, 4),
      register,
      inner: [['sbox', pack(mixed, 4), 64]],
    });
    wk[1] ^= S[wk[0]];
    wk[4] ^= S[wk[16]];
    if (keyBits === 128) wk[23] ^= S[wk[30]];
    wk[7] ^= con >> 3;
    wk[19] ^= con & 7;
    con = bug === 'constants count up' ? round + 1 : times(con, 2, 32, 0x43);
    wk = [...wk.slice(4), wk[1], wk[2], wk[3], wk[0]];
  }
  return rows;
}

function rectangle({ keyBits }, key, block, bug) {
  const S = table('65ca1e79b03d8f42');
  const width = keyBits === 80 ? 16 : 32;
  const rotl = (v, r, bits) =>
    Number(((BigInt(v) << BigInt(r)) | (BigInt(v) >> BigInt(bits - r))) & ones(bits));
  const box = (rows, columns) => {
    const out = [...rows];
    for (let j = 0; j < columns; j++) {
      const s = S[[0, 1, 2, 3].reduce((sum, i) => sum | (((rows[i] >>> j) & 1) << i), 0)];
      for (let i = 0; i < 4; i++) out[i] = ((out[i] & ~(1 << j)) | (((s >> i) & 1) << j)) >>> 0;
    }
    return out;
  };
  let [r, s, rc] = [split(key, keyBits / width, width), block, 1];
  const rk = () =>
    pack(
      r.slice(0, 4).map((row) => row & 0xffff),
      16,
    );
  const rows = [];
  for (let round = 0; round < 25; round++) {
    const sub = box(split(s ^ rk(), 4, 16), 16);
    const inner = [
      ['xor', s ^ rk(), 64],
      ['sub', pack(sub, 16), 64],
    ];
    const amounts =
      bug === 'rows shifted right'
        ? [0, 15, 4, 3]
        : bug === 'rows by 1, 2 and 3'
          ? [0, 1, 2, 3]
          : [0, 1, 12, 13];
    s = pack(
      sub.map((row, i) => rotl(row, amounts[i], 16)),
      16,
    );
    rows.push({ state: s, key: rk(), register: pack(r, width), inner });
    r = box(r, width / 4);
    r =
      width === 16
        ? [rotl(r[0], 8, 16) ^ r[1] ^ rc, r[2], r[3], rotl(r[3], 12, 16) ^ r[4], r[0]]
        : [rotl(r[0], 8, 32) ^ r[1] ^ rc, r[2], rotl(r[2], 16, 32) ^ r[3], r[0]].map(
            (row) => row >>> 0,
          );
    rc = ((rc << 1) & 31) | (((rc >> 4) ^ (rc >> 2)) & 1);
  }
  return [
    ...rows,
    { state: bug === 'no last key' ? s : s ^ rk(), key: rk(), register: pack(r, width), inner: [] },
  ];
}

function gift(_size, key, block, bug) {
  const S = table('1a4c6f392db7508e');
  const P = Array.from(
    { length: 64 },
    (_, i) => [0, 17, 34, 51, 48, 1, 18, 35, 32, 49, 2, 19, 16, 33, 50, 3][i % 16] + 4 * (i >> 4),
  );
  const turn = (v, r) => ((v >> r) | (v << (16 - r))) & 0xffff;
  const [turnU, turnV] = {
    'key turned left': [14, 4],
    'turns exchanged': [12, 2],
    'key not turned': [0, 0],
  }[bug] ?? [2, 12];
  const [atU, atV] = { 'U and V exchanged': [0, 1], 'key bits of GIFT-128': [2, 1] }[bug] ?? [1, 0];
  const count = 28 + ({ 'one round more': 1, 'one round fewer': -1 }[bug] ?? 0);
  const step = (c) => ((c << 1) & 63) | (((c >> 5) ^ (c >> 4) ^ 1) & 1);
  let [k, s, c] = [split(key, 8, 16), block, bug === 'constant from 0' ? 0 : 1];
  if (bug === 'constant from 3') c = 3;
  const rows = [];
  for (let round = 0; round < count; round++) {
    const sub = pack(
      split(s, 16, 4).map((cell) => S[cell]),
      4,
    );
    const old = split(sub, 64, 1).reverse();
    const bits = old.map((_, i) => old[bug === 'inverse permutation' ? P[i] : P.indexOf(i)]);
    const perm = pack(bits.toReversed(), 1);
    const [u, v] = k.slice(6);
    for (let i = 0; i < 16; i++) {
      bits[4 * i + atU] ^= (u >> i) & 1;
      bits[4 * i + atV] ^= (v >> i) & 1;
      bits[4 * i + 3] ^= bug === 'no constant' ? 0 : (c >> i) & 1;
    }
    if (bug !== 'no top bit' && bug !== 'no constant') bits[63] ^= 1;
    s = pack(bits.reverse(), 1);
    rows.push({
      state: s,
      key: pack([u, v], 16),
      register: pack(k, 16),
      inner: [
        ['sub', sub, 64],
        ['perm', perm, 64],
      ],
    });
    [k, c] = [[turn(u, turnU), turn(v, turnV), ...k.slice(0, 6)], step(c)];
  }
  return rows;
}

export const programs = {
  SIMON: simon,
  SPECK: speck,
  PRESENT: present,
  AES: aes,
  LED: led,
  TWINE: twine,
  RECTANGLE: rectangle,
  GIFT: gift,
};

/** The 22 kinds that are planted in SIMON, each with what a right name for it says. */
export const simonBugs = {
  'shift for rotation': /shift for a rotation/,
  'OR for AND': /^OR for AND/,
  'XOR for AND': /^XOR for AND/,
  'blocking assignment': /overwritten before.*new_y = new_x/,
  'amounts exchanged': /amounts are exchanged/,
  'rotations reversed': /wrong direction/,
  'key term dropped': /term is missing.*key schedule/,
  'key rotation by 2': /amount.*key schedule.*ror\(k\[i\+\d\], 2\)/,
  'no z': /term is missing.*\)\) \^ 3`, and the cipher|term is missing.*1\) \^ 3`, and the cipher/,
  'no 3': /term is missing.*z\[i\]`, and the cipher/,
  'no NOT': /missing.*= k\[i\] \^/,
  'no constant': /constant c is missing/,
  'z off by one': /wrong bit.*i \+ 1\./,
  'z indexed by i': /wrong bit/,
  'z from the wrong end': /wrong end/,
  'another z': /Another z/,
  'last swap undone': /Last swap undone/,
  'one round more': /too many/,
  'one round fewer': /too few/,
  'key words reversed': /Word order. It takes the key/,
  'block halves exchanged': /Word order. It takes the block/,
  'keys in reverse': /keys in the wrong order/,
};

export const giftBugs = {
  'key turned left': /turns its words left/,
  'turns exchanged': /amounts are exchanged/,
  'key not turned': /does not turn/,
  'U and V exchanged': /^U and V are exchanged/,
  'key bits of GIFT-128': /as in GIFT-128/,
  'constant from 0': /constants come one round late/,
  'constant from 3': /constants come one round early/,
  'no constant': /constant addition is missing in every round/,
  'no top bit': /^Bit 63/,
  'inverse permutation': /permutation is inverted/,
  'one round more': /too many/,
  'one round fewer': /too few/,
};

/** Among them are bugs that no mutation gives, whose round must be found without a name. */
export const bugs = {
  SIMON: [...Object.keys(simonBugs), 'brackets misplaced', 'key index wraps at 16'],
  SPECK: [
    'shift for rotation',
    'rotations reversed',
    'amounts exchanged',
    'XOR for addition',
    'old x',
    'counter from 1',
    'counter of 4 bits',
    'key words reversed',
    'one round fewer',
  ],
  PRESENT: [
    'slip in the S-box',
    'inverse permutation',
    'no last permutation',
    'no S-box in the schedule',
    'counter from 0',
    'no last key',
  ],
  AES: [
    'no RotWord',
    'Rcon not reduced',
    'rows shifted right',
    'xtime not reduced',
    'last MixColumns',
  ],
  LED: ['no key length', 'halves of rc exchanged', 'rows shifted right'],
  GIFT: Object.keys(giftBugs),
  TWINE: ['last shuffle', 'inverse shuffle', 'constants count up'],
  RECTANGLE: ['rows shifted right', 'rows by 1, 2 and 3', 'no last key'],
};
