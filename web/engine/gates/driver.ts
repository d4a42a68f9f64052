// The stream driver for one lane. It does what wasm/harness/driver.h does, which is compiled into each
// Verilated core for its ports and so cannot serve a core that is built in the page. The tests hold
// the two to the same values in every cycle.
import type { Design, Stream } from '../../designs/design';
import { blockCountOf, type Job, type Outcome } from '../job';
import { cycleLimit, patienceCycles } from '../work';
import { Value, xorField } from './pieces';
import type { Inputs, Pin } from './pins';
import { draw, noise, split, streamBits } from './stream';

/** The streams on which a word moves in a cycle, as bits of one number. */
export const moves = { key: 1, data: 2, result: 4 };

/** Flags are 0 or 1. */
class Counts {
  offered = 0;
  received = 0;
  keyWord = 0;
  dataWord = 0;
  resultWord = 0;
  keyBlock = 0;
  cue = 0;
  resultCue = 0;
  gap = 0;
  untilNewKey = 0;
  lastAdvance = 0;
  begun = 0;
  waiting = 0;
  resetting = 0;
  silent = 0;
  keyValid = 0;
  dataValid = 0;
}

const valueNames = ['digest', 'key', 'nextKey', 'block', 'result', 'previous'] as const;

/** Stalls, masks and fresh bits have seeds of their own, so they leave the blocks as they are. */
const uses = { keyMasks: 2, dataMasks: 3, freshBits: 4 };

export class Driver {
  /** These two are all that changes in a run. */
  counts = new Counts();
  readonly valueBytes: Uint8Array<ArrayBuffer>;
  /** Outcomes are noted for the blocks from `first` on, and there are so many at most. */
  notes: { first: number; count: number; outcomes: Outcome[] };
  private readonly values: Record<(typeof valueNames)[number], Value>;
  private readonly blockCount: number;
  private readonly seed: number;
  private readonly shares: number;
  private readonly stallRate: number;
  private readonly patience: number;
  private readonly ports: Design['ports'];

  constructor(
    design: Design,
    private readonly job: Job,
    private readonly lane: number,
    private readonly pins: Inputs,
    private readonly resultPin: Pin,
  ) {
    const { key, data, result } = design.ports;
    const limbs = Math.ceil(Math.max(...[key, data, result].map(streamBits)) / 64);
    const { buffer } = (this.valueBytes = new Uint8Array(8 * limbs * valueNames.length));
    const values = valueNames.map((name, index) => [name, new Value(buffer, index, limbs)]);
    this.values = Object.fromEntries(values) as typeof this.values;
    this.ports = design.ports;
    this.blockCount = blockCountOf(job);
    this.shares = design.ports.shares ?? 1;
    this.seed = job.seed ?? 0;
    this.stallRate = design.ports.stalls ? Math.round(256 * (job.stallRate ?? 0)) : 0;
    const usual = job.program === undefined ? cycleLimit(design) : patienceCycles;
    this.patience = Math.ceil((usual * 257) / (257 - this.stallRate));
    this.notes = { first: 0, count: job.digestOnly ? 0 : this.blockCount, outcomes: [] };
  }

  /** The cycle from which it drives no further: at once if all is done, or when it gives up. */
  get stopsAt(): number {
    const { received, lastAdvance, resetting } = this.counts;
    if (received >= this.blockCount) return -Infinity;
    return resetting ? Infinity : lastAdvance + this.patience;
  }

  /** Whether its pins can change in a cycle in which no word moves. */
  get restless(): boolean {
    const { gap, resetting } = this.counts;
    return Boolean(gap || resetting || this.stallRate || this.pins.random_i.width);
  }

  get digest(): bigint {
    return this.values.digest.limbs[0] as bigint;
  }

  /** Of the noted blocks. */
  finishedOutcomes(): Outcome[] {
    const { first, outcomes } = this.notes;
    const finished = Math.max(0, this.counts.received - first);
    return outcomes.slice(0, finished);
  }

  /** Makes this cycle a reset, after which the job starts from its first block. */
  reset(): void {
    this.counts.resetting = 1;
    this.pins.rst_i.write(this.lane, 1);
    this.pins.key_valid_i.write(this.lane);
    this.pins.data_valid_i.write(this.lane);
  }

  private endCycle(cycle: number, moved: number): void {
    const { counts } = this;
    if (counts.resetting) return;
    const opens = moves.data | (this.ports.keyLifetime === 'resent' ? moves.key : 0);
    if (moved & opens && !counts.begun) {
      counts.begun = 1;
      const outcome = this.outcomeOf(counts.offered, cycle);
      if (outcome) outcome.firstIn = cycle;
    }
    if (moved & moves.result) this.collect(cycle);
  }

