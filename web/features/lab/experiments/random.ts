/** Seeded numbers, the same in every browser, so that a link always shows the same experiment. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = seed;
    // Seeds that lie close together then start far apart.
    this.state = this.word();
  }

  /** 32 bits: a Weyl sequence through the finaliser of MurmurHash3. */
  word(): number {
    let z = (this.state = (this.state + 0x9e3779b9) | 0);
    z = Math.imul(z ^ (z >>> 16), 0x85ebca6b);
    z = Math.imul(z ^ (z >>> 13), 0xc2b2ae35);
    return (z ^ (z >>> 16)) | 0;
  }

  bits(count: number): bigint {
    let value = 0n;
    for (let drawn = 0; drawn < count; drawn += 32) {
      value = (value << 32n) | BigInt(this.word() >>> 0);
    }
    return BigInt.asUintN(count, value);
  }

  /** Mean 0 and standard deviation 1, by Box and Muller. */
  normal(): number {
    const uniform = (): number => ((this.word() >>> 0) + 0.5) / 2 ** 32;
    return Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  }
}
