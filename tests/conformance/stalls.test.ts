import { describe, expect, test } from 'vitest';
import { modelOf } from '../../web/ciphers/models';
import { record } from '../../web/engine/machine';
import { roundProbes } from '../../web/engine/probes';
import { momentAt } from '../../web/engine/runs/moment';
import { Run } from '../../web/engine/runs/run';
import { Frame, select } from '../../web/engine/samples';
import { loadViewMaker } from '../../web/features/simulate/loadView';
import { range } from '../../web/lib/arrays';
import { jobOf, randomStream } from '../support/conformance';
import { designsUnderTest, loadCore } from '../support/cores';
import { scan } from '../support/scan';

// At the highest rate a result takes longer to leave than the next block takes to compute.
const stallRates = [0.1, 0.5, 0.9, 0.99];
const blockCount = 8;

const streams = {
  key: ['key_valid_i', 'key_ready_o', 'key_i'],
  data: ['data_valid_i', 'data_ready_o', 'data_i'],
  result: ['result_valid_o', 'result_ready_i', 'result_o'],
};

function stalledJob(design, stallRate, seed) {
  const stream = randomStream(design, seed, blockCount, { keyEvery: 3, maxGap: 4 });
  return { stream, job: { ...jobOf(design, stream), stallRate, seed } };
}

const portsOf = (core, names) => select(names.map((name) => core.signals.get(name)));

/** One stream in every cycle of a run. */
function recorded(run, names) {
  const cycles = [];
  scan(run, portsOf(run.core, names), 0, run.cycles, (frame) =>
    cycles.push({
      valid: frame.high(names[0]),
      ready: frame.high(names[1]),
      word: frame.value(names[2]),
    }),
  );
  return cycles;
}

const stallable = designsUnderTest.filter((design) => design.ports.stalls);
if (!stallable.length) test.skip('none of the selected designs can be stalled');

describe.each(stallable.map((design) => [design.id, design]))('%s', (_id, design) => {
  const { cipher, ports } = design;

  test.each(stallRates)("gives the model's results at a stall rate of %s", async (rate) => {
    const core = await loadCore(design);
    for (const seed of range(3)) {
      const { stream, job } = stalledJob(design, rate, seed);
      const outcomesOf = (build, each) => core.start(build, each).runTo().outcomes();
      const outcomes = outcomesOf('trace', job);
      expect(outcomes.map(({ result }) => result)).toEqual(
        stream.map(({ key, value }) => modelOf(cipher).crypt(key, value, false)),
      );
      expect(outcomesOf('bulk', job)).toEqual(outcomes);
      const unstalled = outcomesOf('bulk', { ...job, stallRate: 0 });
      expect(outcomes).not.toEqual(unstalled);
    }
  });

  test.each(stallRates)('keeps a word on offer until it is taken, at %s', async (rate) => {
    const run = new Run(await loadCore(design), stalledJob(design, rate, 4).job);
    for (const [name, names] of Object.entries(streams)) {
      const cycles = recorded(run, names);
      const refused = range(cycles.length - 1).filter((i) => cycles[i].valid && !cycles[i].ready);
      const broken = refused.filter(
        (i) => !cycles[i + 1].valid || cycles[i + 1].word !== cycles[i].word,
      );
      expect(broken, `cycles after which the ${name} stream changed`).toEqual([]);
      if (name === 'result') expect(refused.length).toBeGreaterThan(0);
      if (name === 'key') continue;
      const transfers = cycles.filter(({ valid, ready }) => valid && ready);
      expect(transfers).toHaveLength(blockCount * ports[name].offsets.length);
    }
  });

  test('shows each round once, however long it is stalled', async () => {
    const { stream, job } = stalledJob(design, 0.99, 5);
    const run = new Run(await loadCore(design), job);
    stream.forEach(({ key, value }, block) =>
      expect(run.rounds(block)).toMatchObject(modelOf(cipher).steps(key, value, false)),
    );
  });

  test('narrates every cycle, and tells of each stall and each refused word', async () => {
    const core = await loadCore(design);
    const run = new Run(core, stalledJob(design, 0.98, 5).job);
    const selection = select([...core.signals.values()]);
    const { signals } = selection;
    const view = (await loadViewMaker(design))({ design, signals, unit: 0 });
    const facts = { ...run, probes: roundProbes(signals), decrypt: false, samplesPerCycle: 1 };
    const sentences = new Set<string>();
    const untold = [];
    scan(run, selection, 0, run.cycles, (frame) => {
      const sentence = view.narrate(momentAt(facts, frame));
      const refused = frame.high('result_valid_o') && !frame.high('result_ready_i');
      const holds = !frame.high('advance');
      if (refused !== /refuse/.test(sentence)) untold.push(sentence);
      if (holds !== /^(Stall|The core waits)/.test(sentence)) untold.push(sentence);
      sentences.add(sentence);
    });
    expect(untold).toEqual([]);
    expect([...sentences].filter((each) => !/^[A-Z].{15,188}\.$/.test(each))).toEqual([]);
  });

  test('offers its result without waiting for ready', async () => {
    const core = await loadCore(design);
    const delays = [0, 0.99].flatMap((rate) =>
      range(4).map((seed) => {
        const stream = randomStream(design, seed, 1, {});
        const run = new Run(core, { ...jobOf(design, stream), stallRate: rate, seed });
        const lastIn = recorded(run, streams.data).findLastIndex((c) => c.valid && c.ready);
        return recorded(run, streams.result).findIndex(({ valid }) => valid) - lastIn;
      }),
    );
    expect(delays[0]).toBeGreaterThan(0);
    expect(new Set(delays).size).toBe(1);
  });

  test('withdraws its result at a reset', async () => {
    const core = await loadCore(design);
    const { stream, job } = stalledJob(design, 0.5, 6);
    const offered = recorded(new Run(core, job), streams.result).findIndex(({ valid }) => valid);
    const machine = core.start('trace', job);
    const selection = portsOf(core, ['result_valid_o']);
    const validNow = () =>
      new Frame(selection.signals, record(machine, selection, 1)).high('result_valid_o');

    expect(validNow()).toBe(false);
    machine.runTo(offered).reset();
    expect([validNow(), validNow()]).toEqual([false, false]);
    expect(machine.runTo().outcomes().at(-1).result).toBe(
      modelOf(cipher).crypt(stream.at(-1).key, stream.at(-1).value, false),
    );
  });
});
