// Each format is read back by someone else's reader, and must give what the simulator gives.
import vcdParser from 'vcd-parser';
import { expect, test, vi } from 'vitest';
import wavedrom from 'wavedrom';
import { designById } from '../../web/designs/registry';
import { Run } from '../../web/engine/runs/run';
import { select } from '../../web/engine/samples';
import { simulatedBlocks, vectorFiles } from '../../web/features/exports/rtl/vectors';
import {
  portsAndRegisters,
  signalsMatching,
  tracePieces,
} from '../../web/features/exports/traces/trace';
import { jobOf, randomStream } from '../support/conformance';
import { loadCore } from '../support/cores';
import { csvParse } from '../support/csv';
import { scan } from '../support/scan';

async function traced(id, format, choose, from = 0, to = Infinity) {
  const design = designById(id);
  const core = await loadCore(design);
  const job = jobOf(design, randomStream(design, 1, 2, { keyEvery: 1, maxGap: 3 }));
  const signals = choose(core.signals).filter((name) => !name.endsWith('clk_i'));
  const pieces = [...tracePieces(core, job, { format, signals, from, to })];

  const samples = [];
  const selection = select(signals.map((name) => core.signals.get(name)));
  scan(new Run(core, job), selection, from, to, (frame) =>
    samples.push(signals.map((name) => frame.value(name))),
  );
  return { core, signals, samples, text: pieces.map(({ text }) => text).join('') };
}

const all = (table) => [...table.keys()];

async function readVcd(text) {
  // The reader sleeps after each line.
  vi.stubGlobal('setTimeout', setImmediate);
  const { signal } = await vcdParser.parse(text).finally(vi.unstubAllGlobals);
  const changes = signal.flatMap(({ refName, wave }) =>
    wave.map(([time, bits]) => ({ code: refName, time: Number(time), value: BigInt(`0b${bits}`) })),
  );
  const variables = signal.map((each) => [each.name.replace(/^\w+\.|\[\d+:0\]$/g, ''), each]);
  return { changes: changes.sort((a, b) => a.time - b.time), variables: new Map(variables) };
}

test.each([
  ['simon128_256-iterated-wide', 'keys of 256 bits', 0, Infinity],
  ['simon64_128-inner2', 'falling edges', 3, 60],
  ['simon64_128-prek', 'a memory and states', 0, Infinity],
  ['speck32_64-serial1', 'many slices', 100, 400],
])('the VCD of %s, with %s', async (id, _feature, from, to) => {
  const { core, signals, samples, text } = await traced(id, 'vcd', all, from, to);
  const { changes, variables } = await readVcd(text);
  expect(signals.map((name) => variables.get(name).size)).toEqual(
    signals.map((name) => core.signals.get(name).bits),
  );

  const now = new Map();
  const valuesAt = (time, names) => {
    while (changes[0]?.time <= time) now.set(changes[0].code, changes.shift().value);
    return names.map((name) => now.get(variables.get(name).refName)).join();
  };
  samples.forEach((values, index) => {
    const time = 10 * (from + index / core.samplesPerCycle);
    expect(valuesAt(time, [...signals, 'clk_i'])).toBe([...values, time % 10 ? 0 : 1].join());
    if (core.samplesPerCycle === 1) expect(valuesAt(time + 5, ['clk_i'])).toBe('0');
  });
  expect(changes).toEqual([]);
});

test.each(['simon48_72-iterated', 'simon64_128-inner1'])('the CSV of %s', async (id) => {
  const { core, signals, samples, text } = await traced(id, 'csv', all, 2);
  const rows = csvParse(text);
  expect(rows.columns).toEqual(['cycle', ...signals]);
  expect(
    rows.map((row) => [row.cycle, ...signals.map((name) => BigInt(row[name]))].join()),
  ).toEqual(samples.map((values, index) => [2 + index / core.samplesPerCycle, ...values].join()));
});

function laneValues({ wave, data }, states = {}) {
  const number = (label) =>
    BigInt(Object.keys(states).find((key) => states[key] === label) ?? `0x${label}`);
  let value;
  return [...wave].map(
    (mark) => (value = mark === '.' ? value : number(mark === '=' ? data.shift() : mark)),
  );
}

