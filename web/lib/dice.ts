import { at, range } from './arrays';

/** Random choices from a text. Printed worksheets depend on them, so they must never change. */
export class Dice {
  private state = 0xcbf29ce484222325n;

  constructor(seed: string) {
    for (const byte of new TextEncoder().encode(seed)) {
      this.state = BigInt.asUintN(64, (this.state ^ BigInt(byte)) * 0x100000001b3n);
    }
  }

  private next16(): bigint {
    this.state = BigInt.asUintN(64, this.state * 6364136223846793005n + 1442695040888963407n);
    return this.state >> 48n;
  }

  bits(count: number): bigint {
    const pieces = range(Math.ceil(count / 16));
    return BigInt.asUintN(
      count,
      pieces.reduce((value) => (value << 16n) | this.next16(), 0n),
    );
  }

  /** Both ends can come up. */
  between(low: number, high: number): number {
    return low + (Number(this.next16()) % (high - low + 1));
  }

  pick<T>(items: readonly T[]): T {
    return at(items, this.between(0, items.length - 1));
  }
}
