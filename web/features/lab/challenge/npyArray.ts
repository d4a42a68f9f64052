// Reads an array as any version of NumPy saves it. A problem reads on from the array's name.
import { InputError } from '../../../lib/errors';
import { quoted } from '../../../lib/text';
import { npyMagic } from '../capture/npy';

export interface NpyArray {
  shape: number[];
  /** NumPy's letter for it: `u`, `i`, `f` and `b` are numbers, and `U` and `S` are text. */
  kind: string;
  count: number;
  /** Row by row. A text gives its characters' codes. */
  values(): Float32Array<ArrayBuffer>;
}

type Reader = (buffer: ArrayBuffer) => ArrayLike<number>;

const readers: Record<string, Reader | undefined> = {
  b1: (buffer) => new Uint8Array(buffer),
  u1: (buffer) => new Uint8Array(buffer),
  i1: (buffer) => new Int8Array(buffer),
  u2: (buffer) => new Uint16Array(buffer),
  i2: (buffer) => new Int16Array(buffer),
  u4: (buffer) => new Uint32Array(buffer),
  i4: (buffer) => new Int32Array(buffer),
  u8: (buffer) => Float32Array.from(new BigUint64Array(buffer), Number),
  i8: (buffer) => Float32Array.from(new BigInt64Array(buffer), Number),
  f4: (buffer) => new Float32Array(buffer),
  f8: (buffer) => new Float64Array(buffer),
};

const longestHeader = 10_000;

export const startsWith = (bytes: Uint8Array, magic: string): boolean =>
  [...magic].every((character, index) => bytes[index] === character.charCodeAt(0));

export function readNpy(bytes: Uint8Array): NpyArray {
  const damaged = new InputError('is damaged');
  if (bytes.length < 12 || !startsWith(bytes, npyMagic)) throw damaged;
  const whole = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [start, length] =
    bytes[6] === 1 ? [10, whole.getUint16(8, true)] : [12, whole.getUint32(8, true)];
  if (length > longestHeader) throw damaged;
  const header = new TextDecoder().decode(bytes.subarray(start, start + length));
  const type = /'descr':\s*'([^']*)'/.exec(header)?.[1] ?? 'record';
  const sizes = /'shape':\s*\(([\d\s,]*)\)/.exec(header)?.[1];
  if (sizes === undefined) throw damaged;
  const shape = (sizes.match(/\d+/g) ?? []).map(Number);

  const [, order, kind = '', size = ''] = /^([<>|])([a-zA-Z])(\d+)$/.exec(type) ?? [];
  const characterBytes = { U: 4, S: 1 }[kind];
  const itemBytes = characterBytes ?? Number(size);
  const read = readers[(characterBytes ? 'u' : kind) + itemBytes];
  if (!read) throw new InputError(`has the type ${quoted(type)}, which cannot be read here`);
  const count = shape.reduce((all, each) => all * each, characterBytes ? Number(size) : 1);
  const first = start + length;
  if (first + count * itemBytes !== bytes.length) throw damaged;

  // NumPy saves an array by columns if it lies so in memory, as after a transposition.
  const isByColumns = /'fortran_order':\s*True/.test(header) && shape.length === 2;
  const values = (): Float32Array<ArrayBuffer> => {
    // Reversing all bytes turns each number round, and also their order.
    const data = bytes.slice(first);
    const stored = new Float32Array(read((order === '>' ? data.reverse() : data).buffer));
    if (order === '>') stored.reverse();
    if (!isByColumns) return stored;
    const [rows = 1, columns = 1] = shape;
    return stored.map(
      (_, index) => stored[(index % columns) * rows + Math.floor(index / columns)] as number,
    );
  };
  return { shape, kind, count, values };
}
