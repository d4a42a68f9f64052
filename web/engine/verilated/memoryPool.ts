// Chromium has address space for about 100 WebAssembly memories in all of a tab's workers, and is
// slow to collect unused ones. So all instances in a thread take turns in the same few memories.

const pageBytes = 65536;

/** Every core is linked to start in a memory of this size. Pages that are never touched cost no RAM. */
export const firstBytes = 32 * pageBytes;

const pooledMemories = 5;

/** A memory cannot shrink. One this large leaves the pool, and its size gets it collected soon. */
const largeBytes = 2 ** 24;

interface Live<Exports> {
  memory: WebAssembly.Memory;
  view: DataView<ArrayBuffer>;
  exports: Exports;
}

/** The instances that hold the pool's memories, with the latest to be used last. */
const holders: PooledInstance<unknown>[] = [];

/**
 * An instance of a module that keeps all its state in memory. When it has to give its memory up, it
 * keeps a plain copy of the part in use, and goes on from that later. So nobody has to release it.
 */
export class PooledInstance<Exports> {
  private live?: Live<Exports>;
  private parked?: Uint8Array;
  private keptBytes = firstBytes;

  constructor(private readonly module: WebAssembly.Module) {}

  /** Both hold until other instances have been used. */
  get exports(): Exports {
    return this.wake().exports;
  }

  get view(): DataView<ArrayBuffer> {
    return this.wake().view;
  }

  /** Only the memory below this address lasts when other instances have been used. */
  keep(bytes: number): void {
    this.keptBytes = bytes;
    this.growTo(bytes);
  }

  /** A reused memory is not cleared, so the room may hold anything. */
  growTo(bytes: number): void {
    const live = this.wake();
    const missing = bytes - live.view.byteLength;
    if (missing <= 0) return;
    live.memory.grow(Math.ceil(missing / pageBytes));
    live.view = new DataView(live.memory.buffer);
  }

  private wake(): Live<Exports> {
    if (this.live && holders.at(-1) === this) return this.live;
    const place = holders.indexOf(this);
    if (place >= 0) holders.push(...holders.splice(place, 1));
    if (this.live) return this.live;

    const freed = holders.length < pooledMemories ? undefined : holders.shift()?.giveUp();
    const memory =
      freed ?? new WebAssembly.Memory({ initial: firstBytes / pageBytes, maximum: 2 ** 15 });
    const { exports } = new WebAssembly.Instance(this.module, { env: { memory } });
    holders.push(this);
    this.live = { memory, view: new DataView(memory.buffer), exports: exports as Exports };
    if (this.parked) {
      this.growTo(this.parked.length);
      new Uint8Array(memory.buffer).set(this.parked);
      this.parked = undefined;
    }
    return this.live;
  }

  private giveUp(): WebAssembly.Memory | undefined {
    const memory = this.live?.memory;
    if (!memory || memory.buffer.byteLength > largeBytes) return undefined;
    this.parked = new Uint8Array(memory.buffer, 0, this.keptBytes).slice();
    this.live = undefined;
    return memory;
  }
}
