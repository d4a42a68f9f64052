// Every catalogue design, sent the way of a user's core, against its Verilated core.
import { expect, test } from 'vitest';
import { sourcesOf } from '../../wasm/sources';
import { macrosOf } from '../../web/designs/sources';
import { gateCore } from '../../web/engine/gates/core';
import { cuesFor } from '../../web/engine/job';
import { record } from '../../web/engine/machine';
import { Frame, select } from '../../web/engine/samples';
import { isRegister } from '../../web/engine/signals';
import { catalogueProject } from '../../web/features/build/catalogueProject';
import { readProject } from '../../web/features/build/read/read';
import { range } from '../../web/lib/arrays';
import { nodeYosys } from '../../web/synthesis/tool/node';
import { designsUnderTest, loadCore, randomSource } from '../support/cores';

const yosys = nodeYosys();

const projectOf = (design) => catalogueProject(design, sourcesOf(design), macrosOf.bulk);

/** Blocks back to back and after gaps, with stalls, and new keys and directions where the core takes them. */
function jobFor(design, registers, { bits, below }) {
  const { cipher, ports, decrypts } = design;
  const keys = range(ports.keyLifetime === 'fixed' ? 1 : 2).map(() => bits(cipher.keyBits));
  const blocks = range(5).map((block) => ({
    key: keys[block < 3 ? 0 : keys.length - 1],
    decrypt: decrypts && block % 4 >= 2,
    gap: block % 2 ? 0 : below(4),
  }));
  return {
    blocks: blocks.map(() => bits(cipher.blockBits)),
    cues: cuesFor(design, blocks),
    stallRate: 0.3,
    seed: below(1000),
    preload: new Map(registers.map((signal) => [signal.name, bits(signal.bits)])),
  };
}

const registersOf = ({ signals }) => [...signals.values()].filter(isRegister);
const shapeOf = (core) =>
  Object.fromEntries(registersOf(core).map(({ name, bits }) => [name, bits]));

/** In both halves of a cycle, if the core has falling edges. */
function valuesAt(machine, cycle) {
  const selection = select(registersOf(machine.core));
  const samples = record(machine.runTo(cycle), selection, 1);
  return range(samples.count).map((half) => {
    const frame = new Frame(selection.signals, samples, samples.first + half);
    return Object.fromEntries(
      [...selection.signals.keys()].map((name) => [name, frame.value(name)]),
    );
  });
}

test.concurrent.for(designsUnderTest)('$id', async (design) => {
  const [{ rtl, problems }, verilated] = await Promise.all([
    readProject(yosys, projectOf(design)),
    loadCore(design),
  ]);
  expect(problems).toEqual([]);
  const gates = gateCore(design, rtl.circuit, verilated.fillRoms);
  expect(shapeOf(gates)).toEqual(shapeOf(verilated));

  const random = randomSource(design.id.length);
  const job = jobFor(design, registersOf(verilated), random);
  const expected = verilated.start('trace', job).runTo();
  expect(gates.runMany([job, job])).toEqual([expected.outcomes(), expected.outcomes()]);

  const [ours, theirs] = [gates, verilated].map((core) => core.start('trace', job));
  // A Verilated core powers up with its clock low, so only a later reset has a falling edge in both.
  for (const machine of [ours, theirs]) {
    machine.write(job.preload);
    machine.reset();
  }
  const { cycle: cycles } = expected.progress;
  for (let cycle = 0; cycle < cycles; cycle += 1 + random.below(Math.ceil(cycles / 10))) {
    expect(valuesAt(ours, cycle), `cycle ${cycle}`).toEqual(valuesAt(theirs, cycle));
  }
  expect(ours.runTo().progress).toEqual(theirs.runTo().progress);

  const seeded = {
    blocks: 6,
    seed: 9,
    cues: job.cues.slice(0, 1),
    feedback: true,
    digestOnly: true,
  };
  if (design.ports.keyLifetime !== 'fixed') seeded.blocksPerKey = 4;
  expect(gates.start('bulk', seeded).runTo().progress).toEqual(
    verilated.start('bulk', seeded).runTo().progress,
  );
});
