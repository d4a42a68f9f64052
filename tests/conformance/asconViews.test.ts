// What the Simulate screen shows of a sponge, on the designers' known answer 565.
import { describe, expect, test } from 'vitest';
import { asconAead128 as ascon } from '../../web/ciphers/ascon';
import { bytesOfHex } from '../../web/ciphers/bytes/byteString';
import { expectedPlan } from '../../web/ciphers/bytes/plan';
import { stepsTitle } from '../../web/ciphers/cipher';
import { jobFor } from '../../web/engine/job';
import { roundProbes } from '../../web/engine/probes';
import { momentAt } from '../../web/engine/runs/moment';
import { Run } from '../../web/engine/runs/run';
import { select } from '../../web/engine/samples';
import { loadViewMaker } from '../../web/features/simulate/loadView';
import { range } from '../../web/lib/arrays';
import { bitOf } from '../../web/lib/bits';
import { inUse } from '../../web/ui/diagrams/activity';
import { designsUnderTest, loadCore } from '../support/cores';
import { scan } from '../support/scan';

const encrypting = {
  mode: 'aead',
  order: 'paper',
  decrypt: false,
  key: 0x000102030405060708090a0b0c0d0e0fn,
  nonce: bytesOfHex('101112131415161718191a1b1c1d1e1f'),
  ad: bytesOfHex('303132'),
  text: bytesOfHex('202122232425262728292a2b2c2d2e2f30'),
};
const decrypting = {
  ...encrypting,
  decrypt: true,
  text: bytesOfHex('66d0d52bf401c6dc1c0ad4dacd1d94c4f3'),
  tag: bytesOfHex('4845e7276e49bf721c3fc7a2f85f0945'),
};

const state = (words) => BigInt(`0x${words.replaceAll(' ', '')}`);
const sbox = bytesOfHex('040b1f141a1509021b0508121d03061c1e13070e000d1118100c0119160a0f17');

async function opened(design, bytes) {
  const core = await loadCore(design);
  const { message } = expectedPlan(ascon, bytes);
  const run = new Run(core, jobFor(design, message));
  const selection = select([...core.signals.values()]);
  const { signals } = selection;
  const view = (await loadViewMaker(design))({ design, signals, unit: 0 });
  const facts = { ...run, probes: roundProbes(signals), ...message, samplesPerCycle: 1 };
  const eachMoment = (visit) =>
    scan(run, selection, 0, run.cycles, (frame) => visit(momentAt(facts, frame)));
  return { run, message, view, eachMoment };
}

const withoutRepeats = (items) => items.filter((item, index) => item !== items[index - 1]);
const captionOf = ({ texts: [{ content }] }, moment) => content.call?.(null, moment) ?? content;

test('a traced bit is the XOR of its operands, and the marked bits are those that can change it', () => {
  const rounds = ascon.steps(ascon.vector.key, ascon.vector.plaintext, false);
  const offsetOf = (word) => ascon.stateWords.find(({ name }) => name === word).offset;
  for (const { name: word, offset } of ascon.stateWords) {
    const place = { side: 'after', word, bit: 60 };
    const valueIn = (round) =>
      ascon.originOf(place, round, false).formula.reduce((sum, term) => sum ^ (term.value ?? 0), 0);
    expect(rounds.map(valueIn)).toEqual(rounds.map(({ after }) => bitOf(after, offset + 60)));

    const matters = (side) => (bit) =>
      rounds.some(
        (round) =>
          valueIn({ ...round, [side]: round[side] ^ (1n << BigInt(bit)) }) !== valueIn(round),
      );
    const marked = (side) =>
      ascon
        .originOf(place, rounds[0], false)
        .indirect.filter((each) => each.side === side)
        .map(({ word, bit }) => (side === 'key' ? 0 : offsetOf(word)) + bit)
        .sort((a, b) => a - b);
    expect(marked('before')).toEqual(range(320).filter(matters('before')));
    expect(marked('key')).toEqual(range(8).filter(matters('key')));
  }
});

