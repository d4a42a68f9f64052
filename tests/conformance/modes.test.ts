import { expect, test } from 'vitest';
import { modelOf } from '../../web/ciphers/models';
import { expectedOutputs, usesDecryption } from '../../web/ciphers/message';
import { jobFor } from '../../web/engine/job';
import { roundProbes } from '../../web/engine/probes';
import { momentAt } from '../../web/engine/runs/moment';
import { Run } from '../../web/engine/runs/run';
import { resultsOf } from '../../web/engine/runs/seeded';
import { select } from '../../web/engine/samples';
import { loadViewMaker } from '../../web/features/simulate/loadView';
import { modeDiagram } from '../../web/features/simulate/panes/modeDiagram';
import { toHex } from '../../web/lib/bits';
import { textsOf } from '../../web/ui/diagrams/marks';
import { randomStream } from '../support/conformance';
import { designsUnderTest, familyExtremes, loadCore } from '../support/cores';
import { layoutProblems } from '../support/diagrams';
import { scan } from '../support/scan';

/** What a view may say of the core's input and result, and what would be false. */
const uses = [
  ['ecb', false, /ciphertext/, /counter for|keystream|XORed block|yet to be/],
  ['ecb', true, /plaintext/, /counter for|keystream|ciphertext|yet to be/],
  [
    'ctr',
    false,
    /keystream/,
    /(plain|cipher)text|\b(the|a|next|new|first) block\b(?! RAM)|(?<!for )block \d+ enters/i,
  ],
  [
    'ctr',
    true,
    /keystream/,
    /(plain|cipher)text|\b(the|a|next|new|first) block\b(?! RAM)|(?<!for )block \d+ enters/i,
  ],
  [
    'cbc',
    false,
    /ciphertext/,
    /plaintext|\b(the|a|next|new|first) block\b(?! RAM)|(?<!for )block \d+ enters/i,
  ],
  ['cbc', true, /yet to be XORed/, /(plain|cipher)text|keystream|XORed block/],
];

// A view also draws some designs that lie between the extremes of their family in their own way.
const firstOfEach = new Map(
  designsUnderTest.map((each) => [`${each.view} ${each.architecture}`, each]),
);
const designs = [...new Set([...familyExtremes, ...firstOfEach.values()])].filter(
  ({ cipher }) => !cipher.aead,
);

test.each(designs.map((design) => [design.id, design]))(
  'in every mode, %s names what goes in and out, and the XOR gives the output',
  async (_id, design) => {
    const { cipher } = design;
    const core = await loadCore(design);
    const selection = select([...core.signals.values()]);
    const { signals } = selection;
    const view = (await loadViewMaker(design))({ design, signals, unit: 0 });
    const labels = [...view.diagram.parts, ...view.diagram.wires].flatMap(textsOf);
    const blocks = randomStream(design, 4, 2, {});
    const hex = (value) => toHex(value, cipher.blockBits);

    for (const [mode, decrypt, truth, falsehood] of uses) {
      const message = { blocks, mode, decrypt, iv: 0x1234n, order: 'paper' };
      if (usesDecryption(message) && !design.decrypts) continue;
      const run = new Run(core, jobFor(design, message));
      const { samplesPerCycle } = core;
      const probes = roundProbes(signals);
      const facts = { ...run, probes, samplesPerCycle, mode, decrypt: usesDecryption(message) };
      const [sentences, texts] = [new Set(), new Set()];
      // The ports are in use only at the two ends of a block.
      const ends = run.outcomes.flatMap(({ firstIn, lastOut }) => [firstIn, lastOut]);
      for (const end of [0, ...ends]) {
        scan(run, selection, Math.max(0, end - 140), Math.min(run.cycles, end + 140), (frame) => {
          const moment = momentAt(facts, frame);
          sentences.add(view.narrate(moment));
          if (Math.abs(frame.sample / samplesPerCycle - end) > 1) return;
          for (const { content } of labels) texts.add(content.call ? content(moment) : content);
        });
      }
      const captions = [...texts].filter((text) => !text.startsWith('Stages, and'));
      expect([...sentences, ...captions].filter((text) => falsehood.test(text))).toEqual([]);
      expect([...sentences].filter((text) => !/^[A-Z].{15,190}\.$/.test(text))).toEqual([]);
      if (!design.component) expect([...sentences].join('\n')).toMatch(truth);
      if (mode === 'ecb') continue;

      for (const passing of resultsOf(run, message, 0, 2)) {
        const diagram = modeDiagram(signals, { cipher, message, passing, state: 'out' });
        expect(layoutProblems(diagram)).toEqual([]);
        const values = diagram.title
          .match(/\b[\da-f]{8,}\b/g)
          .map((digits) => BigInt(`0x${digits}`));
        const [input, result, left, right, sum] = values;
        expect(modelOf(cipher).crypt(blocks[0].key, input, usesDecryption(message))).toBe(result);
        expect(left ^ right).toBe(sum);
        const output = hex(expectedOutputs(modelOf(cipher), message)[passing.block]);
        expect(diagram.title).toContain(`${decrypt ? 'plaintext' : 'ciphertext'} ${output}`);
        for (const state of ['awaited', 'hidden']) {
          const { title } = modeDiagram(signals, { cipher, message, passing, state });
          expect(title).not.toMatch(new RegExp(`${output}|${hex(result)}`));
        }
      }
    }
  },
);
