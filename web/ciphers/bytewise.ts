// Lets a layer stay as its paper writes it, and still get through a long file.

type Mapping = (state: bigint) => bigint;

const view = new DataView(new ArrayBuffer(16));

function write(value: bigint, wide: boolean): void {
  view.setBigUint64(0, value, true);
  if (wide) view.setBigUint64(8, value >> 64n, true);
}

/** For each value of each byte, four words: what it adds to the output. */
function tableOf(bytes: number, apply: Mapping, cellBits: number): Int32Array {
  const table = new Int32Array(4 * 256 * bytes);
  const ofZero = apply(0n);
  for (let entry = 0; entry < 256 * bytes; entry++) {
    const [place, value] = [entry >> 8, entry & 255];
    const shift = cellBits * Math.floor((31 - Math.clz32(value || 1)) / cellBits);
    const rest = value & ((1 << shift) - 1);
    // Only a value with a single cell takes a call. Any other is its highest cell and the rest.
    if (!rest) write(apply(BigInt(value) << BigInt(8 * place)) ^ ofZero, true);
    for (let word = 0; word < 4; word++) {
      const earlier = (part: number): number => table[4 * (256 * place + part) + word] ?? 0;
      table[4 * entry + word] = rest
        ? earlier(value ^ rest) ^ earlier(rest)
        : view.getInt32(4 * word, true);
    }
  }
  // The first byte also brings the output for zero.
  write(ofZero, true);
  return table.map((word, at) => (at < 4 * 256 ? word ^ view.getInt32(4 * (at % 4), true) : word));
}

/**
 * The same mapping of at most 128 bits, by a table for each byte. Cells of 1, 4 or 8 bits must add
 * to its output independently, as in a linear layer or a row of S-boxes. The table is made once the
 * calls have cost as much as it will, since Check makes many layers that it uses only a few times.
 */
export function bytewise(bits: number, apply: Mapping, cellBits = 1): Mapping {
  const [bytes, wide] = [Math.ceil(bits / 8), bits > 64];
  const cost = (bits / cellBits) * (2 ** cellBits - 1);
  let calls = 0;
  let table: Int32Array | undefined;
  return (state) => {
    if (!table && calls++ < cost) return apply(state);
    table ??= tableOf(bytes, apply, cellBits);
    write(state, wide);
    let [a, b, c, d] = [0, 0, 0, 0];
    for (let place = 0; place < bytes; place++) {
      const entry = 4 * (256 * place + view.getUint8(place));
      a ^= table[entry] ?? 0;
      b ^= table[entry + 1] ?? 0;
      c ^= table[entry + 2] ?? 0;
      d ^= table[entry + 3] ?? 0;
    }
    view.setInt32(0, a, true);
    view.setInt32(4, b, true);
    if (!wide) return view.getBigUint64(0, true);
    view.setInt32(8, c, true);
    view.setInt32(12, d, true);
    return (view.getBigUint64(8, true) << 64n) | view.getBigUint64(0, true);
  };
}
