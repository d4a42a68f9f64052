// The first signal inside a core that leaves the model. It is found on random values, and can then be
// followed under any key and block.
import { stepName, wordOf } from '../../../../ciphers/cipher';
import { at } from '../../../../lib/arrays';
import { lastOffer } from '../../../build/verdict/attempts';
import type { Inspection } from '../../../build/verdict/inspect';
import type { Recording } from '../../../build/verdict/recording';
import { Reference } from '../../../check/model/reference';
import type { Track } from '../../../check/model/tracks';
import { valueIn, Window } from '../../../check/signals/signals';

export interface Sample {
  cycle: number;
  /** As the Rounds tab numbers it. The input has none. */
  round?: string;
  value?: bigint;
  due: bigint;
}

export interface Inner {
  name: string;
  bits: number;
  role: 'key' | 'data';
  /** The index of the first wrong sample. */
  first: number;
  samplesIn: (recording: Recording) => Sample[];
}

const [mostRight, mostWrong] = [3, 2];

const isSameTrack = (one: Track, other: Track): boolean =>
  (['kind', 'part', 'name', 'back'] as const).every((trait) => one[trait] === other[trait]);

export function innerOf({
  witnesses,
  reference,
  recording: examined,
}: Inspection): Inner | undefined {
  const witness = witnesses.find(({ wrong }) => wrong.length);
  if (!witness) return undefined;
  const { cipher } = reference;
  const { track, hits, pace, order } = witness.course;
  const last = at(hits, hits.length - 1).index;
  // A single right value shows no pace, but the number of values up to the result does.
  const later = witness.wrong.filter(({ cycle }) => cycle <= (examined.outcome?.lastOut ?? -1));
  const stride =
    hits.length > 1 || !later.length
      ? pace.index
      : Math.max(1, Math.round((track.entries.length - 1 - last) / later.length));
  const right = witness.right
    .map((point, hit) => ({ ...point, index: at(hits, hit).index }))
    .slice(-mostRight);
  const wrong = witness.wrong
    .map((point, number) => ({ ...point, index: last + (number + 1) * stride }))
    .filter(({ index }) => index < track.entries.length)
    .slice(0, mostWrong);
  const [first] = wrong;
  if (!first) return undefined;

  function samplesIn(recording: Recording): Sample[] {
    const { tracks } = new Reference({ cipher, runs: [lastOffer(recording.attempt)] });
    const { entries } = tracks.find((each) => isSameTrack(each, track)) ?? track;
    const window = new Window(recording, 0, recording.cycles);
    return [...right, ...wrong].map(({ view, cycle, index }) => {
      const { value, step } = at(entries, index);
      return {
        cycle,
        round: step < 0 ? undefined : stepName(cipher, step),
        value: valueIn(window.trace(view), cycle),
        due: order.apply(track.piece ? wordOf(value, track.piece) : value, track.bits),
      };
    });
  }

  // In a pipeline each sample is of another stage, so only the numbers in the name differ.
  const isOneSignal = [...right, ...wrong].every(({ view }) => view === first.view);
  const name = isOneSignal ? first.view.name : first.view.name.replace(/\[\d+\]/, '[…]');
  const role = track.part === 'key' ? 'key' : 'data';
  return { name, bits: track.bits, role, first: right.length, samplesIn };
}

/** Whether it is right up to the same round, and wrong there. */
export const leavesAlike = (inner: Inner, recording: Recording): boolean =>
  inner.samplesIn(recording).findIndex(({ value, due }) => value !== due) === inner.first;
