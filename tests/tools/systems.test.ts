// The choice estimates what a mode adds around a core. Real wrappers must work, and bear that out.
import { readFileSync } from 'node:fs';
import { sum } from 'd3-array';
import { beforeAll, describe, expect, test } from 'vitest';
import { ensureTools } from '../../wasm/tools';
import { modeTitles } from '../../web/ciphers/bytes/byteMessage';
import { blocksOfBytes, hexOfBytes, numberOfBytes } from '../../web/ciphers/bytes/byteString';
import { expectedPlan } from '../../web/ciphers/bytes/plan';
import { modelOf } from '../../web/ciphers/models';
import { designById } from '../../web/designs/registry';
import { areaOfPart } from '../../web/features/compare/system/area';
import { systemParts } from '../../web/features/compare/system/parts';
import { callsIn } from '../../web/features/compare/workload/workload';
import { randomSource } from '../support/cores';
import { simulateSystem, synthesiseWrapper } from '../support/systems';

beforeAll(ensureTools);

const systems = [
  ['cbc', 'simon64_128-serial1'],
  ['cmac', 'simon64_128-serial4'],
  ['ctr-cmac', 'simon64_128-serial16'],
  ['ctr', 'speck64_128-basic'],
  ['cmac', 'simon128_128-basic'],
  ['ctr-cmac', 'simon64_128-prek'],
];

/** A string as the buffer offers it, padded for CMAC if `pads`. */
function offers(bytes, bits, pads) {
  const padded = pads && (!bytes.length || (8 * bytes.length) % bits > 0);
  const blocks = blocksOfBytes(padded ? Uint8Array.from([...bytes, 0x80]) : bytes, bits);
  return blocks.map(
    (block, index) =>
      `offer(${bits}'h${block.toString(16)}, ${+(index === blocks.length - 1)}, ${+padded}, 0);`,
  );
}

function stepsFor({ mode, nonce, ad, text }, output, bits) {
  if (mode === 'cmac') return offers(text, bits, true);
  if (mode !== 'ctr-cmac')
    return [
      `load_iv(${bits}'h${numberOfBytes(nonce).toString(16)});`,
      ...offers(text, bits, false),
    ];
  const string = (bytes, pads) => (bytes.length ? offers(bytes, bits, pads) : 'offer(0, 0, 0, 1);');
  return [
    string(nonce, true),
    string(text, false),
    string(ad, true),
    string(output.text, true),
  ].flat();
}

describe.concurrent.each(systems)('%s around %s', (mode, id) => {
  const design = designById(id);
  const { cipher } = design;
  const size = cipher.blockBits / 8;

  test('gives what the reference mode gives, with as many calls as the choice counts', async () => {
    const random = randomSource(19);
    const bytes = (length) => Uint8Array.from({ length }, () => Number(random.bits(8)));
    const key = random.bits(cipher.keyBits);
    // Several messages under one key: of whole blocks, with a partial one, and empty.
    const lengths = mode === 'cbc' ? [2 * size, size] : [2 * size, 2 * size + 3, 0, size];
    const messages = lengths.map((length, index) => ({
      ...{ mode, key, text: bytes(length), decrypt: false, order: 'paper' },
      // The counter has a long carry to make.
      nonce: bytes(size).fill(0xff, 1),
      ad: bytes(index === 1 ? size + 1 : 0),
    }));
    const plans = messages.map((message) => expectedPlan(modelOf(cipher), message));
    const steps = messages.flatMap((message, index) =>
      stepsFor(message, plans[index].output, cipher.blockBits),
    );
    const { blocks, calls } = await simulateSystem(design, mode, key, steps);

    for (const { text = [], tag } of plans.map(({ output }) => output)) {
      const written = blocks.splice(0, Math.ceil(text.length / size)).join('');
      expect(written.slice(0, 2 * text.length)).toBe(hexOfBytes(text));
      if (tag) expect(blocks.shift()).toBe(hexOfBytes(tag));
    }
    expect(blocks).toEqual([]);
    const counted = lengths.map((length) =>
      callsIn({ length, unit: 'bytes', mode, decrypt: false, messages: lengths.length }, cipher),
    );
    const forAd = mode === 'ctr-cmac' ? 2 : 0;
    expect(calls).toBeCloseTo(sum(counted) + forAd);
  });

  test('has the area that the guide gives, near the estimate', async () => {
    const parts = systemParts(design, { mode, sends: true, receives: false, keyElsewhere: false });
    const cells = [];
    for (const flow of ['gates', 'ihp', 'lut6', 'ecp5']) {
      const [real, estimate] = [
        await synthesiseWrapper(design, mode, flow),
        sum(parts, (part) => areaOfPart(part, flow)),
      ];
      // LUTs pack less predictably than cells add up.
      const bound = flow === 'gates' || flow === 'ihp' ? 0.1 : 0.35;
      expect(Math.abs(estimate / real - 1), flow).toBeLessThan(bound);
      cells.push(`${estimate.toLocaleString('en')} / ${Math.round(real).toLocaleString('en')}`);
    }
    const guide = readFileSync('docs/guide/choose.md', 'utf8').replace(/ +/g, ' ');
    expect(guide).toContain(`| ${modeTitles[mode]} | \`${id}\` | ${cells.join(' | ')} |`);
  });
});
