// NumPy's format for one array: a short header of text, and then the values, row by row.

/** NumPy's names for a 32-bit float, a byte, a 16-bit whole number, and text of so many characters. */
type Type = '<f4' | '|u1' | '<i2' | `<U${number}`;

const itemBytes = (type: Type): number => Number(type.slice(2)) * (type[1] === 'U' ? 4 : 1);

export interface Layout {
  type: Type;
  shape: number[];
}

export const npyMagic = '\x93NUMPY';

/** The magic, the version and the header's length. */
const preambleBytes = 10;
const alignment = 64;

export function npyHeader({ type, shape }: Layout): Uint8Array<ArrayBuffer> {
  const sizes = shape.join(', ') + (shape.length === 1 ? ',' : '');
  const fields = `{'descr': '${type}', 'fortran_order': False, 'shape': (${sizes}), }`;
  const length =
    alignment * Math.ceil((preambleBytes + fields.length + 1) / alignment) - preambleBytes;
  const preamble = npyMagic + String.fromCharCode(1, 0, length & 255, length >> 8);
  return Uint8Array.from(`${preamble}${fields.padEnd(length - 1)}\n`, (one) => one.charCodeAt(0));
}

export const npyBytes = (layout: Layout): number =>
  npyHeader(layout).length + layout.shape.reduce((all, size) => all * size, itemBytes(layout.type));
