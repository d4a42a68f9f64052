import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fingerprintOf } from '../../web/features/assignments/sameness/fingerprint';
import { sameNetlists } from '../../web/features/assignments/sameness/same';
import { range } from '../../web/lib/arrays';
import { Graph } from '../../web/netlist/graph';

/** `wire` gets the inputs and the flip-flops' values, and gives their next values and the output. */
function printOf(inputCount, flipFlopCount, wire, order = range(inputCount + flipFlopCount)) {
  const logic = new Graph();
  const made = logic.variables(order.length);
  const variables = order.map((place) => made[place]);
  const [inputs, values] = [variables.slice(0, inputCount), variables.slice(inputCount)];
  const { next, output } = wire(logic, inputs, values);
  return fingerprintOf({
    logic,
    inputs: Object.fromEntries(inputs.map((bit) => [`in${bit}`, [bit]])),
    outputs: { output },
    flipFlops: values
      .map((value, index) => ({ value, next: next[index], edge: 'rising' }))
      .sort((a, b) => a.value - b.value),
  });
}

describe('a fingerprint', () => {
  test('is the same in any order of variables and operands', () => {
    const [inputs, flipFlops] = [3, 6];
    const all = range(inputs + flipFlops);
    const products = fc.uniqueArray(fc.subarray(all, { minLength: 1, maxLength: 4 }), {
      ...{ minLength: 1, maxLength: 4, selector: String },
    });
    const sums = fc.array(products, { minLength: flipFlops, maxLength: flipFlops });
    const orders = fc.shuffledSubarray(all, { minLength: all.length });
    const wiring = (given, arrange) => (logic, ins, values) => ({
      output: values.slice(0, 2),
      next: given.map((sum) =>
        arrange(sum)
          .map((product) => arrange(product).map((place) => [...ins, ...values][place]))
          .map((bits) => bits.reduce((a, b) => logic.and(a, b)))
          .reduce((a, b) => logic.xor(a, b)),
      ),
    });
    const same = (given, order) =>
      printOf(
        inputs,
        flipFlops,
        wiring(given, (list) => list),
      ) ===
      printOf(
        inputs,
        flipFlops,
        wiring(given, (list) => list.toReversed()),
        order,
      );
    fc.assert(fc.property(sums, orders, same), { seed: 1, numRuns: 200 });
  });

  test('tells apart two inputs that look alike', () => {
    const prints = [0, 1].map((second) =>
      printOf(2, 0, (logic, ins) => ({
        output: [logic.and(ins[0], ins[1]), ins[0], ins[second]],
      })),
    );
    expect(prints[0]).not.toBe(prints[1]);
  });

  test('sees where a long shift register is tapped', () => {
    const prints = [99, 100, 101].map((tap) =>
      printOf(1, 200, (logic, [input], values) => ({
        next: [logic.xor(input, values[tap]), ...values],
        output: values.slice(-1),
      })),
    );
    expect(new Set(prints).size).toBe(3);
  });
});

describe('the same netlists in a class', () => {
  const known = { starter: ['s0', 's1', 's2'], cores: [{ name: 'ours', fingerprint: 'k' }] };
  function sameIn(kinds, works) {
    const rows = Object.entries(works).map(([name, prints]) => ({
      name,
      assessment: prints && { checks: prints.map((fingerprint) => ({ fingerprint })) },
    }));
    const same = sameNetlists({ checks: kinds.map((kind) => ({ kind })) }, rows, known);
    return same.map(({ submissions, known }) => [...submissions, ...known].join());
  }

  test('go by the core, where there is one', () => {
    const works = { a: ['box', 'one'], b: ['other', 'one'], c: ['box', 'two'], d: ['box', 'k'] };
    expect(sameIn(['logic', 'core'], works)).toEqual(['b', 'a', '', 'ours']);
  });

  test('go by all of the logic, where there is none', () => {
    const works = { a: ['p', 'q'], b: ['p', 'r'], c: ['p', 'q'], d: ['p', 'q'] };
    expect(sameIn(['logic', 'logic'], works)).toEqual(['c,d', '', 'a,d', 'a,c']);
  });

  test('leave out work that did not build, and name only the starter for untouched work', () => {
    const works = { a: undefined, b: undefined, c: [undefined], d: ['s0'], e: ['s0'] };
    expect(sameIn(['core'], works)).toEqual(['', '', '', 'the starter', 'the starter']);
  });
});
