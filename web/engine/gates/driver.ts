// The stream driver for one lane. It does what wasm/harness/driver.h does, which is compiled into each
// Verilated core for its ports and so cannot serve a core that is built in the page. The tests hold
// the two to the same values in every cycle.
import type { Design } from '../../designs/design';
import { blockCountOf, type Job, type Outcome } from '../job';
import { cycleLimit, patienceCycles } from '../work';
import { fromLimbs, noise, placedWord, sharedWord, streamBits } from './stream';

export interface Pins {
  /** An input that the core lacks is passed over. */
  set(port: string, value: bigint | boolean): void;
  result(): bigint;
}

/** The streams on which a word moves in a cycle, as bits of one number. */
export const moves = { key: 1, data: 2, result: 4 };

/** All that changes in a run. Flags are 0 or 1. */
export const firstState = {
  counts: {
    offered: 0,
    received: 0,
    keyWord: 0,
    dataWord: 0,
    resultWord: 0,
    keyBlock: 0,
    cue: 0,
    resultCue: 0,
    gap: 0,
    untilNewKey: 0,
    lastAdvance: 0,
    begun: 0,
    waiting: 0,
    resetting: 0,
    silent: 0,
    keyValid: 0,
    dataValid: 0,
  },
  values: { digest: 0n, key: 0n, nextKey: 0n, block: 0n, result: 0n, previous: 0n },
};

/** Stalls, masks and fresh bits have seeds of their own, so they leave the blocks as they are. */
const uses = { keyMasks: 2, dataMasks: 3, freshBits: 4 };

export class Driver {
  readonly state = { counts: { ...firstState.counts }, values: { ...firstState.values } };
  /** Outcomes are noted for the blocks from `first` on, and there are so many at most. */
  notes: { first: number; count: number; outcomes: Outcome[] };
  private readonly blockCount: number;
  private readonly seed: number;
  private readonly stallRate: number;
  private readonly patience: number;
  private readonly ports: Design['ports'];

  constructor(
    design: Design,
    private readonly job: Job,
    private readonly pins: Pins,
  ) {
    this.ports = design.ports;
    this.blockCount = blockCountOf(job);
    this.seed = job.seed ?? 0;
    this.stallRate = design.ports.stalls ? Math.round(256 * (job.stallRate ?? 0)) : 0;
    const usual = job.program === undefined ? cycleLimit(design) : patienceCycles;
    this.patience = Math.ceil((usual * 257) / (257 - this.stallRate));
    this.notes = { first: 0, count: job.digestOnly ? 0 : this.blockCount, outcomes: [] };
  }

  /** The cycle from which it drives no further: at once if all is done, or when it gives up. */
  get stopsAt(): number {
    const { received, lastAdvance, resetting } = this.state.counts;
    if (received >= this.blockCount) return -Infinity;
    return resetting ? Infinity : lastAdvance + this.patience;
  }

  /** Whether its pins can change in a cycle in which no word moves. */
  get restless(): boolean {
    const { gap, resetting } = this.state.counts;
    return Boolean(gap || resetting || this.stallRate || this.ports.randomBits);
  }

  /** Of the noted blocks. */
  finishedOutcomes(): Outcome[] {
    const { first, outcomes } = this.notes;
    const finished = Math.max(0, this.state.counts.received - first);
    return outcomes.slice(0, finished).map((outcome) => ({ ...outcome }));
  }

  /** Makes this cycle a reset, after which the job starts from its first block. */
  reset(): void {
    this.state.counts.resetting = 1;
    this.pins.set('rst_i', true);
    this.pins.set('key_valid_i', false);
    this.pins.set('data_valid_i', false);
  }

  /** Just before the rising edge. */
  endCycle(cycle: number, moved: number): void {
    const { counts } = this.state;
    if (counts.resetting) return;
    const opens = moves.data | (this.ports.keyLifetime === 'resent' ? moves.key : 0);
    if (moved & opens && !counts.begun) {
      counts.begun = 1;
      this.note(counts.offered, cycle, { firstIn: cycle });
    }
    if (moved & moves.result) this.collect(cycle);
  }

  /** Just after it, with what moved in the cycle before. */
  startCycle(cycle: number, moved: number): void {
    const { key, data } = this.ports;
    const isReset = this.state.counts.resetting;
    if (isReset) this.rewind(cycle);
    const { counts } = this.state;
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
    this.passSilentBlocks(cycle);
    if (isIn || isReset) this.prepareOffer();
    if (counts.waiting) this.releaseOffer();
    this.drive(cycle, moved);
  }

  private rewind(cycle: number): void {
    Object.assign(this.state.counts, firstState.counts, { lastAdvance: cycle });
    Object.assign(this.state.values, { digest: 0n, result: 0n, previous: 0n });
    this.pins.set('rst_i', false);
  }

  private note(block: number, cycle: number, facts: Partial<Outcome>): void {
    const { first, count, outcomes } = this.notes;
    if (block < first || block >= first + count) return;
    Object.assign(
      (outcomes[block - first] ??= { firstIn: cycle, lastOut: cycle, result: 0n }),
      facts,
    );
  }

  private collect(cycle: number): void {
    const { counts, values } = this.state;
    const { result: stream, shares = 1 } = this.ports;
    values.result |= placedWord(stream, shares, this.pins.result(), counts.resultWord);
    if (++counts.resultWord < stream.offsets.length) return;
    this.note(counts.received++, cycle, { lastOut: cycle, result: values.result });
    let digest = values.digest * 33n;
    for (let [rest, weight] = [values.result, 1n]; rest; rest >>= 64n, weight += 2n) {
      digest += weight * BigInt.asUintN(64, rest);
    }
    values.digest = BigInt.asUintN(64, digest);
    [values.previous, values.result] = [values.result, 0n];
    [counts.resultWord, counts.lastAdvance] = [0, cycle];
  }

