import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { simon64_128 } from '../../web/ciphers/simon';
import { whole } from '../../web/designs/design';
import { compileCircuit } from '../../web/engine/gates/compile';
import { gateCore } from '../../web/engine/gates/core';
import { laneCount, Lanes } from '../../web/engine/gates/lanes';
import { Run } from '../../web/engine/runs/run';
import { range } from '../../web/lib/arrays';
import { Graph } from '../../web/netlist/graph';
import { packCircuit, unpackCircuit } from '../../web/netlist/packed';
import { evaluate } from '../../web/synthesis/proof/values';
import { randomSource } from '../support/cores';
import { lowered } from '../support/lowering';

/** Large ones are cut into several routines, and their gates read far back. */
function randomLogic(seed, gates) {
  const { below } = randomSource(seed);
  const logic = new Graph();
  const inputs = logic.variables(24);
  const literals = [0, ...inputs];
  const pick = () =>
    literals.at(-1 - below(below(3) ? Math.min(literals.length, 12) : literals.length)) ^ below(2);
  while (logic.size < gates) literals.push(logic[below(2) ? 'and' : 'xor'](pick(), pick()));
  const outputs = {
    y: [0, 1, inputs[0] ^ 1, ...range(200).map(() => literals[below(literals.length)] ^ below(2))],
  };
  return { logic, inputs: { a: inputs }, outputs, flipFlops: [], unknowns: [], edges: ['rising'] };
}

test('generated code gives what the graph says, in every lane, while others use the memory', () => {
  const cases = fc.tuple(fc.nat(), fc.constantFrom(30, 400, 9000));
  fc.assert(
    fc.property(fc.tuple(cases, cases), (pair) => {
      const runs = pair.map(([seed, gates]) => {
        const circuit = randomLogic(seed, gates);
        const { bits } = randomSource(seed);
        return {
          circuit,
          lanes: new Lanes(compileCircuit(circuit)),
          values: range(laneCount).map(() => bits(24)),
        };
      });
      for (const lane of range(laneCount))
        for (const { lanes, values } of runs) lanes.set('a', lane, values[lane]);
      for (const lane of [0, 31, 32, 100, 127]) {
        for (const { circuit, lanes, values } of runs) {
          const high = circuit.inputs.a.filter((_, bit) => (values[lane] >> BigInt(bit)) & 1n);
          expect(lanes.get('y', lane)).toBe(evaluate(circuit.logic, high)(circuit.outputs.y));
        }
      }
    }),
    { seed: 16, numRuns: 6 },
  );
});

describe('a core whose time depends on its block, and whose sum is never reset', async () => {
  const circuit = await lowered(`
    module adder (input clk_i, rst_i, key_valid_i, data_valid_i, input [7:0] key_i, data_i,
                  output key_ready_o, data_ready_o, result_valid_o, output [7:0] result_o);
      reg busy; reg [7:0] left, sum; reg [3:0] step = 3; wire [7:0] floating;
      assign {key_ready_o, data_ready_o, result_valid_o} = {!busy, !busy, busy && left == 0};
      assign result_o = sum ^ floating;
      always @(posedge clk_i) begin
        step <= step;
        if (rst_i) busy <= 0;
        else if (!busy) {busy, left} <= {data_valid_i, data_i};
        else if (left == 0) busy <= 0;
        else if (left != 255) {left, sum} <= {left - 8'd1, sum + step};
      end
    endmodule`);
  const ports = {
    key: whole(8),
    data: whole(8),
    result: whole(8),
    keyLifetime: 'resent',
    keyLead: 0,
  };
  const design = { id: 'adder', cipher: simon64_128, ports, cycles: { atMost: 100 } };
  const core = gateCore(design, await unpackCircuit(packCircuit(circuit)));
  const jobOf = (...blocks) => ({ blocks, cues: [{ block: 0, key: 0n, decrypt: false }] });

  test('each lane keeps its own time, and a stuck one holds up no other', () => {
    const outcomes = core.runMany(
      range(laneCount).map((lane) => jobOf(BigInt(lane), lane % 2 ? 255n : 1n)),
    );
    outcomes.forEach((some, lane) => {
      const first = { firstIn: 0, lastOut: lane + 1, result: BigInt((3 * lane) % 256) };
      const second = { firstIn: lane + 2, lastOut: lane + 4, result: (first.result + 3n) % 256n };
      expect(some).toEqual(lane % 2 ? [first] : [first, second]);
    });
  });

  test('a random power-up spares initial values, and a machine repeats that of any lane', () => {
    const job = jobOf(5n, 9n);
    const outcomes = core.runMany(Array(laneCount).fill(job), { powerUpSeed: 7 });
    expect(new Set(outcomes.map(([{ result }]) => result)).size).toBeGreaterThan(64);
    for (const lane of [0, 45, 127]) {
      const preload = core.powerUpOf(7, lane);
      expect(preload.get('step')).toBe(3n);
      expect(
        core
          .start('trace', { ...job, preload })
          .runTo()
          .outcomes(),
      ).toEqual(outcomes[lane]);
    }
  });

  test('a run that gets stuck ends, and can be read at any cycle', () => {
    const run = new Run(core, jobOf(20n, 255n));
    expect(run.unended).toMatchObject({ block: 1, firstIn: 22 });
    const left = run.select(['left']);
    expect([600, 5, 1].map((cycle) => run.words(left, cycle, cycle + 1)[0])).toEqual([255, 16, 20]);
  });
});

describe('flaws', () => {
  const flawsOf = (body) =>
    lowered(
      `module top (input clk, other, input [3:0] a, b, output logic [3:0] y); ${body} endmodule`,
    ).then(
      ({ flaws }) => flaws.map(({ kind, signals }) => `${kind} ${signals}`),
      ({ flaw: { kind, signals } }) => `refused: ${kind} ${signals}`,
    );

  test.each([
    ['always @* if (other) y = a;', ['latch y']],
    ['wire [3:0] t; assign y = a ^ t;', ['undriven t']],
    ['assign y = (y + a) ^ b;', 'refused: loop y'],
    ['assign y = a ^ b; assign y = a + b;', 'refused: drivers y'],
    [
      'reg [3:0] r, s; always @(posedge clk) begin r <= a; y <= s; end always @(posedge other) s <= r;',
      'refused: clock s',
    ],
    ['wire gated = clk & other; always @(posedge gated) y <= a;', 'refused: clock y'],
    [
      'reg [31:0] m[0:65535]; always @(posedge clk) begin m[{a, b, a, b}] <= a; y <= m[{b, a}]; end',
      'refused: size m',
    ],
    // None of these reaches an output.
    [
      'integer i; reg t; wire u; always @* if (other) t = u; always @(posedge clk) for (i = 0; i < 4; i++) y[i] <= a[i];',
      [],
    ],
  ])('%s', async (body, expected) => expect(await flawsOf(body)).toEqual(expected));
});
