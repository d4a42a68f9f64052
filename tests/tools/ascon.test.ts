// Ascon's cores against the official answers, against another core, and under their proof.
// Needs ROUNDSCOPE_VECTORS and ROUNDSCOPE_PUBLIC_CORES (docs/contributing/cores.md).
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { verdictsOn } from '../../wasm/proof/flow';
import { onWorkbench } from '../../wasm/synthesis/measure';
import { readEntries } from '../../wasm/synthesis/store';
import { ensureTools } from '../../wasm/tools';
import { bytesOfHex, numberOfBytes } from '../../web/ciphers/bytes/byteString';
import { designs } from '../../web/designs/catalogue';
import { designById } from '../../web/designs/registry';
import { runBytes } from '../../web/engine/runs/byteRun';
import { buildCore } from '../../web/features/build/build';
import { copyOf } from '../../web/features/build/screen/copyOf';
import { describeCounterexample } from '../../web/synthesis/proof/prove';
import { nodeYosys } from '../../web/synthesis/tool/node';
import { theirArea, theirRuns } from '../support/asconVerilog';
import { jobOf, randomMessages } from '../support/conformance';
import { loadCore } from '../support/cores';
import { withEditedRtl } from '../support/editedRtl';
import { vectorFile } from '../support/vectors';

beforeAll(ensureTools);

const cores = designs.filter(({ cipher }) => cipher.family === 'Ascon');
const [iterated, serial] = ['iterated', 'serial'].map((name) =>
  designById(`ascon_aead128-${name}`),
);
const aead = { mode: 'aead', order: 'paper', decrypt: false };

function officialAnswers() {
  const entries = vectorFile('LWC_AEAD_KAT_128_128.txt')
    .trim()
    .split(/\n\s*\n/);
  return entries.map((entry) => {
    const field = (name) => bytesOfHex(new RegExp(`^${name} = ?(\\w*)`, 'm').exec(entry)[1]);
    const [key, nonce, text, ad, output] = ['Key', 'Nonce', 'PT', 'AD', 'CT'].map(field);
    const message = { ...aead, key: numberOfBytes(key), nonce, ad, text };
    return { message, sealed: { text: output.slice(0, -16), tag: output.slice(-16) } };
  });
}

const flipped = (bytes, bit) =>
  bytes.map((byte, index) =>
    index === (bit >> 3) % bytes.length ? byte ^ (1 << (bit % 8)) : byte,
  );

test.each(cores)('$id gives all 1,089 official answers, and refuses forgeries', async (design) => {
  const core = await loadCore(design);
  const answers = officialAnswers();
  expect(answers).toHaveLength(1089);
  answers.forEach(({ message, sealed }, index) => {
    const outputOf = (changes) => runBytes(core, { ...message, ...changes }).output;
    const opened = (changes = {}) => outputOf({ ...sealed, decrypt: true, ...changes });
    const [name, bytes] = Object.entries({
      text: sealed.text,
      ad: message.ad,
      nonce: message.nonce,
    })
      .filter(([, { length }]) => length)
      .at(index % 2 ? 0 : -1);
    expect(
      [
        outputOf({}),
        opened(),
        opened({ tag: flipped(sealed.tag, index) }),
        opened({ [name]: flipped(bytes, index) }),
      ],
      `count ${index + 1}`,
    ).toEqual([
      sealed,
      { text: message.text, authentic: true },
      { authentic: false },
      { authentic: false },
    ]);
  });
});