  /** A block that gives no result, such as a nonce, is finished when it is in and those before it are out. */
  private passSilentBlocks(cycle: number): void {
    const { counts } = this.state;
    while (counts.received < counts.offered) {
      for (
        let cue;
        (cue = this.job.cues[counts.resultCue]) && cue.block <= counts.received;
        counts.resultCue++
      ) {
        counts.silent = Number(cue.silent ?? false);
      }
      if (!counts.silent) return;
      this.note(counts.received++, cycle - 1, { lastOut: cycle - 1 });
      counts.lastAdvance = cycle;
    }
  }

  /** Each block has eight draws: two for itself, then its key's. The rest of a wide block lies beyond all those. */
  private seeded(draw: number): bigint {
    return noise(this.seed, BigInt(this.state.counts.offered * 8 + draw));
  }

  /** Fetches the next block's cue. The block then waits until releaseOffer() lets it go. */
  private prepareOffer(): void {
    const { counts, values } = this.state;
    const { key, keyLifetime } = this.ports;
    [counts.waiting, counts.begun, counts.dataWord] = [1, 0, 0];
    if (counts.offered === this.blockCount) return;

    let newKey: bigint | undefined;
    const cue = this.job.cues[counts.cue];
    if (cue?.block === counts.offered) {
      counts.cue++;
      counts.gap = cue.gap ?? 0;
      this.pins.set('decrypt_i', cue.decrypt);
      this.pins.set('data_label_i', BigInt(cue.label ?? 0));
      newKey = cue.key;
    }
    if (this.job.blocksPerKey && counts.untilNewKey-- === 0) {
      counts.untilNewKey = this.job.blocksPerKey - 1;
      newKey = fromLimbs(streamBits(key), (limb) => this.seeded(2 + limb));
    }
    values.nextKey = newKey ?? values.nextKey;
    const sent = keyLifetime === 'resent' || (newKey !== undefined && keyLifetime !== 'fixed');
    counts.keyWord = sent ? 0 : key.offsets.length;
  }

  private blockOnOffer(): bigint {
    const { blocks, source } = this.job;
    const { offered } = this.state.counts;
    if (typeof blocks !== 'number') return blocks[offered] ?? 0n;
    if (source && offered < source.drawnFrom) return source.inputAt(offered);
    return fromLimbs(streamBits(this.ports.data), (limb) =>
      this.seeded((limb % 2) + (limb >> 1) * 2 ** 35),
    );
  }

  private releaseOffer(): void {
    const { counts, values } = this.state;
    const isHeld = this.ports.keyLifetime === 'held';
    // A key that is held at the port must not move under the blocks in flight.
    const drains = Boolean(this.job.feedback) || (isHeld && counts.keyWord === 0);
    if (counts.gap || counts.offered === this.blockCount) return;
    if (drains && counts.received < counts.offered) return;
    counts.waiting = 0;
    if (isHeld) values.key = values.nextKey;
    if (counts.keyWord === 0) counts.keyBlock = counts.offered;
    values.block = this.blockOnOffer() ^ (this.job.feedback ? values.previous : 0n);
  }

  private drawn(use: number, position: number): bigint {
    return noise(this.seed ^ (use << 21), BigInt(position));
  }

  /** A word on offer stays on offer until it is taken. Idle lines carry zeros. */
  private drive(cycle: number, moved: number): void {
    const { pins, stallRate } = this;
    const { counts, values } = this.state;
    const { key, data, keyLead, keyLifetime, shares = 1, randomBits = 0 } = this.ports;
    const pauses = stallRate ? Number(noise(~this.seed, BigInt(cycle)) & 0xffffffn) : 0;
    const paused = (stream: number): boolean => ((pauses >> (8 * stream)) & 255) < stallRate;

    const keyDue = !counts.waiting && counts.keyWord < key.offsets.length;
    const dataDue =
      !counts.waiting && counts.dataWord < data.offsets.length && counts.keyWord >= keyLead;
    const keyValid = keyDue && ((counts.keyValid === 1 && !(moved & moves.key)) || !paused(0));
    const dataValid = dataDue && ((counts.dataValid === 1 && !(moved & moves.data)) || !paused(1));
    pins.set('key_valid_i', keyValid);
    pins.set('data_valid_i', dataValid);
    pins.set('result_ready_i', !paused(2));
    [counts.keyValid, counts.dataValid] = [Number(keyValid), Number(dataValid)];

    const masks = (use: number, block: number) => (piece: number) =>
      this.drawn(use, block * 4096 + piece);
    const keyMasks = masks(uses.keyMasks, counts.keyBlock);
    if (keyLifetime === 'held')
      pins.set('key_i', sharedWord(key, shares, [values.key, 0], keyMasks));
    else
      pins.set(
        'key_i',
        keyValid && sharedWord(key, shares, [values.nextKey, counts.keyWord], keyMasks),
      );
    const dataMasks = masks(uses.dataMasks, counts.offered);
    pins.set(
      'data_i',
      dataValid && sharedWord(data, shares, [values.block, counts.dataWord], dataMasks),
    );

    const limbs = Math.ceil(randomBits / 64);
    if (limbs)
      pins.set(
        'random_i',
        fromLimbs(randomBits, (limb) => this.drawn(uses.freshBits, cycle * limbs + limb)),
      );
  }
}