test.each(['simon64_128-prek', 'simon64_128-inner1'])('the WaveJSON of %s', async (id) => {
  const { core, signals, samples, text } = await traced(id, 'wavedrom', portsAndRegisters, 5, 70);
  const [clock, ...lanes] = JSON.parse(text).signal;
  expect(clock.wave.length * clock.period).toBe(samples.length);
  lanes.forEach((lane, column) => {
    const values = laneValues(lane, core.signals.get(signals[column]).states);
    expect([lane.name, values]).toEqual([signals[column], samples.map((sample) => sample[column])]);
  });

  const drawing = wavedrom.onml.stringify(
    wavedrom.renderAny(0, JSON.parse(text), wavedrom.waveSkin),
  );
  expect(drawing).toContain(samples.at(-1)[signals.indexOf('result_o')].toString(16));
});

test('WaveDrom’s scale has room for a lane’s last label', async () => {
  const { text } = await traced('simon64_128-otfk', 'wavedrom', () => ['x_q'], 5, 6);
  const { signal, config } = JSON.parse(text);
  expect(signal[1].data).toEqual([expect.stringMatching(/^\w{8}$/)]);
  expect(config.hscale).toBe(2);
});

test('a pattern takes a name, a scope, a memory or a star', async () => {
  const { signals } = await loadCore(designById('simon64_128-prek'));
  const matching = (pattern) => signalsMatching(signals, pattern);
  expect(matching('key_ram_q[1]')).toEqual(['key_ram_q[1]']);
  expect(matching('key_ram_q')).toHaveLength(44);
  expect(matching('result_*')).toEqual(['result_o', 'result_valid_o']);
  expect(matching('result')).toEqual([]);
  expect(matching('(')).toEqual([]);
});

test('LED’s round keys are its subkeys, without the rounds that have none', async () => {
  const core = await loadCore(designById('led80-axis'));
  const message = { blocks: [{ key: 1n, value: 2n, gap: 0 }], mode: 'ecb', decrypt: false };
  const files = vectorFiles(core, [...simulatedBlocks(core, message)]);
  expect(files['round_keys.hex'].match(/^[\da-f]{16} /gm)).toHaveLength(13);
});

test.each(['simon64_128-prek', 'simon64_128-inner1'])(
  'with a second run, each format of %s holds the XOR and says so',
  async (id) => {
    const design = designById(id);
    const core = await loadCore(design);
    // The second run is shorter, and out of step, so that states differ too.
    const jobs = [3, 2].map((count) =>
      jobOf(design, randomStream(design, count, count, { maxGap: 9 })),
    );
    const signals = portsAndRegisters(core.signals).filter((name) => name !== 'clk_i');
    const text = (format, ...both) =>
      [...tracePieces(core, both[0], { format, signals, from: 7, to: Infinity }, both[1])]
        .map((piece) => piece.text)
        .join('');
    const table = (csv) => csvParse(csv).map((row) => Object.values(row).slice(1).map(BigInt));
    const [first, second] = jobs.map((job) => table(text('csv', job)));
    const xors = first.map((row, sample) =>
      row.map((value, column) => value ^ (second[sample]?.[column] ?? value)),
    );

    const csv = text('csv', ...jobs);
    expect(table(csv)).toEqual(xors);
    expect(csvParse(csv).columns.slice(1)).toEqual(
      signals.map((name) => `${name} (XOR of two runs)`),
    );

    const {
      signal: [, ...lanes],
      head,
    } = JSON.parse(text('wavedrom', ...jobs));
    expect(head.text).toContain('XOR of two runs');
    expect(lanes.map((lane) => laneValues(lane))).toEqual(
      signals.map((_, column) => xors.map((row) => row[column])),
    );

    const vcd = text('vcd', ...jobs);
    expect(vcd).toMatch(/XOR of two runs[^]*\$scope module \w+_xor/);
    const { changes, variables } = await readVcd(vcd);
    const column = signals.indexOf('result_o');
    expect(
      changes
        .filter(({ code }) => code === variables.get('result_o').refName)
        .map(({ value }) => value),
    ).toEqual(
      xors.map((row) => row[column]).filter((value, sample, all) => value !== all[sample - 1]),
    );
  },
);
