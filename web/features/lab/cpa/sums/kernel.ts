// The two loops in which CPA spends its time. Both add rows of floats, four at a time.
import { instantiate, moduleOf, type Routine } from '../../../../engine/gates/assemble';
import {
  Body,
  floats,
  ints,
  load,
  type Op,
  scalar,
  store,
} from '../../../../engine/gates/lockstep/expressions';
import { range } from '../../../../lib/arrays';

/** All places and lengths are in bytes, and a row is a whole number of vectors. */
interface Kernel {
  /** Adds each row to the sum of its group. A row's group is a byte, and those lie four apart. */
  gather(
    rows: number,
    stride: number,
    groups: number,
    end: number,
    sums: number,
    length: number,
  ): void;
  addTimes(sum: number, row: number, length: number, times: number): void;
}

export const vectorBytes = 16;
const pageBytes = 2 ** 16;

const loadByte = (address: Op): Op => [...address, 0x2d, 0, 0];

function gather(): Routine {
  const body = new Body(7);
  const [row = [], stride = [], group = [], end = [], sums = [], length = [], offset = []] = range(
    7,
  ).map(body.parameter);
  body.repeat(group, 4, end, () => {
    const sum = scalar.add(scalar.add(sums, scalar.times(loadByte(group), length)), offset);
    body.set(offset, scalar.and(offset, 0));
    body.repeat(offset, vectorBytes, length, () =>
      body.do(store(0, floats.add(load(0, sum), load(0, scalar.add(row, offset))), sum)),
    );
    body.set(row, scalar.add(row, stride));
  });
  return body.named('gather');
}

function addTimes(): Routine {
  const body = new Body(4);
  const [sum = [], row = [], end = [], times = []] = range(4).map(body.parameter);
  const factor = body.let(floats.of(ints.splat(times)));
  body.set(end, scalar.add(row, end));
  body.repeat(row, vectorBytes, end, () => {
    body.do(store(0, floats.add(load(0, sum), floats.times(factor, load(0, row))), sum));
    body.set(sum, scalar.add(sum, vectorBytes));
  });
  return body.named('addTimes');
}

let shared: { memory: WebAssembly.Memory; kernel: Kernel } | undefined;

/** A worker has one memory for this, of which each call takes so many bytes afresh, as zeros. */
export function kernelWith(bytes: number): { kernel: Kernel; buffer: ArrayBuffer } {
  if (!shared) {
    const memory = new WebAssembly.Memory({ initial: 1 });
    shared = { memory, kernel: instantiate(moduleOf([gather(), addTimes()]), { memory }) };
  }
  const { memory, kernel } = shared;
  memory.grow(Math.max(0, Math.ceil((bytes - memory.buffer.byteLength) / pageBytes)));
  new Uint8Array(memory.buffer, 0, bytes).fill(0);
  return { kernel, buffer: memory.buffer };
}
