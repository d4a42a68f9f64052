// Has Check examine the last block of an attempt, by the core's inner signals.
import { sum } from 'd3-array';
import { hasKey } from '../../../ciphers/cipher';
import { at } from '../../../lib/arrays';
import { judgement } from '../../check/blame/judge';
import { lastStep, stepPhrase } from '../../check/blame/lists';
import { computedHits } from '../../check/match/follow';
import type { Candidate } from '../../check/signals/candidates';
import { type Examination, examine, outputSeries, seriesOf } from '../../check/signals/examine';
import { cycleOf, Finder } from '../../check/signals/finder';
import type { Point } from '../../check/signals/lanes';
import { type Signal, Window } from '../../check/signals/signals';
import type { Mistake } from '../../check/verdict';
import { type Attempt, lastOffer } from './attempts';
import type { Bench } from './bench';
import { roundsIn } from './probes/schedule';
import { Recording, wireOf } from './recording';
import { Sightings } from './sightings';

export interface Inspection extends Examination {
  recording: Recording;
  /** The port with the wrong result, where one port has all of it. */
  output?: Point;
  /** How many values inside the core are the cipher's own work. */
  evidence: number;
}

export const isMiscount = ({ name }: Mistake): boolean =>
  /^One (round|step) too|^It stops early/.test(name);

/** Mistakes must give the result too, and not only the values on the way. It may take several. */
function heldToResult(examination: Examination, result: Point): Examination {
  const { suspected, reference, witnesses, verdict } = examination;
  const { cipher } = reference;
  const isSettled = suspected
    ? !verdict.firstWrong || suspected.results[0] === result.value
    : !cipher.layers;
  if (isSettled) return examination;
  const again = judgement(
    reference,
    [...witnesses.map(seriesOf), outputSeries(cipher, result)],
    true,
  );
  const isRefuted =
    again.verdict.mistakes.some(isMiscount) && again.suspected?.results[0] !== result.value;
  if (again.suspected && !isRefuted) return { ...examination, ...again };
  const more = 'The result is not what this mistake alone would give, so another comes after it.';
  // A wrong count of rounds says nothing but what the result is.
  const mistakes = verdict.mistakes.filter((mistake) => !isMiscount(mistake));
  const notes = mistakes.length ? [more, ...verdict.notes] : verdict.notes;
  return { ...examination, verdict: { ...verdict, mistakes, notes } };
}

/** A register with other values between its states gives Check no sequel. The first state that no wire has is then the wrong one. */
function placed(examination: Examination, recording: Recording): Examination {
  const { verdict, reference, suspected } = examination;
  const { taken, core } = recording;
  if (verdict.firstWrong || suspected || taken === undefined) return examination;
  const sightings = new Sightings([recording], reference);
  const step = roundsIn(sightings, core.circuit, reference.cipher, taken).length;
  if (step < 2 || step > lastStep(reference.cipher)) return examination;
  const showsKey = (each: number): boolean =>
    sightings.wordsOf('keys').every((word) => sightings.of('keys', each, word).length);
  const part =
    showsKey(step - 1) && !showsKey(step) && hasKey(reference.cipher, step) ? 'key' : 'state';
  const headline = `The ${part === 'key' ? 'keys are' : 'state is'} wrong from ${stepPhrase(reference.cipher, step)}.`;
  return {
    ...examination,
    verdict: { ...verdict, verdict: 'wrong', headline, firstWrong: { part, step } },
  };
}

export function inspect({ core, model, rtl }: Bench, attempt: Attempt): Inspection {
  const recording = new Recording(core, attempt);
  const { outcome, from, cycles, all } = recording;
  const { key, block, decrypt } = lastOffer(attempt);
  const whole = new Window(recording, 0, cycles);
  const portsIn = (ports: object): Signal[] =>
    all.filter(({ aliases }) =>
      aliases.some(({ scope, name }) => !scope && Object.hasOwn(ports, name)),
    );
  function sourceOf(value: bigint, bits: number, cycle: number): Candidate {
    const view = portsIn(rtl.circuit.inputs).find(
      (port) => port.bits === bits && cycleOf(whole, port, value) !== undefined,
    );
    return { value, view, cycle, score: 0 };
  }

  const ports = portsIn(rtl.circuit.outputs);
  const widest = ports.toSorted((one, other) => other.bits - one.bits);
  const result = outcome && {
    view:
      ports.find((port) => recording.read(wireOf(port).name, outcome.lastOut) === outcome.result) ??
      at(widest, 0),
    ...{ cycle: outcome.lastOut, place: recording.placeOf(outcome.lastOut), value: outcome.result },
  };
  const start = {
    ...{ cipher: model, run: { key, block, decrypt }, finished: false },
    key: sourceOf(key, model.keyBits, 0),
    block: sourceOf(block, model.blockBits, from),
  };
  // The block before would vouch for a key schedule that is not started again.
  const keysFrom = attempt.offers.length > 1 ? from : 0;
  const first = examine(new Finder(recording), start, [keysFrom, cycles], result);

  const examination = result ? placed(heldToResult(first, result), recording) : first;
  const evidence = sum(examination.witnesses, ({ course, members }) =>
    course.firm || at(members, 0).bits >= 32 ? computedHits(course) : 0,
  );
  const output = result?.view.bits === model.blockBits ? result : undefined;
  return { ...examination, recording, output, evidence };
}
