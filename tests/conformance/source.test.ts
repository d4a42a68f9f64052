// The Source tab reads the RTL by itself. Verilator's table of signals says whether it reads it right.
import { expect, test } from 'vitest';
import { sourcesOf } from '../../wasm/sources';
import { designById } from '../../web/designs/registry';
import { bundledSources } from '../../web/designs/hdl';
import { evaluate } from '../../web/features/simulate/source/constants';
import {
  elaborate,
  homeOf,
  keyOf,
  outlinesOf,
  picksOf,
} from '../../web/features/simulate/source/elaborate';
import { meaningsOf } from '../../web/features/simulate/source/meanings';
import { familyExtremes, loadCore } from '../support/cores';

async function reader(design) {
  const signals = (await loadCore(design)).signals;
  const files = outlinesOf(bundledSources(design));
  const around = (signal) => {
    const instance = homeOf(elaborate(design, files, picksOf(signal)), signal);
    return { instance, meanings: meaningsOf(instance, signals, files) };
  };
  return { signals, files, around };
}

/** The width in the declaration `logic [high:low] … name`, by our parameters. */
function declaredBits({ outline, scopes }, name, files) {
  const code = outline.lines[name.line].filter(({ kind }) => kind !== 'space');
  const text = code.map((token) => token.text);
  if (!/^(input|output)?logic\[[^\]]*:0\]\w/.test(text.join(''))) return undefined;
  const high = code.slice(text.indexOf('[') + 1, text.indexOf(']') - 2);
  return evaluate(high, scopes.get(outline.blockOn[name.line]).constants, files) + 1;
}

test.each(familyExtremes.map((design) => [design.id, design]))(
  '%s: every signal is found in its source, at the width that the parameters give',
  async (_id, design) => {
    const { signals, files, around } = await reader(design);
    const sources = sourcesOf(design);
    const shown = ({ lines }) =>
      lines.map((line) => line.map(({ text }) => text).join('')).join('\n');
    expect([...files.values()].map(shown)).toEqual(sources.map(({ text }) => text.trimEnd()));

    // One signal stands for all that differ only in a loop's pass: that of the last.
    const wires = [...signals.values()].filter(({ name }) => !name.endsWith(']'));
    const views = new Map();
    const widths = [];
    for (const signal of new Map(wires.map((each) => [keyOf(each.name), each])).values()) {
      const scope = signal.name.replace(/\w+$/, '');
      if (!views.has(scope)) views.set(scope, around(signal.name));
      const { instance, meanings } = views.get(scope);
      const [name] = [...meanings].find(([, meaning]) => meaning.signal === signal) ?? [];
      expect(name?.text, signal.name).toBe(signal.name.slice(scope.length));
      const bits = declaredBits(instance, name, files);
      if (bits !== undefined) widths.push([signal.name, bits, signal.bits]);
    }
    expect(widths.length).toBeGreaterThan(5);
    expect(widths.filter(([, ours, verilators]) => ours !== verilators)).toEqual([]);
  },
);

test('a pass of a loop decides its branches, and which neighbour it names', async () => {
  const { around } = await reader(designById('simon32_64-kap'));
  const named = (stage) =>
    [...around(`g_stage[${stage}].x_q`).meanings.values()]
      .map(({ signal }) => signal?.name)
      .filter((name) => /x_next$/.test(name));
  expect(new Set(named(7))).toEqual(new Set([7, 6, 15].map((s) => `g_stage[${s}].x_next`)));
  const { instance } = around('g_stage[0].x_q');
  const leftOut = [...instance.scopes].filter(([, { built }]) => !built);
  expect(leftOut.map(([{ label }]) => label.text)).toEqual(['g_later', 'g_later', 'g_cipher']);
});

test('a memory shows the word that is addressed', async () => {
  const { meanings } = (await reader(designById('simon64_128-prek'))).around('result_o');
  expect([...meanings.values()]).toContainEqual(
    expect.objectContaining({ is: 'word', memory: 'key_ram_q', address: expect.anything() }),
  );
});
