// Faults in one encryption, 128 at a time. A run starts from a saved state and replays the inputs of the
// clean run. That holds for as long as a lane keeps its handshakes, and the few that do not are run
// again with drivers.
import { netWords } from '../../../engine/gates/compile';
import type { GateCore } from '../../../engine/gates/core';
import { moves } from '../../../engine/gates/driver';
import { laneCount } from '../../../engine/gates/lanes';
import { transpose } from '../../../engine/gates/pieces';
import type { Outcome } from '../../../engine/job';
import { at, range } from '../../../lib/arrays';
import { drive, flip } from './driven';
import { type Effect, effectOf, effects, type Inputs } from './effects';
import type { FlipFlop, Place } from './flipFlops';
import { noOutcomes, type Outcomes, wordsOf } from './outcomes';
import { type Recording, recordRun } from './recording';
import { alarmFlag, watchedIn } from './watched';

const has = (lanes: Int32Array, lane: number): boolean =>
  Boolean(((lanes[lane >> 5] as number) >> lane) & 1);

const codes = Object.fromEntries(effects.map((effect, code) => [effect, code])) as Record<
  Effect,
  number
>;

export class Injector {
  readonly flipFlops: FlipFlop[];
  readonly clean: Outcome;
  private readonly recording: Recording;
  private readonly cleanWords: Uint32Array;
  /** The places of all flip-flops in a saved state. */
  private readonly stored: Int32Array;
  /** Of a run, as bits: the lanes that left the clean handshakes or are idle, and those with an alarm. */
  private readonly astray = new Int32Array(netWords);
  private readonly alarmed = new Int32Array(netWords);
  /** A net for each bit of the result. */
  private readonly result: Int32Array;

  constructor(
    private readonly core: GateCore,
    private readonly inputs: Inputs,
  ) {
    this.flipFlops = watchedIn(core).flipFlops;
    const { lanes, clean } = (this.recording = recordRun(core, inputs));
    this.clean = clean;
    this.cleanWords = wordsOf(clean.result);
    this.stored = Int32Array.from(
      core.circuit.flipFlops,
      ({ value }) => lanes.compiled.wordOf(value) / netWords,
    );
    this.result = new Int32Array(netWords * 32 * this.cleanWords.length);
  }

  /** The places are in the order of their cycles. */
  inject(places: Place[]): Outcomes {
    const outcomes = noOutcomes(places.length);
    const strays: number[] = [];
    for (let first = 0; first < places.length; first += laneCount) {
      const batch = places.slice(first, first + laneCount);
      const hasHealed = this.replay(batch);
      if (!hasHealed) this.copyResults(outcomes, first, batch.length);
      for (let lane = 0, index = first; lane < batch.length; lane++, index++) {
        if (hasHealed) outcomes.results.set(this.cleanWords, 4 * index);
        if (has(this.astray, lane)) strays.push(index);
        const isRight = this.cleanWords.every(
          (word, piece) => word === outcomes.results[4 * index + piece],
        );
        const ifRight = has(this.alarmed, lane) ? codes.detected : codes.harmless;
        outcomes.effects[index] = isRight ? ifRight : codes.wrong;
        outcomes.gaveResult[index] = 1;
      }
    }
    for (let first = 0; first < strays.length; first += laneCount)
      this.follow(places, strays.slice(first, first + laneCount), outcomes);
    return outcomes;
  }

  private follow(places: Place[], indices: number[], outcomes: Outcomes): void {
    const { key, block } = this.inputs;
    const trials = indices.map((index) => ({ block, place: places[index] }));
    drive(this.core, key, trials, this.clean).forEach(({ outcome, alarmed }, lane) => {
      const index = at(indices, lane);
      outcomes.effects[index] = codes[effectOf(this.clean, outcome, alarmed)];
      outcomes.gaveResult[index] = Number(Boolean(outcome));
      outcomes.results.set(wordsOf(outcome?.result ?? 0n), 4 * index);
    });
  }

