import { range, sum } from 'd3-array';
import { expect, test } from 'vitest';
import { readEntries } from '../../wasm/synthesis/store';
import { designById } from '../../web/designs/registry';
import { Run } from '../../web/engine/runs/run';
import { Frame } from '../../web/engine/samples';
import { encryptWith } from '../../web/features/lab/experiments/experiment';
import { rawTraces } from '../../web/features/lab/leakage/study';
import { Random } from '../../web/features/lab/experiments/random';
import { onesIn } from '../../web/lib/bits';
import { familyExtremes, loadCore } from '../support/cores';
import { studied } from '../support/lab';

const seed = 3;

/** Reads each register by its name and width, so nothing that lies beside it in memory counts. */
function flipsIn(run, cycle) {
  const names = [...run.signals.keys()].filter((name) => /_q(\[\d+\])?$/.test(name));
  const selection = run.select(names);
  const samples = run.samples(selection, cycle - 1, cycle + 1);
  const frames = range(run.core.samplesPerCycle - 1, samples.count).map(
    (index) => new Frame(selection.signals, samples, samples.first + index),
  );
  return sum(frames.slice(1), (frame, index) =>
    sum(names, (name) => onesIn(frame.value(name) ^ frames[index].value(name))),
  );
}

// Words of 16 and 24 bits leave room in memory for other signals.
const narrowWords = ['simon32_64-iterated', 'speck48_96-iterated', 'simon48_72-serial3'];
const designs = [...new Set([...narrowWords.map(designById), ...familyExtremes])];
const hasRegisters = ({ id }) => readEntries('gates')[id].figures.flipFlops > 0;

test.each(designs.filter(hasRegisters))(
  'the power of $id is the flips of its registers, and of nothing else',
  async (design) => {
    // A pipeline is full on both sides of the middle block.
    const traces = design.cycles.atMost > 80 ? 7 : 2 * Math.ceil(160 / design.cycles.atMost) + 3;
    const measured = await studied(rawTraces, design.id, { traces, noise: 0, seed });
    const run = new Run(await loadCore(design), {
      // The interleaved core takes blocks in pairs, and its first trace is of a pair's second.
      blocks: [0n, ...measured.map(({ plaintext }) => plaintext)],
      cues: encryptWith(new Random(seed).bits(design.cipher.keyBits)),
    });
    const middle = traces >> 1;
    const power = measured[middle].power.slice(0, 60);
    const { firstIn } = run.outcomes[1 + middle];
    expect(power).toEqual(power.map((_, cycle) => flipsIn(run, firstIn + cycle)));
  },
);
