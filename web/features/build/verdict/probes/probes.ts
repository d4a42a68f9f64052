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
import { type Attempt, attemptsFor, jobOf, offerOf, plainRun } from '../attempts';
import type { Bench } from '../bench';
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
      name: `$${index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)] ?? '')}`,
      kind: 'wire',
      bits: nets.map((net) => literals.get(net) ?? Number(net === '1')),
    }));
  return gateCore(
    design,
    { ...core.circuit, wires: [...core.circuit.wires, ...wires] },
    core.fillRoms,
  );
}

/** Narrower words are confirmed by a second run. */
const tellingBits = 32;

function courseOf(bench: Bench, decrypt: boolean): Course | undefined {
  const { model, seed } = bench;
  const narrowest = Math.min(at(model.blockWords, 0).bits, at(model.roundKeyWords, 0).bits);
  const runs = (narrowest < tellingBits ? [0, 1] : [0]).map((run) =>
    plainRun(bench, seed + 3 + run, decrypt),
  );
  const attempts = runs.map((run) => ({ offers: [offerOf(model, run)] }));
  const twice = at(attempts, 0).offers.flatMap((offer) => [offer, offer]);
  const [first, second] = at(bench.run([{ offers: twice }]), 0).outcomes;
  // A wrong core's values are found by its mistake, or by the signals that held the right ones before.
  const look = first?.result === twice[0]?.expected ? undefined : inspect(bench, at(attempts, 0));
  const isExplained =
    look?.suspected && look.suspected.results[0] === (first?.result ?? look.suspected.results[0]);
  const reference =
    (isExplained && look.suspected?.withRuns(runs)) || new Reference({ cipher: model, runs });

  function roundsOn(core: GateCore): Course['rounds'] {
    const recordings = attempts.map((attempt) => new Recording(core, attempt));
    const { taken } = at(recordings, 0);
    const sightings = new Sightings(recordings, reference, isExplained ? [] : look?.witnesses);
    return taken === undefined ? [] : roundsIn(sightings, core.circuit, model, taken);
  }
  const isWhole = (rounds: Course['rounds']): boolean => rounds.length > lastStep(model);
  const named = roundsOn(bench.core);
  const all = isWhole(named) && named[0]?.key ? named : roundsOn(withAllWords(bench));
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
  const probed = withProbeGates(circuit, bench.model, courses);
  return keepsTime(bench, probed, attemptsFor(bench, []).slice(0, 4)) ? probed : circuit;
}
