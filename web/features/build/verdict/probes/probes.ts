// The way into this folder: gives a core round probes on the signals that were recognised.
import { gateCore, type GateCore } from '../../../../engine/gates/core';
import { roundProbes } from '../../../../engine/probes';
import { Run } from '../../../../engine/runs/run';
import { at } from '../../../../lib/arrays';
import type { Circuit } from '../../../../netlist/circuit';
import type { Wire } from '../../../../netlist/wire';
import { lastStep } from '../../../check/blame/lists';
import { Reference } from '../../../check/model/reference';
import { roundKeyBits } from '../../../check/model/tracks';
import {
  type Attempt,
  attemptsFor,
  jobOf,
  lastOffer,
  type Offer,
  offerOf,
  plainRun,
  rhythmCount,
} from '../attempts';
import type { Bench, Result } from '../bench';
import { literalsOfNets } from '../innerNets';
import { inspect } from '../inspect';
import { Recording } from '../recording';
import { Sightings } from '../sightings';
import { type Course, withProbeGates } from './gates';
import { roundsIn } from './schedule';

/** Rounds in a function or a loop have no named wires between them, so this names every word. */
function withAllWords({ rtl, core, model, design }: Bench): GateCore {
  const literals = literalsOfNets(rtl.words, core.circuit);
  const widths = [model.blockBits, roundKeyBits(model), at(model.blockWords, 0).bits];
  const words = Object.values(rtl.words.cells).flatMap(({ connections }) =>
    Object.values(connections),
  );
  const wires = words
    .filter(({ length }) => widths.includes(length))
    .map((nets, index): Wire => ({
      name: `$word${index}`,
      kind: 'wire',
      bits: nets.map((net) => literals.get(net) ?? Number(net === '1')),
    }));
  return gateCore(
    design,
    { ...core.circuit, wires: [...core.circuit.wires, ...wires] },
    core.fillRoms,
  );
}

/** Gates times cycles for a block. A core above this is searched and tried less. */
const mostWork = 2e7;

function courseOf(bench: Bench, decrypt: boolean): Course | undefined {
  const { model, seed } = bench;
  const [one, other] = [3, 4].map((run) =>
    offerOf(model, plainRun(bench, seed + run, decrypt)),
  ) as [Offer, Offer];
  // A wire of an idle core may hold by chance what it lacks when blocks follow each other.
  const pair = { offers: [offerOf(model, { ...other, block: one.block }), other] };
  const [alone, paired] = bench.run([{ offers: [one] }, pair]) as [Result, Result];
  const [first, second] = paired.outcomes;

  // A wrong core's values are found by its mistake, or by the signals that held the right ones before.
  const look = alone.wrong.length ? inspect(bench, alone.attempt) : undefined;
  const result = alone.outcomes[0]?.result;
  const explained =
    look?.suspected?.results[0] === (result ?? look?.suspected?.results[0])
      ? look?.suspected
      : undefined;
  const isNarrow = at(model.roundKeyWords, 0).bits < 32;
  const attempts = [
    alone.attempt,
    ...(!paired.wrong.length ? [pair] : isNarrow ? [{ offers: [other] }] : []),
  ];
  const runs = attempts.map(lastOffer);
  const reference = explained?.withRuns(runs) ?? new Reference({ cipher: model, runs });

  function roundsOn(core: GateCore): Course['rounds'] {
    const recordings = attempts.map((attempt) => new Recording(core, attempt));
    const { taken } = at(recordings, 0);
    const sightings = new Sightings(recordings, reference, explained ? [] : look?.witnesses);
    return taken === undefined ? [] : roundsIn(sightings, core.circuit, model, taken);
  }
  const isWhole = (rounds: Course['rounds']): boolean => rounds.length > lastStep(model);
  const named = roundsOn(bench.core);
  const isDone =
    (isWhole(named) && named[0]?.key) ||
    bench.fit.cycles * bench.core.circuit.logic.size > mostWork;
  const all = isDone ? named : roundsOn(withAllWords(bench));
  const rounds = all.length >= named.length ? all : named;
  // A wrong core may stop early, but half a table of a right one would only mislead.
  if (!(look ? rounds.length : isWhole(rounds))) return undefined;
  const overlaps = Boolean(
    first && second && second.firstIn - first.firstIn < at(rounds, rounds.length - 1).age,
  );
  return { decrypt, rounds, overlaps };
}

/** Whether the probes follow each block of some other attempts: the right ones all the way. */
function keepsTime(bench: Bench, circuit: Circuit, attempts: Attempt[]): boolean {
  const { design, model, core } = bench;
  const probed = gateCore(design, circuit, core.fillRoms);
  return attempts.every((attempt) => {
    const run = new Run(probed, jobOf(design, attempt));
    return attempt.offers.every(({ key, block, decrypt, expected }, index) => {
      const rows = run.rounds(index);
      if (run.outcomes[index]?.result !== expected)
        return (
          index > 0 || rows.every((row, step) => !step || row.before === rows[step - 1]?.after)
        );
      return model.steps(key, block, decrypt).every((step, round) => {
        const row = rows[round];
        return (
          row?.before === step.before &&
          row.after === step.after &&
          (row.keyless ?? row.key === step.key)
        );
      });
    });
  });
}

/** Probes go by the cycles since a block went in. A core whose rounds do not keep to that gets none. */
export function withProbes(bench: Bench): Circuit {
  const { circuit, signals } = bench.core;
  if (roundProbes(signals).length) return circuit;
  const courses = bench.directions.flatMap((decrypt) => courseOf(bench, decrypt) ?? []);
  if (courses.length < bench.directions.length) return circuit;
  const probed = withProbeGates(circuit, bench.design, courses);
  const rhythms = attemptsFor(bench, []).slice(0, rhythmCount);
  const isSlow = bench.fit.cycles * probed.logic.size > mostWork;
  const attempts = isSlow ? [{ offers: at(rhythms, 0).offers.slice(2, 4) }] : rhythms;
  return keepsTime(bench, probed, attempts) ? probed : circuit;
}
