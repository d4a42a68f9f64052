import { expect, test } from 'vitest';
import { StageRoller } from '../../wasm/cores/stages';
import { gather, statementsOf } from '../../wasm/cores/statements';
import { skipWhileSteady } from '../../wasm/cores/steady';
import { orderXors } from '../../wasm/cores/xorOrder';
import { range } from '../../web/lib/arrays';

// That the rewritten cores compute the same is held by tests/support/conformance.ts.

const codes = (statements) => statements.map(({ code }) => code);

test('a statement moves past others only if neither writes what the other uses', () => {
  const statements = statementsOf('a = b; if (c) { b = 1; } else { d = 2; } e = f; g = d; h = a;');
  const { before, after } = gather(statements, new Set([statements[0], statements[4]]));
  expect(codes(before)).toEqual(['e = f;']);
  expect(codes(after)).toEqual(['if (c) { b = 1; } else { d = 2; }', 'g = d;']);
});

test.each(['a = b; c[0U] = a; d = c[1U];', 'a = b; VL_ADD_W(2, __c, a, a); d = __c[1U];'])(
  'statements are not gathered round one that must stay between them: %s',
  (body) => {
    const statements = statementsOf(body);
    expect(() => gather(statements, new Set([statements[0], statements[2]]))).toThrow(
      /cannot join/,
    );
  },
);

test('statements are not gathered if another needs their local variable', () => {
  const statements = statementsOf('a = b; m.c = a;');
  expect(() => gather(statements, new Set([statements[0]]))).toThrow('a is needed outside');
});

test('only the logic that follows from a steady register alone waits for it to change', () => {
  const body =
    'm.old = m.r; m.q = m.in; m.r = m.in; t = m.r & m.in; m.key = t ^ m.in; m.out = m.key ^ m.q;';
  const code = skipWhileSteady(body.replaceAll('m.', 'vlSelfRef.'), 'r');
  expect(code.replaceAll('vlSelfRef.', '').replaceAll('\n', ' ')).toBe(
    'const auto previous = r; old = r; q = in; r = in; ' +
      'if (previous != r) { t = r & in; key = t ^ in; } out = key ^ q;',
  );
});

test('the terms of an XOR are taken in the order in which they are ready', () => {
  const code = orderXors('x = (a & b); y = (((x << 1U) & (c ^ x)) ^ ((x << 2U) ^ key));');
  expect(code.replace(/\[\].*?\}/g, '')).toBe(
    'x = (a & b);\ny = ((key ^ (x << 2U)) ^ ((x << 1U) & (c ^ x)));',
  );
});

const x = (stage) => `top__DOT__g_stage__BRA__${stage}__KET____DOT__x_q`;
const header = `${range(7)
  .map((stage) => `IData/*31:0*/ ${x(stage)};\n`)
  .join('')}// INTERNAL VARIABLES\n`;

/** Six like stages, and then whatever sets the first. */
function rolled(first) {
  const steps = [6, 5, 4, 3, 2, 1].map(
    (stage) => `vlSelfRef.${x(stage)} = (${stage}U ^ vlSelfRef.${x(stage - 1)});`,
  );
  const source = `void V___nba_sequent__TOP__0(V* vlSelf) {\n// Body\n${steps.join('\n')}\n${first}\n}\n`;
  return new StageRoller(header, 'top.g_stage').rewrite(source);
}

test('like stages become a loop, with their constants in a table', () => {
  const code = rolled(`vlSelfRef.${x(0)} = vlSelfRef.data_i;`);
  expect(code).toContain('{6U,5U,4U,3U,2U,1U}');
  expect(code).toMatch(/i < 8;[^]*stage_x_q\[6\] = vlSelfRef.data_i;/);
});

test('the last vector does not run over a stage that keeps its value', () => {
  expect(rolled(`if (vlSelfRef.load) { vlSelfRef.${x(0)} = vlSelfRef.data_i; }`)).toContain(
    'i < 6;',
  );
  expect(rolled(`vlSelfRef.${x(0)} = (1U + vlSelfRef.${x(0)});`)).toContain('i < 6;');
});

test('a loop that the model does not have is named', () => {
  expect(() => new StageRoller(header, 'top.g_round')).toThrow('no generate loop top.g_round');
});
