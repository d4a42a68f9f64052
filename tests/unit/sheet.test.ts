import { expect, test } from 'vitest';
import { inUse } from '../../web/ui/diagrams/activity';
import { Sheet } from '../../web/ui/diagrams/sheet';
import { layoutProblems } from '../support/diagrams';

const newSheet = () =>
  new Sheet(new Map(['a', 'b', 'select'].map((name) => [name, { name, bits: 8, offset: 0 }])));

test('a signal that the RTL lacks is refused', () => {
  expect(() => newSheet().register({ x: 0, y: 0 }, 'data', 'c', 'c')).toThrow(
    'The RTL has no signal c.',
  );
  expect(() => newSheet().value({ signal: 'a', offset: 4, bits: 8 })).toThrow('a has no bit 11.');
});

test('only the selected input of a mux is in use', () => {
  const sheet = newSheet();
  const mux = sheet.mux({ x: 100, y: 0 }, 'data', 'select');
  const sources = ['a', 'b'].map((name, index) =>
    sheet.input({ x: 0, y: index * 40 - 20 }, 'data', name),
  );
  sources.forEach((source, index) =>
    sheet.wire(source.right(), mux.input(index), { via: [{ x: 60 }] }),
  );
  sheet.wire(mux.right(), sheet.register({ x: 200, y: 0 }, 'data', 'a', 'a').left());
  const diagram = sheet.finish('');

  expect(layoutProblems(diagram)).toEqual([]);
  for (const select of [0, 1]) {
    const used = inUse(diagram, { frame: { number: () => select } });
    expect(diagram.wires.map((wire) => used.has(wire))).toEqual([select === 0, select === 1, true]);
  }
});

test('wires that part get a dot', () => {
  const sheet = newSheet();
  const source = sheet.input({ x: 0, y: 0 }, 'data', 'a');
  for (const x of [100, 200])
    sheet.wire(source.right(), sheet.gate({ x, y: 50 }, 'data', 'xor').top());
  expect(sheet.finish('').junctions).toMatchObject([{ x: 100, y: 0 }]);
});

test('the layout check sees a wire through a part, and a label with no room', () => {
  const sheet = newSheet();
  const [left, middle, right] = [0, 30, 60].map((x) => sheet.gate({ x, y: 0 }, 'data', 'xor'));
  sheet.wire(left.right(), right.left());
  sheet.wire(middle.bottom(), sheet.gate({ x: 30, y: 22 }, 'data', 'xor').top(), { value: 'a' });
  const problems = layoutProblems(sheet.finish('')).join('\n');
  expect(problems).toMatch(/runs through gate/);
  expect(problems).toMatch(/label of wire a .* touches/);
});

test('frames in a column share their edges, unless another frame is in the way', () => {
  const sheet = newSheet();
  const frame = (left, y, width) =>
    sheet.group('', 'data', () => sheet.box({ left, y }, 'data', '', { width }));
  frame(0, 0, 400);
  frame(50, 100, 200);
  frame(50, 200, 200);
  frame(340, 200, 60);
  const frames = sheet.finish('').parts.filter(({ shape }) => shape.kind === 'group');
  expect(frames.map(({ box }) => [box.left, box.right])).toEqual([
    [-10, 410],
    [-10, 410],
    [-10, 260],
    [330, 410],
  ]);
  expect(frames.map(({ texts }) => texts[0].box.left)).toEqual([0, 0, 0, 340]);
});

test('a mask reads in binary, and a counter in decimal', () => {
  const names = ['u_valid.valid_q', 'round_q'];
  const sheet = new Sheet(new Map(names.map((name) => [name, { name, bits: 10, offset: 0 }])));
  const moment = { frame: { value: () => 6n } };
  expect(names.map((name) => sheet.value(name, 'control').text(moment))).toEqual([
    '0000000110',
    '6',
  ]);
});