describe.each(designsUnderTest.filter(({ cipher }) => cipher.aead).map((each) => [each.id, each]))(
  '%s',
  (_id, design) => {
    test('each block of a message has its rounds, in the table and on the timeline', async () => {
      const { run, message } = await opened(design, encrypting);
      const blocks = message.blocks.map((_, block) => run.rounds(block));
      expect(
        blocks.map((rows) => rows.map(({ before, key, after }) => ({ before, key, after }))),
      ).toEqual(ascon.absorb(message.blocks, false).map(({ steps }) => steps));
      expect([
        blocks[0][0].after,
        blocks[1][7].after,
        blocks[2][0].before,
        blocks[4][11].after,
      ]).toEqual(
        [
          '6542b06eabd55b52 3631a1235df002c3 3fffffffffffff74 3c38900488a461b3 1c1c1c1c1c1c1c1c',
          'fbe024d008f7f146 ebba30e1f1fe2334 fc1096cec129cc66 3087a83cbbe690d3 cc4db245f982bdb7',
          'dcc601f42bd5d066 c4941dcddad40a1c fc1096cec129cc66 3087a83cbbe690d3 4c4db245f982bdb7',
          '8c9e2afd5fda278c 4dbd8e3b6ef1489b 6a043974e240dcb8 75b94c6a24e54448 4a0752f4a9cd3614',
        ].map(state),
      );
      expect(blocks.map(([first]) => first && stepsTitle(ascon, first.round))).toEqual([
        'round 0 of initialisation',
        'round 4 of p8',
        'round 4 of p8',
        undefined,
        'round 0 of finalisation',
      ]);
      const inRounds = run.segments.filter(({ phase }) => phase === 'round');
      expect(withoutRepeats(inRounds.map(({ block }) => block))).toEqual([0, 1, 2, 4]);
    });

    test('the phases light up in turn, one at a time', async () => {
      const { view, eachMoment } = await opened(design, encrypting);
      const phases = view.diagram.parts.filter(({ acts, box }) => acts && box.top < 0);
      const lit = [];
      eachMoment((moment) => {
        const used = phases.filter(({ acts }) => acts(moment));
        if (used.length)
          lit.push(used.map((part) => captionOf(part, moment).split(/\W/)[0]).join());
        if (used[0] && moment.frame.sample % 50 === 7)
          expect(inUse(view.diagram, moment)).toContain(used[0]);
      });
      expect(withoutRepeats(lit)).toEqual([
        'Initialisation',
        'Associated',
        'Plaintext',
        'Finalisation',
      ]);
    });

    test('the close-ups show a true S-box, and three bits that give the new one', async () => {
      const { view, eachMoment } = await opened(design, encrypting);
      const [input, output, operands, result] = view.diagram.parts.filter(
        ({ shape }) => shape.columns === 1,
      );
      const checked = { sbox: 0, linear: 0 };
      eachMoment((plain) => {
        const { sample } = plain.frame;
        if (sample > 200) return;
        const moment = { ...plain, traced: { word: `S${sample % 5}`, bit: (7 * sample) % 64 } };
        const digits = ({ shape }) => shape.cells(moment).map(({ text }) => Number(text));
        const number = (part) => parseInt(digits(part).join(''), 2);
        if (output.acts(moment)) {
          expect(number(output)).toBe(sbox[number(input)]);
          checked.sbox++;
        }
        if (result.acts(moment)) {
          expect(number(result)).toBe(digits(operands).reduce((a, b) => a ^ b));
          checked.linear++;
        }
      });
      expect(Math.min(checked.sbox, checked.linear)).toBeGreaterThanOrEqual(10);
    });

    test('every cycle has a sentence, and only the last tells a wrong tag from a right one', async () => {
      const sentencesOf = async (bytes) => {
        const { view, eachMoment } = await opened(design, bytes);
        const sentences = [];
        eachMoment((moment) => sentences.push(view.narrate(moment)));
        expect(sentences.filter((each) => !/^[A-Z].{15,190}\.$/.test(each))).toEqual([]);
        return sentences;
      };
      await sentencesOf(encrypting);
      await sentencesOf({ ...encrypting, text: bytesOfHex('20212223242526272829') });
      const right = await sentencesOf(decrypting);
      // With another ciphertext the plaintext is another, so a sentence that quoted it would differ.
      const wrong = await sentencesOf({
        ...decrypting,
        text: decrypting.text.map((byte) => ~byte),
      });
      expect(right.filter((each, cycle) => each !== wrong[cycle])).toEqual([
        expect.stringContaining('equals the true one'),
      ]);
      expect(wrong.filter((each) => each.includes('is not the true one'))).toHaveLength(1);
    });
  },
);