  /** Starts a cycle, given what moved in the one before. The result's pin still has that one's word. */
  advance(cycle: number, moved: number): void {
    this.endCycle(cycle - 1, moved);
    const { key, data } = this.ports;
    const isReset = this.counts.resetting === 1;
    if (isReset) this.rewind(cycle);
    const { counts } = this;
    if (!isReset) {
      if (moved & moves.key) counts.keyWord++;
      if (moved & moves.data) counts.dataWord++;
    }
    if (counts.gap) {
      counts.gap--;
      counts.lastAdvance = cycle;
    }
    const isIn = counts.keyWord === key.offsets.length && counts.dataWord === data.offsets.length;
    if (isIn) counts.offered++;
    if (this.pins.data_label_i.width) this.passSilentBlocks(cycle);
    if (isIn || isReset) this.prepareOffer();
    const isReleased = counts.waiting === 1 && this.releaseOffer();
    // After a reset every line is driven anew, as if a word had moved on it.
    this.drive(cycle, isReset ? moves.key | moves.data : moved);
    if (this.ports.keyLifetime === 'held' && (isReleased || isReset))
      this.driveKey(this.values.key, 0);
  }

  private rewind(cycle: number): void {
    const { digest, result, previous } = this.values;
    this.counts = new Counts();
    this.counts.lastAdvance = cycle;
    for (const { pieces } of [digest, result, previous]) pieces.fill(0);
    this.pins.rst_i.write(this.lane);
    this.pins.result_ready_i.write(this.lane, 1);
  }

  /** If it is being noted. A wrong core can give a result for a block that it never took. */
  private outcomeOf(block: number, cycle: number): Outcome | undefined {
    const { first, count, outcomes } = this.notes;
    if (block < first || block >= first + count) return undefined;
    return (outcomes[block - first] ??= { firstIn: cycle, lastOut: cycle, result: 0n });
  }

  private collect(cycle: number): void {
    const { counts, resultPin } = this;
    const { digest, result, previous } = this.values;
    const { width, offsets } = this.ports.result;
    const offset = offsets[counts.resultWord] as number;
    for (let share = 0; share < this.shares * width; share += width) {
      xorField(result.pieces, offset, resultPin.rows, resultPin.rowOf(this.lane) + share, width);
    }
    if (++counts.resultWord < offsets.length) return;
    const outcome = this.outcomeOf(counts.received++, cycle);
    if (outcome) {
      outcome.lastOut = cycle;
      outcome.result = result.get();
    }
    digest.limbs[0] = BigInt.asUintN(64, (digest.limbs[0] as bigint) * 33n);
    for (let limb = 0; limb < result.limbs.length; limb++) {
      const term = BigInt.asUintN(64, BigInt(2 * limb + 1) * (result.limbs[limb] as bigint));
      digest.limbs[0] = BigInt.asUintN(64, digest.limbs[0] + term);
      previous.limbs[limb] = result.limbs[limb] as bigint;
      result.limbs[limb] = 0n;
    }
    counts.resultWord = 0;
    counts.lastAdvance = cycle;
  }

  /** A block that gives no result, such as a nonce, is finished when it is in and those before it are out. */
  private passSilentBlocks(cycle: number): void {
    const { counts } = this;
    while (counts.received < counts.offered) {
      for (
        let cue;
        (cue = this.job.cues[counts.resultCue]) && cue.block <= counts.received;
        counts.resultCue++
      ) {
        counts.silent = Number(cue.silent ?? false);
      }
      if (!counts.silent) return;
      const outcome = this.outcomeOf(counts.received++, cycle - 1);
      if (outcome) outcome.lastOut = cycle - 1;
      counts.lastAdvance = cycle;
    }
  }

  /** Each block has eight draws: two for itself, then its key's. The rest of a wide block lies beyond all those. */
  private seeded(draw: number): bigint {
    return noise(this.seed, BigInt(this.counts.offered * 8 + draw));
  }

  /** Fetches the next block's cue. The block then waits until releaseOffer() lets it go. */
  private prepareOffer(): void {
    const { counts, values } = this;
    const { key, keyLifetime } = this.ports;
    counts.waiting = 1;
    counts.begun = counts.dataWord = 0;
    if (counts.offered === this.blockCount) return;

    let isNewKey = false;
    const cue = this.job.cues[counts.cue];
    if (cue?.block === counts.offered) {
      counts.cue++;
      counts.gap = cue.gap ?? 0;
      this.pins.decrypt_i.write(this.lane, Number(cue.decrypt));
      this.pins.data_label_i.write(this.lane, cue.label);
      isNewKey = cue.key !== undefined;
      if (cue.key !== undefined) values.nextKey.set(cue.key);
    }
    if (this.job.blocksPerKey && counts.untilNewKey-- === 0) {
      counts.untilNewKey = this.job.blocksPerKey - 1;
      isNewKey = true;
      draw(values.nextKey, streamBits(key), (limb) => this.seeded(2 + limb));
    }
    const isSent = keyLifetime === 'resent' || (isNewKey && keyLifetime !== 'fixed');
    counts.keyWord = isSent ? 0 : key.offsets.length;
  }

