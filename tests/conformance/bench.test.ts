// The Lab's traces, which come from stored gates on a recorded schedule, against the Verilated cores.
import { expect, test } from 'vitest';
import { loadGates } from '../../wasm/cores/gates';
import { record } from '../../web/engine/machine';
import { Frame, select } from '../../web/engine/samples';
import { Bench, textOf } from '../../web/features/lab/bench/bench';
import { registersOf } from '../../web/features/lab/experiments/registers';
import { range } from '../../web/lib/arrays';
import { onesIn } from '../../web/lib/bits';
import { familyExtremes, loadCore, randomSource } from '../support/cores';

const [trace, mostCycles] = [77, 60];
// One of each module, with and without registers on the falling edge.
const kindOf = ({ top, parameters }) => `${top} ${Boolean(parameters.InnerRegisters)}`;
const sample = process.env.DESIGNS
  ? familyExtremes
  : [...new Map(familyExtremes.toReversed().map((each) => [kindOf(each), each])).values()];

test.for(sample.filter(({ component }) => !component))('$id', async (design) => {
  const key = randomSource(3).bits(design.cipher.keyBits);
  const setup = {
    key,
    seed: 5,
    noise: 0,
    texts: true,
    powerOnly: true,
    unmasked: true,
    mostCycles,
  };
  const bench = Bench.of(await loadGates(design), setup);
  const { margin, outcomes, blocks: count, isAlone } = bench.timing;
  expect(isAlone).toBe(false);
  let seen;
  bench.watch(0, 1, {
    onBatch(batch) {
      seen = {
        blocks: range(count).map((block) => textOf(bench.plaintexts(batch, margin - block), trace)),
        result: textOf(bench.ciphertexts(batch), trace),
        power: range(bench.cycles).map((cycle) => bench.power(batch)[128 * cycle + trace]),
      };
    },
  });
  const core = await loadCore(design);
  expect(seen.result).toBe(core.reference.crypt(key, seen.blocks[margin], false));
  // The Verilated driver cannot turn its masks off, and without registers other nets are counted.
  if (design.ports.shares || !core.flipFlops) return;

  const machine = core.start('trace', {
    blocks: seen.blocks,
    cues: [{ block: 0, key, decrypt: false }],
  });
  const selection = select(registersOf(core));
  const samples = record(machine.runTo(outcomes[margin].firstIn - 1), selection, bench.cycles + 1);
  const stateIn = (cycle) => {
    const frame = new Frame(
      selection.signals,
      samples,
      samples.first + cycle * core.samplesPerCycle,
    );
    return [...selection.signals.values()].map((register) => frame.read(register));
  };
  const states = range(bench.cycles + 1).map(stateIn);
  const flips = range(bench.cycles).map((cycle) =>
    states[cycle].reduce((sum, value, index) => sum + onesIn(value ^ states[cycle + 1][index]), 0),
  );
  expect(seen.power).toEqual(flips);
});