  /** Says whether it could stop early, because all lanes were back in the clean state. */
  private replay(batch: Place[]): boolean {
    const { astray, alarmed, recording } = this;
    const { lanes, states, stride, toggles } = recording;
    const flags = lanes.compiled.program(watchedIn(this.core).flags);
    const hasFall = this.core.circuit.edges.length > 1;
    const firstWord = recording.moves.findIndex((moved) => (moved & moves.result) > 0);
    // The words of the result that leave before a fault are needed too.
    const start = Math.floor(Math.min(at(batch, 0).cycle, firstWord) / stride);
    this.restore(at(states, start));
    for (const each of [astray, alarmed, this.result]) each.fill(0);
    for (let lane = batch.length; lane < laneCount; lane++)
      (astray[lane >> 5] as number) |= 1 << lane;

    for (let cycle = start * stride, next = 0, word = 0; cycle <= this.clean.lastOut; cycle++) {
      const mayStop = next === batch.length && !word && cycle % stride === 0;
      if (mayStop && this.isBackIn(at(states, cycle / stride))) return true;
      for (; batch[next]?.cycle === cycle; next++)
        flip(lanes, at(this.flipFlops, at(batch, next).flipFlop).literal, next);
      if (hasFall) lanes.edge('falling');
      const moved = recording.moves[cycle] as number;
      const words = lanes.evaluate(flags);
      for (let part = 0, place = flags.first; part < netWords; part++, place++) {
        for (let stream = 0; stream < alarmFlag; stream++) {
          (astray[part] as number) |=
            (words[place + netWords * stream] as number) ^ -((moved >> stream) & 1);
        }
        (alarmed[part] as number) |= words[place + netWords * alarmFlag] as number;
      }
      if (moved & moves.result) this.collect(word++);
      lanes.edge('rising');
      for (const pin of toggles[cycle] ?? [])
        for (let part = 0; part < netWords; part++) (words[pin + part] as number) ^= -1;
    }
    return false;
  }

  private restore(state: Int8Array): void {
    const words = this.recording.lanes.change();
    for (let net = 0, place = 0; net < state.length; net++)
      for (let part = 0; part < netWords; part++) words[place++] = state[net] as number;
  }

  private isBackIn(state: Int8Array): boolean {
    const { words } = this.recording.lanes;
    for (const net of this.stored) {
      for (let part = 0; part < netWords; part++) {
        const differs = (words[netWords * net + part] as number) ^ (state[net] as number);
        if (differs & ~(this.astray[part] as number)) return false;
      }
    }
    return true;
  }

  /** Adds a word of the result, in all its shares. */
  private collect(word: number): void {
    const { lanes } = this.recording;
    const { result: stream, shares = 1 } = this.core.design.ports;
    const { targets = [], start = 0 } = lanes.compiled.outputs.get('result_o') ?? {};
    const program = lanes.compiled.program(targets);
    const words = lanes.evaluate(program);
    const [to, size] = [netWords * at(stream.offsets, word), netWords * stream.width];
    for (const share of range(shares)) {
      const from = program.first + netWords * start + share * size;
      for (let index = 0; index < size; index++)
        (this.result[to + index] as number) ^= words[from + index] as number;
    }
  }

  private copyResults({ results }: Outcomes, first: number, count: number): void {
    const square = new Int32Array(32);
    for (let piece = 0; 32 * piece < this.core.design.cipher.blockBits; piece++) {
      for (let part = 0; part < netWords; part++) {
        for (let row = 0; row < 32; row++)
          square[row] = this.result[netWords * (32 * piece + row) + part] as number;
        transpose(square);
        for (let lane = 32 * part; lane < Math.min(count, 32 * part + 32); lane++)
          results[4 * (first + lane) + piece] = square[lane & 31] as number;
      }
    }
  }
}
