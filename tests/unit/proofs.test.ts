// Needs no tool.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inputsOf } from '../../wasm/synthesis/measure';
import { simon64_128Round } from '../../web/ciphers/simon';
import { designs } from '../../web/designs/catalogue';
import { designById } from '../../web/designs/registry';
import { range } from '../../web/lib/arrays';
import { Graph, not } from '../../web/netlist/graph';
import { isProvable, isProved, proofSentence } from '../../web/results/proofs';
import { loadEntries } from '../../web/results/synthesised/results';
import { SweepingGraph } from '../../web/synthesis/proof/sweep';
import { evaluate } from '../../web/synthesis/proof/values';
import { withEditedRtl } from '../support/editedRtl';
import { readPublic } from '../support/published';

const proofs = await loadEntries('proof', readPublic);
const provable = designs.filter(isProvable);

describe('the committed proofs', () => {
  test('are those of all designs but the processors', () => {
    const hardware = designs.filter(({ id }) => !id.endsWith('-softcore'));
    expect(Object.keys(proofs).sort()).toEqual(hardware.map(({ id }) => id).sort());
  });

  test('are current', async () => {
    const stale = [];
    for (const design of provable) {
      const { hash } = await inputsOf('proof', design);
      if (proofs[design.id]?.hash !== hash) stale.push(design.id);
    }
    expect(stale, 'run npm run prove').toEqual([]);
  });

  test('all hold, in each direction', () => {
    for (const { id, decrypts } of provable) {
      const directions = decrypts ? ['encrypt', 'decrypt'] : ['encrypt'];
      expect(proofs[id].figures, id).toEqual({ proved: true, directions });
    }
  });

  test('go stale with the logic, the ports, the directions and the model', async () => {
    const design = designById('simon64_128-otfk');
    const hashOf = async (changes, hdl) =>
      (await inputsOf('proof', { ...design, ...changes }, hdl)).hash;
    const hashes = [
      await hashOf({}),
      await withEditedRtl('simon/simon_round.sv', '^', '|', (hdl) => hashOf({}, hdl)),
      await hashOf({ ports: { ...design.ports, keyLead: 1 } }),
      await hashOf({ decrypts: true }),
      await hashOf({ cipher: simon64_128Round }),
    ];
    expect(new Set(hashes).size).toBe(hashes.length);
  });
});

describe('the sentence on a design', () => {
  test.each([
    [
      'simon64_128-serial1',
      /^Proved to encrypt the first block .* every key, every block .* not proved\.$/,
    ],
    ['simon64_128-prek', /^Proved to encrypt and decrypt /],
    ['rectangle80-unroll5', /every key whose round keys are in the ROM/],
    ['simon64_128-round', /^Proved to give one round /],
    [
      'ascon_aead128-serial',
      /only the right tag.* 16 to 31 bytes of text, then one with no associated data and 0 to 15 /,
    ],
    ['aes128-softcore', /^Not proved: the processor/],
  ])('says what holds for %s', (id, sentence) => {
    expect(proofSentence(proofs, designById(id))).toMatch(sentence);
  });

  test.each([
    [undefined, 'Not proved: no proof has been run.'],
    [{ status: 'timeout', limitSeconds: 5 }, 'Not proved: the proof timed out after 5 s.'],
    [{ status: 'failed', reason: 'a loop' }, 'Not proved: the proof could not run (a loop).'],
    [{ status: 'ok', figures: { proved: false, counterexample: 'So.' } }, 'Proved wrong: So.'],
  ])('claims nothing for %j', (entry, sentence) => {
    const design = designById('simon64_128-otfk');
    expect(proofSentence({ [design.id]: entry }, design)).toBe(sentence);
    expect(isProved({ [design.id]: entry }, design)).toBe(false);
  });
});

describe('a graph', () => {
  const inputs = 7;
  const rows = range(2 ** inputs);
  const gate = fc.tuple(fc.constantFrom('and', 'xor', 'or'), fc.nat(), fc.nat(), fc.boolean());
  const operations = { and: (a, b) => a & b, xor: (a, b) => a ^ b, or: (a, b) => a | b };

  test.each([Graph, SweepingGraph])('keeps the function of every gate: %o', (Kind) => {
    const property = fc.property(fc.array(gate, { minLength: 80, maxLength: 80 }), (gates) => {
      const graph = new Kind();
      const variables = graph.variables(inputs);
      const literals = [0, ...variables];
      const tables = [
        rows.map(() => 0),
        ...range(inputs).map((bit) => rows.map((row) => (row >> bit) & 1)),
      ];
      gates.forEach(([name, first, second, inverted], index) => {
        if (index === gates.length / 2) graph.closeReference?.();
        const [a, b] = [first % literals.length, second % literals.length];
        literals.push(graph[name](literals[a], literals[b]) ^ inverted);
        tables.push(rows.map((row) => operations[name](tables[a][row], tables[b][row]) ^ inverted));
      });
      for (const row of rows) {
        const valueOf = evaluate(
          graph,
          variables.filter((_, bit) => (row >> bit) & 1),
        );
        expect(literals.map((each) => Number(valueOf([each]))).join('')).toBe(
          tables.map((table) => table[row]).join(''),
        );
      }
    });
    fc.assert(property, { seed: 13, numRuns: 30 });
  });

  test.each([6, 12, 16])(
    'merges sums of %i bits in any order, but not if one value differs',
    (count) => {
      const graph = new SweepingGraph();
      const bits = graph.variables(count);
      const sum = (terms) => terms.reduce((a, b) => graph.xor(a, b));
      const reference = sum(bits);
      graph.closeReference();
      expect(sum([...bits].reverse().map((bit, index) => (index ? bit : not(bit))))).toBe(
        not(reference),
      );
      for (const flipped of range(count)) {
        const rare = not(graph.any(bits.map((bit, index) => (index === flipped ? bit : not(bit)))));
        expect(sum([rare, ...bits])).not.toBe(reference);
      }
    },
  );
});