describe('against rprimas/ascon-verilog with a 64-bit bus', () => {
  const stored = JSON.parse(readFileSync('tests/fixtures/asconVerilogAreas.json', 'utf8'));
  const rivals = cores.filter(({ top }) => top === iterated.top);
  // Its README's cycles for 0 and for 32 bytes each of data and text.
  const published = { 1: [35, 85], 2: [23, 53], 4: [17, 37] };
  // Each way in which a block can end, and one more block.
  const sizes = [0, 1, 8, 9, 16, 17, 32];
  const lengths = sizes.flatMap((size) => [
    [size, 0],
    [0, size],
    [size, size],
  ]);

  test.each(rivals)('$id takes fewer cycles for each length', async (design) => {
    const core = await loadCore(design);
    const theirs = await theirRuns(design.parameters.RoundsPerCycle, lengths);
    expect([theirs[0].cycles, theirs.at(-1).cycles]).toEqual(
      published[design.parameters.RoundsPerCycle],
    );
    lengths.forEach((pair, index) => {
      const [ad, text, nonce] = [...pair, 16].map((length) => new Uint8Array(length));
      const { output, cycles } = runBytes(core, { ...aead, key: 0n, nonce, ad, text });
      expect(numberOfBytes(output.tag), `${pair}`).toBe(theirs[index].tag);
      expect(cycles, `${pair}`).toBeLessThan(theirs[index].cycles);
    });
  });

  test.each(rivals)('$id is smaller, even if the other does not hash', ({ id, parameters }) => {
    const theirs = Object.values(stored[parameters.RoundsPerCycle]);
    expect(readEntries('gates')[id].figures.ge).toBeLessThan(Math.min(...theirs));
  });

  // All of them take many minutes, so they need DESIGNS=ascon.
  const sample = process.env.DESIGNS?.startsWith('ascon')
    ? [1, 2, 4].flatMap((rounds) => Object.keys(stored[rounds]).map((part) => [rounds, part]))
    : [[1, 'aeadOnly']];

  test.each(sample)('its stored area is current (%i rounds, %s)', async (rounds, part) => {
    expect(await theirArea(rounds, { aeadOnly: part === 'aeadOnly' })).toBe(stored[rounds][part]);
  });
});

test('the serial core has less than half the area of the iterated one', () => {
  const [small, large] = [serial, iterated].map(({ id }) => readEntries('gates')[id].figures.ge);
  expect(small).toBeLessThan(large / 2);
});

test('a copy in Build is read without a problem, and gets no verdict', async () => {
  const built = await buildCore(nodeYosys(), await copyOf(serial));
  expect(built).toMatchObject({ problems: [], verdict: { verdict: 'unknown' } });
  expect(built.verdict.headline).toContain('not recognised as a block cipher');
});

describe('the proof', () => {
  const verdictsOf = (design, hdl?) =>
    onWorkbench('proof', design, (bench) => verdictsOn(bench, design), { hdl });
  const onlyEncrypting = (design) => ({ ...design, decrypts: false });
  const verdictsWith = (design, file, from, to) =>
    withEditedRtl(`ascon/${file}.sv`, from, to, (hdl) => verdictsOf(design, hdl));

  test('holds for the serial core, and ends in the same cycle as a simulation', async () => {
    const core = await loadCore(serial);
    const job = jobOf(
      serial,
      randomMessages(
        serial,
        1,
        [
          [16, 16],
          [0, 0],
        ],
        {},
      ),
    );
    const lastCycle = core.start('bulk', job).runTo().outcomes().at(-1).lastOut;
    expect(await verdictsOf(onlyEncrypting(serial))).toEqual([{ proved: true, lastCycle }]);
  });

  test('finds the one wrong tag that a core accepts', async () => {
    const backDoor = "(tag == data || (word && (tag ^ data) == 64'hefcdab8967452301))";
    const [encrypting, decrypting] = await verdictsWith(
      iterated,
      'ascon_iterated',
      'tag == data',
      backDoor,
    );
    expect(encrypting.proved).toBe(true);
    expect(describeCounterexample(iterated, decrypting)).toMatch(
      /^Decrypting .* the tag \w{32}, as message \d, with the nonce \w{32} under the key \w{32}, the tag is wrong, but accepted\.$/,
    );
  });

  test('finds padding that is missing for one length', async () => {
    const [verdict] = await verdictsWith(
      onlyEncrypting(iterated),
      'ascon_absorb',
      'place == bytes_i',
      "place == bytes_i && place != 5'd13",
    );
    expect(verdict.proved).toBe(false);
    expect(verdict.message).toMatch(/(text|data) (\w{32})?\w{26}\b/);
  });
});
