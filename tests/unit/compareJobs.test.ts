// The choice for a job: its modes and cycles, the parts around a core, energy and the birthday bound.
import { sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { expectedPlan } from '../../web/ciphers/bytes/plan';
import { modelOf } from '../../web/ciphers/models';
import { designs } from '../../web/designs/catalogue';
import { designById } from '../../web/designs/registry';
import { blockCountOf } from '../../web/engine/job';
import { runBytes, timingJob } from '../../web/engine/runs/byteRun';
import { answerOf, budgetOf } from '../../web/features/compare/choose/answer';
import { stepLink } from '../../web/features/compare/choose/stepLink';
import { inChoice, inKeyChanges, inRace } from '../../web/features/compare/conditions/inForce';
import { choose } from '../../web/features/compare/entries/choice';
import { linkTo, readLink } from '../../web/features/compare/link';
import { lookOf } from '../../web/features/compare/looks';
import { whySitsOut } from '../../web/features/compare/pinned';
import { inOwnMode, raceMessage } from '../../web/features/compare/race/lane';
import { systemParts } from '../../web/features/compare/system/parts';
import { isWorn, remedyInWords, wearInWords, wearOf } from '../../web/features/compare/system/wear';
import { wholeSystem } from '../../web/features/compare/system/wholeSystem';
import { callsIn, lackOf, shapeOf } from '../../web/features/compare/workload/workload';
import { readLink as readSimulateLink } from '../../web/features/simulate/link';
import { formatAddress, parseAddress } from '../../web/ui/address/address';
import { data, entriesOn, entryOn } from '../support/compare';
import {
  chartOf,
  choiceOf,
  entriesUnder,
  finishesOf,
  ranChoiceOf,
  viewOf,
} from '../support/compareViews';
import { loadCore } from '../support/cores';

const work = (mode, changes = {}) => ({
  length: 32,
  unit: 'bytes',
  mode,
  decrypt: false,
  ...changes,
});
const cyclesOf = async (id, workload) => (await finishesOf(designById(id), { workload }))[0];
const ascon = designById('ascon_aead128-iterated');

describe('links', () => {
  const inForceOf = (link) => inChoice(viewOf(`/choose${link}`));

  test('the choice opens on short messages that are secret and authentic', () => {
    expect(inForceOf('')).toMatchObject({
      best: 'area',
      workload: work('ctr-cmac', { messages: 1000 }),
    });
    const fromChart = formatAddress(linkTo({ ...viewOf('?technology=ihp'), screen: 'choose' }));
    expect(fromChart).toBe('#/compare/choose?job=both&technology=ihp');
  });

  test.each([
    ['?job=secret', work('ctr', { messages: 1000 })],
    ['?JOB=Authenticate&bytes=1,500&messages=1e6', work('cmac', { length: 1500, messages: 1e6 })],
    ['?mode=cmac', work('cmac', { messages: 1000 })],
    ['?job=both&perkey=4', work('ctr-cmac', { perKey: undefined })],
    ['?preset=budget&job=authenticate', work('cmac')],
  ])('%s sets the job', (link, workload) => {
    expect(readLink(parseAddress(`#/compare/choose${link}`)).problems).toEqual([]);
    expect(inForceOf(link).workload).toMatchObject(workload);
  });

  test.each([
    ['?maxarea=1500', undefined],
    ['?direction=both&decrypt=0', undefined],
    ['?mode=cbc', { mode: 'cbc', length: 1000, unit: 'blocks', messages: 1 }],
    ['?mode=ctr&bytes=12&perkey=1', { mode: 'ctr', length: 12, unit: 'bytes', perKey: 1 }],
    ['?decrypt=1', { mode: 'ecb', decrypt: true, length: 1000 }],
  ])('the released link %s keeps its meaning, also when it is written anew', (link, workload) => {
    const view = viewOf(`/choose${link}`);
    for (const inForce of [view, readLink(linkTo(view)).view].map(inChoice)) {
      expect(inForce.best).toBe('throughput');
      expect(inForce.workload).toEqual(workload && expect.objectContaining(workload));
    }
  });

  test('a job and another mode are named as a fault', () => {
    const { view, problems } = readLink(parseAddress('#/compare/choose?job=secret&mode=cbc'));
    expect([view.mode, ...problems]).toEqual(['ctr', expect.stringContaining('the job is used')]);
  });
});

test.each([
  ...['ecb', 'cbc', 'ctr', 'cmac', 'ctr-cmac'].map((mode) => ['simon64_128-prek', mode]),
  ['simon48_96-serial1', 'ctr'],
  [ascon.id, 'cmac'],
])('the link that steps through %s in %s is sound, and stays short', (id, mode) => {
  for (const length of [21, 1e6]) {
    const { href, text } = stepLink(designById(id), work(mode, { length, decrypt: true }));
    const { view, problems } = readSimulateLink(parseAddress(href), designById);
    expect(problems).toEqual([]);
    expect((view.form.bytes ?? view.form).mode).toBe(id === ascon.id ? 'aead' : mode);
    expect(href.length).toBeLessThan(600);
    expect(text.includes('first')).toBe(length > 21);
  }
});

describe('cycles for a message', () => {
  const cases = [
    ['simon64_128-basic', 'cmac'],
    ['simon64_128-prek', 'cmac'],
    ['simon64_128-nkap', 'ctr-cmac'],
    ['present80-axis', 'ctr-cmac'],
    ['simon64_128-serial16', 'ctr'],
    ...['ctr', 'cmac', 'ctr-cmac'].map((mode) => [ascon.id, mode]),
  ];

  test.each(cases)('on %s in %s are those of a real message', async (id, mode) => {
    const design = designById(id);
    const workload = work(mode, { length: 21 });
    const shape = shapeOf(workload, design.cipher);
    const { cycles, message } = runBytes(await loadCore(design), {
      ...{ mode: shape.mode, key: 5n, decrypt: false, order: 'paper' },
      nonce: new Uint8Array(design.cipher.blockBits / 8),
      ad: new Uint8Array(shape.adBytes),
      text: new Uint8Array(shape.textBytes),
    });
    expect(await cyclesOf(id, workload)).toBe(cycles);
    expect(callsIn(workload, design.cipher)).toBe(message.blocks.length);
  });

  test.each(cases.slice(0, 5))(
    'on %s in %s share the set-up as a run of 8 does',
    async (id, mode) => {
      const design = designById(id);
      const job = timingJob(design, shapeOf(work(mode), design.cipher), 8);
      const machine = (await loadCore(design)).start('bulk', job).runTo();
      expect(machine.progress.received).toBe(blockCountOf(job));
      expect(8 * (await cyclesOf(id, work(mode, { messages: 8 })))).toBe(machine.progress.cycle);
    },
  );

  test.each([
    // 45 cycles for each of four blocks and one for the last result, after 45 for the key RAM.
    ['simon64_128-prek', 181, 45],
    // Each message fills the pipeline afresh.
    ['simon64_128-outer', 43 + 4, 0],
  ])('on %s in CTR are %i, and a share of %i', async (id, each, setUp) => {
    expect(await cyclesOf(id, work('ctr', { messages: 10 }))).toBeCloseTo(each + setUp / 10);
  });

  test('Ascon’s key is taken once, two words of 64 bits', async () => {
    const [alone, shared] = await Promise.all(
      [1, 1e12].map((messages) => cyclesOf(ascon.id, work('cmac', { messages }))),
    );
    expect(alone - shared).toBeCloseTo(2);
  });
});

describe('Ascon', () => {
  test('does the three jobs in its own mode, and has neither ECB nor CBC', () => {
    const lacks = ['ecb', 'cbc', 'ctr', 'cmac', 'ctr-cmac'].map((mode) =>
      lackOf(ascon, work(mode)),
    );
    expect(lacks).toEqual(['run ECB', 'run CBC', undefined, undefined, undefined]);
    expect(lackOf(ascon, work('ctr', { perKey: 1 }))).toBe('change keys within a message');
    expect(whySitsOut(ascon, inRace(viewOf('')).workload)).toContain('Under CTR');
  });

  test('is no candidate for a steady stream of ECB', () => {
    const { ranked } = choiceOf('?job=ecb&keybits=128');
    expect(ranked).not.toEqual([]);
    expect(ranked.filter(({ entry }) => entry.design.cipher.aead)).toEqual([]);
  });

  test('on the chart, a long message comes near its stored rate', async () => {
    const chart = await chartOf(
      viewOf('?technology=gates&cipher=ascon&size=AEAD128&mode=ctr&blocks=500'),
    );
    expect(chart).toHaveLength(4);
    for (const { values, steady } of chart) {
      expect(values.cycles.value / steady.cycles.value).toBeGreaterThan(1);
      expect(values.cycles.value / steady.cycles.value).toBeLessThan(1.02);
    }
  });

  test.each([ascon.id, 'ascon_aead128-serial'])(
    'in key changes, %s ends each length with its tag',
    async (id) => {
      const { workload } = inKeyChanges(viewOf('?mode=ctr-cmac'));
      const curve = await finishesOf(designById(id), {
        workload: { ...workload, length: 5 },
        eachBlock: true,
      });
      const direct = await Promise.all(
        [1, 2, 3, 4, 5].map((length) => cyclesOf(id, { ...workload, length })),
      );
      expect(curve).toEqual(direct);
    },
  );

  test('in a race it decrypts a message whose tag is right', () => {
    const { workload } = inRace(viewOf('?mode=ctr&decrypt=1&count=2'));
    const model = modelOf(ascon.cipher);
    const { output } = expectedPlan(model, inOwnMode(model, raceMessage(ascon, 3n, 7n, workload)));
    expect(output.authentic).toBe(true);
    expect([output.text[15], output.text[31]]).toEqual([7, 8]);
  });
});

test('every cipher has a look and a filter of its own', () => {
  const families = new Map(entriesOn('gates').map((entry) => [entry.cipher, lookOf(entry)]));
  expect(families.size).toBe(new Set(designs.map(({ cipher }) => cipher.family)).size);
  expect(new Set([...families.values()].map(({ colour, stem }) => `${colour} ${stem}`)).size).toBe(
    families.size,
  );
  for (const { colour } of families.values()) expect(colour).toBeDefined();
  expect(readLink(parseAddress(`#/compare?cipher=${[...families.keys()]}`)).problems).toEqual([]);
});

test('CMAC leaves out the blocks that it has no constant for', () => {
  expect(lackOf(designById('simon96_96-serial1'), work('ctr-cmac'))).toBe('run CMAC');
});

describe('the parts around a core', () => {
  const storage = (id, mode, changes = {}) =>
    Object.fromEntries(
      systemParts(designById(id), { mode, sends: true, ...changes })
        .filter(({ name }) => !['Control', 'XORs and muxes'].includes(name))
        .map(({ name, bits }) => [name, bits]),
    );

  test.each([
    [
      'simon64_128-serial1',
      'cbc',
      {},
      { 'Stored key': 128, 'Chaining register': 64, 'Word counter': 7 },
    ],
    [
      'simon64_128-serial1',
      'cbc',
      { keyElsewhere: true },
      { 'Chaining register': 64, 'Word counter': 6 },
    ],
    ['simon64_128-serial1', 'ecb', { keyElsewhere: true }, {}],
    ['simon64_128-prek', 'ctr', {}, { Counter: 64 }],
    ['simon64_128-outer', 'ecb', {}, { 'Stored key': 128 }],
    [
      'aes128-basic',
      'cmac',
      { receives: true },
      { 'Stored key': 128, 'Chaining register': 128, Subkey: 128, 'Tag check': 1 },
    ],
    ['simon64_128-dom', 'cmac', {}, { 'Stored key': 256, 'Chaining register': 128, Subkey: 128 }],
    ['simon128_128-nkap-decrypt', 'ecb', {}, {}],
    ['simon128_128-nkap-decrypt', 'ecb', { receives: true }, { 'Stored key': 128 }],
    ['ascon_aead128-serial', 'ctr-cmac', { receives: true }, { 'Word counter': 4 }],
  ])('of %s in %s with %j', (id, mode, changes, bits) => {
    expect(storage(id, mode, changes)).toEqual(bits);
  });

  test('count towards the budget, and are named in the total', () => {
    const link = '?job=cbc&keybits=128&maxarea=1200';
    const { tally, nearest } = choiceOf(link);
    const { values, system } = nearest[0].entry;
    expect(tally).toBe('No design fits');
    expect(system.core).toBeLessThan(1200);
    expect(values.area).toMatchObject({
      origin: 'derived',
      value: Math.round(system.core + sum(system.parts, ({ area }) => area)),
    });
    expect(values.area.basis()).toMatch(/^core .*synthesised.*Stored key.*Chaining register/);
  });
});

describe('energy for a message', () => {
  const link = '?job=authenticate&family=basic&cipher=simon,gift,aes';
  const joules = ({ entry }) => entry.values.joules.value;

  test('ranks and limits, and counts the parts around the core', async () => {
    const { ranked } = await ranChoiceOf(`${link}&best=energy`);
    expect(ranked.length).toBeGreaterThan(3);
    expect(ranked.map(joules)).toEqual(ranked.map(joules).toSorted((a, b) => a - b));
    for (const verdict of ranked) {
      const { core, partsPj } = verdict.entry.system.energy;
      expect(partsPj).toBeGreaterThan(0);
      expect(joules(verdict) * 1e12).toBeCloseTo(core.pj + partsPj);
    }
    const limit = `${(1e12 * (joules(ranked[0]) + joules(ranked[1]))) / 2}pJ`;
    expect((await ranChoiceOf(`${link}&maxenergy=${limit}`)).ranked).toHaveLength(1);
  });

  test('has the subkey’s call in full when each message has its own key', async () => {
    const corePj = async (messages) =>
      (await ranChoiceOf(`${link}&size=64/128&messages=${messages}`)).ranked[0].entry.system.energy
        .core.pj;
    expect((await corePj(1)) / (await corePj(1e9))).toBeCloseTo(5 / 4);
  });

  test('a design without a figure stays blank, has no rank, and meets no limit', () => {
    const answer = (rest) => {
      const view = viewOf(`/choose?job=authenticate&cipher=gift${rest}`);
      const inForce = inChoice(view);
      const cores = entriesUnder(inForce, view, new Map([['gift64_128-basic', 120]]));
      const budget = budgetOf(view, inForce);
      const systems = cores.map((entry) => wholeSystem(entry, inForce, {}));
      return answerOf(choose(systems, budget, 'gates'), budget, true);
    };
    expect(answer('').ranked[0].entry.values.joules).toBeUndefined();
    expect(answer('&best=energy')).toMatchObject({ ranked: [], unranked: [expect.anything()] });
    expect(answer('&maxenergy=1J').tally).toBe('No design fits');
  });

  test('is not claimed for an FPGA', async () => {
    const { ranked, inForce } = await ranChoiceOf(
      `${link}&technology=lut6&best=energy&maxenergy=1pJ`,
    );
    expect(inForce.best).toBe('area');
    expect(ranked[0].entry.values.joules).toBeUndefined();
  });

  test('is on the chart of IHP’s cells, for each bit', () => {
    const id = 'gift64_128-basic';
    const { pj } = data.energy[id].figures.encrypt.streamed;
    expect(entryOn('ihp', id).values.energy.value * 64e12).toBeCloseTo(pj);
    expect(entryOn('lut6', id).values.energy).toBeUndefined();
  });
});

describe('the data under one key', () => {
  const wear = (id, mode, changes) => wearOf(designById(id).cipher, work(mode, changes));

  test('is held to the birthday bound, with the subkey’s call', () => {
    const worn = wear('gift64_128-basic', 'cmac', { messages: 1e7 });
    expect(worn).toMatchObject({ calls: 4e7 + 1, chance: expect.closeTo(1.6e15 / 2 ** 65, 9) });
    expect(wearInWords(worn)).toMatch(/q = 40 million calls.*q² \/ 2\^65: 1 in 23,000/);
    expect(remedyInWords(worn)).toContain('every 1.5 million messages');
  });

  test.each(['ctr', 'cmac', 'ctr-cmac'])('in %s, the advice is the last safe count', (mode) => {
    const { mostMessages } = wear('gift64_128-basic', mode, {});
    const worn = (messages) => isWorn(wear('gift64_128-basic', mode, { messages }));
    expect([worn(mostMessages), worn(mostMessages + 1)]).toEqual([false, true]);
  });

  test('wears out a narrow block within one message, and a wide one not at all', () => {
    const narrow = wear('simon32_64-serial1', 'ctr', { length: 1500 });
    expect(remedyInWords(narrow)).toContain('every 92 calls');
    expect(isWorn(wear('simon32_64-serial1', 'ctr', { length: 1500, perKey: 50 }))).toBe(false);
    expect(isWorn(wear('aes128-basic', 'ctr-cmac', { messages: 1e12 }))).toBe(false);
    expect(wear(ascon.id, 'ctr-cmac', { messages: 1e12 })).toBeUndefined();
  });
});
