import { describe, expect, test } from 'vitest';
import { designs } from '../../web/designs/catalogue';
import { buildCore } from '../../web/features/build/build';
import { copyOf } from '../../web/features/build/screen/copyOf';
import { templates } from '../../web/features/build/templates';
import { nodeYosys } from '../../web/synthesis/tool/node';

const yosys = nodeYosys();

const expected = {
  simon: ['right', 'simon64_128'],
  bug: ['wrong', 'simon64_128'],
  speck: ['right', 'speck64_128'],
  present: ['right', 'present128'],
  pipeline: ['right', 'simon48_96'],
  unrolled: ['right', 'speck32_64'],
  serial: ['right', 'simon32_64'],
  masked: ['right', 'simon64_128'],
  empty: [expect.not.stringMatching('right'), expect.any(String)],
};

describe('a template builds with no warning, and gets its verdict', () => {
  test.each(Object.keys(templates))('%s', async (name) => {
    const { project } = templates[name];
    const { problems, verdict } = await buildCore(yosys, project);
    expect(problems).toEqual([]);
    expect([verdict.verdict, verdict.cipher.name]).toEqual(expected[name]);
    if (name === 'pipeline') expect(verdict.cycles.perBlock).toBe(1);
    if (name !== 'bug') return;
    const { file, line } = verdict.fault.place;
    expect(project.files[file].split('\n')[line - 1]).toContain('{x[24:0], x[31:25]}');
  });
});

describe('a copy of a catalogue core has all that it needs to be right', () => {
  const kinds = {
    'parameters and packages': designs.find(({ id }) => id === 'speck32_64-serial1'),
    'round keys in ROM': designs.find(({ keysInRom }) => keysInRom),
    'a program': designs.find(({ programmable }) => programmable),
    'streams that stall': designs.find(({ id }) => id === 'present80-axis'),
  };
  test.each(Object.keys(kinds))('%s', async (kind) => {
    const { problems, verdict } = await buildCore(yosys, await copyOf(kinds[kind]));
    expect(problems).toEqual([]);
    expect(verdict.verdict, verdict.headline).toBe('right');
  });
});
