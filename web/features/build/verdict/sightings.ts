// Where and when a core holds each state and round key of a block.
import { groups, sort } from 'd3-array';
import type { Word } from '../../../ciphers/cipher';
import { at, range } from '../../../lib/arrays';
import { field } from '../../../lib/bits';
import type { Bits } from '../../../netlist/graph';
import { lastHit } from '../../check/match/follow';
import type { Reference } from '../../check/model/reference';
import type { Entry, Track } from '../../check/model/tracks';
import type { Witness } from '../../check/signals/examine';
import { valueIn, type View, Window } from '../../check/signals/signals';
import { parallelViews } from '../../check/signals/views';
import { literalsOf, type Recording } from './recording';

/** Some literals hold a word in cycles `from` up to `to`. */
export interface Sighting {
  bits: Bits;
  from: number;
  to: number;
}

export type Part = 'states' | 'keys';

/** A second run, at the same age of its block, tells a word from chance. Cycles are those of the first. */
export class Sightings {
  private readonly windows: Window[];
  private readonly indexes = new Map<
    number,
    Map<string, Omit<Sighting & { view: View }, 'bits'>[]>
  >();
  private readonly literals = new Map<View, Bits>();

  /** `reference` has a run for each recording. `witnesses` are of the first, and know its wrong values. */
  constructor(
    private readonly recordings: Recording[],
    private readonly reference: Reference,
    private readonly witnesses: Witness[] = [],
  ) {
    this.windows = recordings.map((each) => new Window(each, 0, each.cycles));
  }

  wordsOf(part: Part): Word[] {
    const { blockWords, roundKeyWords } = this.reference.cipher;
    return part === 'states' ? blockWords : roundKeyWords;
  }

  private literalsOf(view: View): Bits {
    this.literals.set(view, this.literals.get(view) ?? literalsOf(view));
    return this.literals.get(view) ?? [];
  }

  private indexOf(bits: number): Map<string, { view: View; from: number; to: number }[]> {
    const known = this.indexes.get(bits);
    if (known) return known;
    const { all, cycles, taken = 0 } = at(this.recordings, 0);
    const shifts = this.recordings.map((each) => (each.taken ?? 0) - taken);
    const seen = parallelViews(all, bits).flatMap((view) => {
      const traces = this.windows.map((window) => window.trace(view));
      const changes = traces.flatMap((trace, run) =>
        trace.cycles.map((cycle) => cycle - at(shifts, run)),
      );
      const starts = sort(new Set(changes.filter((cycle) => cycle >= 0 && cycle < cycles)));
      return starts.map((from, index) => {
        const values = traces.map((trace, run) => valueIn(trace, from + at(shifts, run)));
        return { view, from, to: starts[index + 1] ?? cycles, values: values.join() };
      });
    });
    const index = new Map(groups(seen, ({ values }) => values));
    this.indexes.set(bits, index);
    return index;
  }

  /** By the values that the reference has. The input is the state of step -1. */
  private byValue(part: Part, step: number, word: Word): Sighting[] {
    const entries = range(this.recordings.length).map((run) =>
      entryIn(this.reference, part, step, run),
    );
    // A core that stops early has no later rounds, although its model keeps the last state.
    const isIdle =
      part === 'states' && entries[0]?.value === entryIn(this.reference, part, step - 1)?.value;
    if (isIdle || entries.includes(undefined)) return [];
    const bits = this.wordsOf(part).reduce((all, each) => all + each.bits, 0);
    // A word may be cut from a whole value that is joined from yet smaller pieces.
    const [own, whole] = [word, { offset: 0, bits }].map(
      (piece) =>
        this.indexOf(piece.bits).get(
          entries.map((entry) => field(entry?.value ?? 0n, piece.offset, piece.bits)).join(),
        ) ?? [],
    );
    const offset = own?.length ? 0 : word.offset;
    return ((own?.length ? own : whole) ?? []).map(({ view, from, to }) => ({
      ...{ from, to },
      bits:
        offset || view.bits > word.bits
          ? this.literalsOf(view).slice(offset, offset + word.bits)
          : this.literalsOf(view),
    }));
  }

  /** By where a signal goes on after it has left the model. */
  private bySequel(part: Part, step: number, word: Word): Sighting[] {
    return this.witnesses.flatMap(({ course, wrong }) => {
      const { track, pace } = course;
      const { offset, bits } = track.piece ?? { offset: 0, bits: track.bits };
      const start = word.offset - offset;
      if (track.kind !== part || track.back || start < 0 || start >= bits) return [];
      const point = wrong.find(
        (_, index) =>
          track.entries[lastHit(course).index + (index + 1) * pace.index]?.step === step,
      );
      if (!point) return [];
      const { view, cycle } = point;
      return {
        bits: this.literalsOf(view).slice(start, start + word.bits),
        from: cycle,
        to: cycle + 1,
      };
    });
  }

  of(part: Part, step: number, word: Word): Sighting[] {
    const sequel = this.bySequel(part, step, word);
    return sequel.length ? sequel : this.byValue(part, step, word);
  }
}

const trackIn = ({ tracks }: Reference, kind: Track['kind'], run = 0): Track | undefined =>
  tracks.find((track) => track.kind === kind && track.run === run);

export const entryIn = (
  reference: Reference,
  part: Part,
  step: number,
  run = 0,
): Entry | undefined => trackIn(reference, part, run)?.entries.find((entry) => entry.step === step);