  private fetchBlock(): void {
    const { blocks, source, feedback } = this.job;
    const { offered } = this.counts;
    const { block, previous } = this.values;
    const bits = streamBits(this.ports.data);
    if (typeof blocks !== 'number') block.set(blocks[offered] ?? 0n);
    else if (source && offered < source.drawnFrom) block.set(source.inputAt(offered));
    else draw(block, bits, (limb) => this.seeded((limb % 2) + (limb >> 1) * 2 ** 35));
    if (feedback) xorField(block.pieces, 0, previous.pieces, 0, bits);
  }

  /** Says whether it could. */
  private releaseOffer(): boolean {
    const { counts, values } = this;
    const isNewHeldKey = this.ports.keyLifetime === 'held' && counts.keyWord === 0;
    // A key that is held at the port must not move under the blocks in flight.
    const drains = Boolean(this.job.feedback) || isNewHeldKey;
    if (counts.gap || counts.offered === this.blockCount) return false;
    if (drains && counts.received < counts.offered) return false;
    counts.waiting = 0;
    if (isNewHeldKey) values.key.pieces.set(values.nextKey.pieces);
    if (counts.keyWord === 0) counts.keyBlock = counts.offered;
    this.fetchBlock();
    return true;
  }

  private drawn(use: number, position: number): bigint {
    return noise(this.seed ^ (use << 21), BigInt(position));
  }

  private driveWord(
    pin: Pin,
    stream: Stream,
    value: Value,
    word: number,
    use: number,
    block: number,
  ): void {
    const row = pin.write(this.lane);
    const width = Math.min(stream.width, pin.width);
    xorField(pin.rows, row, value.pieces, stream.offsets[word] as number, width);
    if (this.shares > 1) this.mask(pin, stream, word, use, block);
  }

  private mask(pin: Pin, stream: Stream, word: number, use: number, block: number): void {
    split(stream, word, pin, pin.rowOf(this.lane), (piece) =>
      this.drawn(use, block * 4096 + piece),
    );
  }

  private driveKey(key: Value, word: number): void {
    this.driveWord(this.pins.key_i, this.ports.key, key, word, uses.keyMasks, this.counts.keyBlock);
  }

  /** The streams that pause in a cycle, as `moves` numbers them. */
  private pausesIn(cycle: number): number {
    const drawn = Number(noise(~this.seed, BigInt(cycle)) & 0xffffffn);
    return [0, 1, 2].reduce(
      (all, stream) => all | (Number(((drawn >> (8 * stream)) & 255) < this.stallRate) << stream),
      0,
    );
  }

  /** A word on offer stays on offer until it is taken. Idle lines carry zeros. */
  private drive(cycle: number, moved: number): void {
    const { pins, lane, counts, values } = this;
    const { key, data, keyLead, keyLifetime } = this.ports;
    const pauses = this.stallRate && this.pausesIn(cycle);
    if (this.stallRate) pins.result_ready_i.write(lane, pauses & moves.result ? 0 : 1);

    if (!counts.keyValid || moved & moves.key) {
      const isDue = !counts.waiting && counts.keyWord < key.offsets.length;
      counts.keyValid = isDue && !(pauses & moves.key) ? 1 : 0;
      if (counts.keyValid || moved & moves.key) {
        pins.key_valid_i.write(lane, counts.keyValid);
        if (keyLifetime !== 'held') {
          if (counts.keyValid) this.driveKey(values.nextKey, counts.keyWord);
          else pins.key_i.write(lane);
        }
      }
    }
    if (!counts.dataValid || moved & moves.data) {
      const isDue =
        !counts.waiting && counts.dataWord < data.offsets.length && counts.keyWord >= keyLead;
      counts.dataValid = isDue && !(pauses & moves.data) ? 1 : 0;
      if (counts.dataValid || moved & moves.data) {
        pins.data_valid_i.write(lane, counts.dataValid);
        if (counts.dataValid)
          this.driveWord(
            pins.data_i,
            data,
            values.block,
            counts.dataWord,
            uses.dataMasks,
            counts.offered,
          );
        else pins.data_i.write(lane);
      }
    }
    if (pins.random_i.width) this.refresh(cycle);
  }

  private refresh(cycle: number): void {
    const pin = this.pins.random_i;
    const limbs = Math.ceil(pin.width / 64);
    const fresh = new Value(new ArrayBuffer(8 * limbs), 0, limbs);
    draw(fresh, pin.width, (limb) => this.drawn(uses.freshBits, cycle * limbs + limb));
    xorField(pin.rows, pin.write(this.lane), fresh.pieces, 0, pin.width);
  }
}
