// Runs a core's synthesised netlist as its source was run.
import type { Circuit } from '../../../../netlist/circuit';
import { adapt } from '../../../build/protocol/adapter/adapter';
import { parseProtocol } from '../../../build/protocol/language/parse';
import { pinsOf } from '../../../build/protocol/language/protocol';
import { attemptsFor } from '../../../build/verdict/attempts';
import { Bench } from '../../../build/verdict/bench';

const attempts = 8;

export function runsRightly(bench: Bench, netlist: Circuit): boolean {
  const { project, rtl, fit, model, seed } = bench;
  // Synthesis may have found every flip-flop needless, which leaves the clock as a mere input.
  const core = { ...netlist, clock: rtl.circuit.clock };
  const protocol = fit.adapted && parseProtocol(fit.protocol, pinsOf(rtl.circuit)).protocol;
  const circuit = protocol ? adapt(core, model, protocol) : core;
  const mapped = new Bench(project, rtl, { ...fit, circuit }, seed);
  return mapped.firstFailing(attemptsFor(bench, []).slice(0, attempts)) < 0;
}
