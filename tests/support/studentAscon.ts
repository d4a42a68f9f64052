// Ascon as a student might write it. It shares nothing with Check, and takes edits of its text.
import { expect } from 'vitest';

const source = `
const S = [4,11,31,20,26,21,9,2,27,5,8,18,29,3,6,28,30,19,7,14,0,13,17,24,16,12,1,25,22,10,15,23];
const amounts = [[19, 28], [61, 39], [1, 6], [10, 17], [7, 41]];
const ror = (w, n) => BigInt.asUintN(64, (w >> BigInt(n)) | (w << BigInt(64 - n)));
const load = (bytes, at) => bytes.readBigUInt64LE(at);
const store = (w) => { const bytes = Buffer.alloc(8); bytes.writeBigUInt64LE(w); return bytes; };
const rate = 16, inner = 8;
let x;
function permute(rounds) {
  for (let r = 12 - rounds; r < 12; r++) {
    x[2] ^= BigInt(0xf0 - 15 * r);
    const y = [0n, 0n, 0n, 0n, 0n];
    for (let bit = 0n; bit < 64n; bit++) {
      const out = S[x.reduce((sum, w, i) => sum + (Number((w >> bit) & 1n) << (4 - i)), 0)];
      y.forEach((_, i) => (y[i] |= BigInt((out >> (4 - i)) & 1) << bit));
    }
    x = y.map((w, i) => w ^ ror(w, amounts[i][0]) ^ ror(w, amounts[i][1]));
    show('round', x);
  }
}
const pad = (bytes) => Buffer.concat([bytes, Buffer.of(1), Buffer.alloc(rate - 1 - (bytes.length % rate))]);
const absorb = (bytes, at) => { for (let i = 0; i < rate / 8; i++) x[i] ^= load(bytes, at + 8 * i); };
const [k0, k1] = [load(key, 0), load(key, 8)];
x = [0x00001000808c0001n, k0, k1, load(nonce, 0), load(nonce, 8)];
show('loaded', x);
permute(12);
x[3] ^= k0; x[4] ^= k1;
show('initialised', x);
if (ad.length) for (let at = 0; at <= ad.length; at += rate) { absorb(pad(ad), at); permute(inner); }
x[4] ^= 1n << 63n;
show('separated', x);
const out = [];
for (let at = 0; at <= text.length; at += rate) {
  absorb(pad(text), at);
  out.push(...x.slice(0, rate / 8).map(store));
  if (at + rate <= text.length) permute(inner);
}
x[2] ^= k0; x[3] ^= k1;
permute(12);
show('finalised', x);
return [Buffer.concat(out).subarray(0, text.length), Buffer.concat([store(x[3] ^ k0), store(x[4] ^ k1)])];
`;

export const counting = (first, length) =>
  Buffer.from(Array.from({ length }, (_, index) => first + index)).toString('hex');

/** Count 565 of the designers' known answers. */
export const example = {
  key: counting(0, 16),
  nonce: counting(16, 16),
  ad: '303132',
  text: counting(32, 17),
};

const inBoth = [
  [/UInt64LE/g, 'UInt64BE'],
  ['Buffer.of(1)', 'Buffer.of(128)'],
  ['1n << 63n', '1n'],
];
export const ascon128a = [['00001000808c0001', '80800c0800000000'], ...inBoth];
export const ascon128 = [
  ['00001000808c0001', '80400c0600000000'],
  ...inBoth,
  ['rate = 16, inner = 8', 'rate = 8, inner = 6'],
  ['x[2] ^= k0; x[3] ^= k1', 'x[1] ^= k0; x[2] ^= k1'],
];

/** Takes and gives hex. Each state is its phase and five words. */
export function studentAscon(inputs = {}, edits = []) {
  const edited = edits.reduce((text, [right, wrong]) => {
    expect(text).toMatch(right);
    return text.replace(right, wrong);
  }, source);
  const all = { ...example, ...inputs };
  const states = [];
  const show = (phase, words) =>
    states.push([phase, words.map((word) => word.toString(16).padStart(16, '0'))]);
  const names = ['key', 'nonce', 'ad', 'text'];
  const outputs = new Function(...names, 'show', edited)(
    ...names.map((name) => Buffer.from(all[name], 'hex')),
    show,
  );
  const [ct, tag] = outputs.map((bytes) => bytes.toString('hex'));
  return { ...all, ct, tag, states };
}
