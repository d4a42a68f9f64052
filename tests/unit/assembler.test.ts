import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assemble, problemText } from '../../web/designs/firmware/assembler';
import { instructions } from '../../web/designs/firmware/instructions';
import { ownProgram } from '../../web/designs/firmware/programs';
import { tailorings } from '../../web/designs/firmware/tailoring';

const { aes128, simon96_96: simon } = tailorings;
const complete = { ...aes128, programBytes: 4096, kept: Object.keys(instructions) };
const codeOf = (source, core = complete) => {
  const { lines, problems } = assemble(source, core);
  expect(problems).toEqual([]);
  return lines.flatMap(({ bytes }) => bytes);
};

test.each([
  ['LDS r1, [r2]', [0x06]],
  ['STL [r3:r2], r1', [0x36]],
  ['NOP', [0x40]],
  ['MVI r3, KEY + 0x10 - 0b11', [0x5c, 29]],
  ['SUB r2, r1', [0x6b, 0x11]],
  ['JSR 0xabc', [0x9a, 0xbc]],
  ['BCI 0x3ff', [0xfb, 0xff]],
  ['JMP after\n.end\nafter: RET', [0xd0, 3, 0xa0]],
])('encodes %s', (source, code) => expect(codeOf(source)).toEqual(code));

test('reads a program as people type and save it', () => {
  const typed = '\ufeff; é\r\n\tloop :mvi\u00a0R1 ,0X2A;note\r\n\r\n  sts [ r0 ],r1\rbzi loop';
  expect(codeOf(typed)).toEqual(codeOf('loop: MVI r1, 42\nSTS [r0], r1\nBZI loop'));
});

test.each([
  ['', 'Line 1: There is no instruction before the end.'],
  ['NOP\nLDI r0, 1', 'Line 2: There is no instruction "LDI".'],
  ['NOP\n\nADD r1', 'Line 3: Write it like ADD r1, r2.'],
  ['INC r4', 'Line 1: "r4" is not a register: there are r0, r1, r2 and r3.'],
  ['LDS r0, r1', 'Line 1: An address is a register in brackets, not "r1".'],
  ['MVI r0, 256', 'Line 1: A byte is from -128 to 255, not 256.'],
  ['MVI r0, #4', 'Line 1: "#4" is not a number or a name.'],
  ['MVI r0, r1', 'Line 1: A number belongs here, not the register r1.'],
  ['JMP nowhere', 'Line 1: The name "nowhere" is not defined.'],
  ['a: NOP\na: NOP', 'Line 2: The name "a" is already defined.'],
  ['RET', 'Line 1: The core that is tailored for SIMON leaves RET out.'],
  ['NOP\n.table 0, 1', 'Line 2: This core has no tables.'],
  ['NOP\n.round 0..3', 'Line 2: The state has 96 bits, but these places hold 32.'],
  ['NOP\n.org 5', 'Line 2: There is no directive ".org".'],
  [
    'NOP\n'.repeat(300),
    'Line 256: The program is too big: it takes 300 bytes, and this core has room for 255.',
  ],
  ['\n'.repeat(1e6), 'Line 3001: A program has at most 3000 lines.'],
  [`NOP\n;${' '.repeat(1e6)}`, 'Line 2: A line has at most 1000 characters.'],
])('names mistake %#', (source, message) => {
  expect(assemble(source, simon).problems.map(problemText)).toEqual([message]);
});

test('reports every faulty line, in order', () => {
  const { problems } = assemble('JMP nowhere\nNOP\nFOO\nBZI 1024', complete);
  expect(problems.map(({ line }) => line)).toEqual([1, 3, 4]);
});

const seeded = { seed: 2017, numRuns: 200 };
const register = fc.nat(3);

test('any valid program gets the code that the manual gives', () => {
  const line = fc.oneof(
    fc.tuple(register, register).map(([a, b]) => [`XOR r${a}, r${b}`, [0xb0 + 4 * a + b]]),
    fc.tuple(register, register).map(([a, b]) => [`STS [r${b}], r${a}`, [0x20 + 4 * a + b]]),
    fc.tuple(register, register).map(([a, b]) => [`ROL r${a}, r${b}`, [0x63 + 4 * a, 0x60 + b]]),
    fc
      .tuple(register, fc.integer({ min: -128, max: 255 }))
      .map(([a, byte]) => [`MVI r${a}, ${byte}`, [0x50 + 4 * a, (byte + 256) % 256]]),
  );
  const property = fc.property(fc.array(line, { maxLength: 300, size: 'max' }), (lines) => {
    const code = lines.flatMap(([, bytes]) => bytes);
    const end = code.length + 2;
    const source = ['JMP last', ...lines.map(([text]) => text), 'last:'].join('\n');
    expect(codeOf(source)).toEqual([0xd0 + (end >> 8), end % 256, ...code]);
  });
  fc.assert(property, { ...seeded, numRuns: 30 });
});

test('any text gives code that fits, or messages on lines that exist', () => {
  const token = fc.oneof(
    fc.constantFrom(...Object.keys(instructions), '.table', '.round', '.key', '.end', 'nibbles'),
    fc.constantFrom('r0', '[r1]', '[r1:r0]', 'KEY', 'constructor', '__proto__', 'by', '0x', '1e9'),
    fc.constantFrom(',', ':', '=', '+', '-', '..', ';', '\n', ' ', ''),
    fc.integer({ min: -300, max: 70000 }).map(String),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const soup = fc.array(token, { maxLength: 6 }).map((tokens) => tokens.join(' '));
  const core = fc.constantFrom(...Object.values(tailorings));
  const property = fc.property(core, fc.nat(2000), fc.nat(12), soup, (core, place, cut, text) => {
    const own = ownProgram(core.cipher);
    for (const source of [text, own.slice(0, place) + text + own.slice(place + cut)]) {
      const { lines, problems, size } = assemble(source, core);
      const unclear = problems.filter(
        ({ line, message }) => !lines[line - 1] || !/^[A-Z".].{5,200}\.$/s.test(message),
      );
      expect(unclear).toEqual([]);
      if (problems.length) continue;
      expect(size).toBeLessThanOrEqual(core.programBytes);
      const wrong = lines.filter(
        ({ mnemonic, bytes }) =>
          bytes.length !== (instructions[mnemonic]?.code.length ?? 0) ||
          bytes.some((byte) => byte !== (byte & 255)),
      );
      expect(wrong).toEqual([]);
    }
  });
  fc.assert(property, seeded);
});
