// The little of WebAssembly's binary format that the engine needs.

export const v128 = {
  load: 0x00,
  store: 0x0b,
  not: 0x4d,
  and: 0x4e,
  andNot: 0x4f,
  or: 0x50,
  xor: 0x51,
};
export const local = { get: 0x20, set: 0x21 };

export const [simdPrefix, call, end, i32Const] = [0xfd, 0x10, 0x0b, 0x41];
const [i32Type, v128Type, functionType] = [0x7f, 0x7b, 0x60];

export class Code {
  length = 0;
  private buffer = new Uint8Array(1024);

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.buffer.subarray(0, this.length);
  }

  private makeRoom(bytes: number): void {
    if (this.length + bytes <= this.buffer.length) return;
    const old = this.buffer;
    this.buffer = new Uint8Array(2 * (this.length + bytes));
    this.buffer.set(old);
  }

  /** As LEB128, in which a number below 128 is itself. */
  number(value: number): this {
    this.makeRoom(5);
    for (; value > 127; value >>>= 7) this.buffer[this.length++] = 128 | (value & 127);
    this.buffer[this.length++] = value;
    return this;
  }

  raw(bytes: ArrayLike<number>): this {
    this.makeRoom(bytes.length);
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
    return this;
  }

  sized({ bytes }: Code): this {
    return this.number(bytes.length).raw(bytes);
  }

  name(text: string): this {
    return this.number(text.length).raw(new TextEncoder().encode(text));
  }

  simd(operation: number): this {
    this.makeRoom(1);
    this.buffer[this.length++] = simdPrefix;
    return this.number(operation);
  }

  /** The base of a load or store. The whole address is in the instruction. */
  base(): this {
    return this.number(i32Const).number(0);
  }

  access(operation: number, address: number): this {
    const alignedTo16 = 4;
    return this.simd(operation).number(alignedTo16).number(address);
  }
}

export interface Routine {
  code: Code;
  /** How many v128 locals it has. They come after the parameters. */
  locals: number;
  /** How many i32 parameters it has. */
  parameters?: number;
  /** The name under which it is exported. */
  name?: string;
}

const mostParameters = 7;

/**
 * A module that imports `e.memory`, and functions without parameters from `e`. Those are numbered
 * first, and then the routines. None gives a result.
 */
export function moduleOf(routines: Routine[], imported: string[] = []): Uint8Array<ArrayBuffer> {
  // A function's type has the number of its parameters.
  const types = new Code().number(mostParameters + 1);
  for (let count = 0; count <= mostParameters; count++)
    types.number(functionType).number(count).raw(new Uint8Array(count).fill(i32Type)).number(0);
  const imports = new Code().number(imported.length + 1);
  imports.name('e').name('memory').raw([2, 0, 0]);
  for (const name of imported) imports.name('e').name(name).raw([0, 0]);

  const [functions, bodies] = [new Code().number(routines.length), new Code()];
  const exports = new Code().number(routines.filter(({ name }) => name).length);
  bodies.number(routines.length);
  routines.forEach(({ code, locals, parameters = 0, name }, index) => {
    functions.number(parameters);
    if (name)
      exports
        .name(name)
        .number(0)
        .number(imported.length + index);
    bodies.sized(new Code().number(1).number(locals).number(v128Type).raw(code.bytes).number(end));
  });
  const sections = { 1: types, 2: imports, 3: functions, 7: exports, 10: bodies };
  const module = new Code().raw([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);
  for (const [id, section] of Object.entries(sections)) module.number(Number(id)).sized(section);
  return module.bytes;
}

/** A module whose `run` calls the routines in turn. */
export function assemble(routines: Routine[]): Uint8Array<ArrayBuffer> {
  const main = new Code();
  routines.forEach((_, index) => main.number(call).number(index));
  const all = routines.length === 1 ? routines : [...routines, { code: main, locals: 0 }];
  return moduleOf(all.map((each) => (each === all.at(-1) ? { ...each, name: 'run' } : each)));
}

export const instantiate = <Exports>(bytes: BufferSource, e: WebAssembly.ModuleImports): Exports =>
  new WebAssembly.Instance(new WebAssembly.Module(bytes), { e }).exports as Exports;
