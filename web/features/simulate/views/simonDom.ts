// Domain-oriented masking, and the two cores that get it wrong.
import type { Protection } from '../../../designs/design';
import { at, range } from '../../../lib/arrays';
import type { Diagram, Live, Pin } from '../../../ui/diagrams/model';
import type { Node } from '../../../ui/diagrams/node';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { controlRows } from './fragments/rows';
import {
  betweenRounds,
  finishMasked,
  loads,
  shareLane,
  shareRows,
  shareScope,
  sidePanels,
  wordRows,
} from './fragments/shares';
import type { Lane } from './fragments/simonLane';
import { withLabLinks } from './fragments/withLabLinks';

type Flaw = Protection['flaw'];

const shares = 2;
/** The line between the two domains, which face each other. */
const middle = 182;
const remaskAt = 450;
const remaskedRegister = 'u_and.g_registered.remasked_q';

const steps: Live<boolean> = ({ frame }) => frame.high('step');

interface Domain {
  lane: Lane;
  b: Pin;
  otherB: Pin;
  random: Pin;
}

/** Where the register of the AND is, or should be. */
function barrier(sheet: Sheet, index: number, y: number, flaw: Flaw): Node {
  const place = { left: remaskAt + 26, y };
  if (flaw !== 'glitches') {
    const fills: Live<boolean> = (moment) => !loads(moment) && !steps(moment);
    return sheet.register(
      place,
      'data',
      `cross${index}`,
      shareScope(index) + remaskedRegister,
      fills,
    );
  }
  const missing = sheet.box(place, 'data', 'no register');
  for (const text of missing.part.texts) text.tone = 'flaw';
  return missing;
}

function domain(sheet: Sheet, index: number, flaw: Flaw): Domain {
  const signal = (name: string): string => shareScope(index) + name;
  const lane = shareLane(sheet, {
    index,
    top: index * 2 * middle,
    mirrored: index === 1,
    steps: flaw === 'glitches' ? undefined : steps,
    xorsAt: 590,
  });
  const { line, inner, outer, x, xMux } = lane;
  if (flaw !== 'transitions')
    sheet.wire(xMux.right(), x.left(), { value: signal('x_d'), label: false });

  const b = lane.rotation(x.y, '<<<8').right();
  const a = lane.rotation(line(92), '<<<1').right();
  const own = sheet.gate({ x: 362, y: x.y }, 'data', 'and');
  const crossed = sheet.gate({ x: own.x, y: line(118) }, 'data', 'and');
  const remask = sheet.gate({ x: remaskAt, y: crossed.y }, 'data', 'xor');
  const held = barrier(sheet, index, crossed.y, flaw);
  const sum = sheet.gate({ x: held.x, y: x.y }, 'data', 'xor');
  sheet.wire(b, own.left(), { name: `b${index}:`, value: signal('rol8'), along: 0 });
  sheet.wire(a, own.pin(inner), { name: `a${index}:`, value: signal('rol1'), label: 0, along: 0 });
  sheet.wire(a, crossed.pin(outer), { value: signal('rol1'), label: false });
  sheet.wire(own.right(), sum.left(), {
    name: `a${index}&b${index}`,
    value: signal('u_and.inner'),
  });
  sheet.wire(crossed.right(), remask.left(), { value: signal('u_and.crossed') });
  sheet.wire(remask.right(), held.left(), { value: signal('u_and.remasked'), label: false });
  sheet.wire(
    held.pin(outer),
    sum.pin(inner),
    flaw === 'glitches' ? { value: signal('u_and.remasked') } : {},
  );
  sheet.wire(sum.right(), lane.product, { value: signal('product'), label: false });
  return { lane, b, otherB: crossed.left(), random: remask.pin(inner) };
}

const flawNotes = {
  transitions: { left: 66, lines: ['Flaw: each share of x', 'overwrites the other'] },
  glitches: {
    left: remaskAt + 48,
    lines: ['Flaw: glitches bring b0 and', 'b1 together in the next XOR'],
  },
};

function diagram({ signals }: ViewContext, flaw: Flaw, control: string[]): Diagram {
  const sheet = new Sheet(signals);
  const drawn = range(shares).map((index) =>
    sheet.group(`Share ${index}`, 'data', () => domain(sheet, index, flaw)),
  );
  const fresh = sheet.input({ x: remaskAt, y: middle - 7 }, 'data', 'random_i', 'random_i');
  drawn.forEach(([{ lane, b, random }], index) => {
    const [other] = at(drawn, 1 - index);
    const value = `${shareScope(index)}rol8`;
    sheet.wire(b, other.otherB, { value, label: false, via: [{ x: 331 + 10 * index }] });
    sheet.wire(fresh.pin(lane.outer), random);
    if (flaw !== 'transitions') return;
    const turn = index ? -1 : 1;
    sheet.wire(lane.xMux.right(), other.lane.x.pin(lane.outer, 8 + 8 * turn), {
      name: `to x${1 - index}`,
      label: 1,
      along: index ? 0.25 : 0.75,
      via: [{ x: -12 }, { y: fresh.y - 7 * turn }],
    });
  });
  if (flaw) {
    const { left, lines } = flawNotes[flaw];
    lines.forEach((text, line) =>
      sheet.note({ left, y: fresh.y - 7 + 14 * line }, text, { tone: 'flaw' }),
    );
  }
  sidePanels(sheet, at(drawn, 0)[1], control);

  const drawing = finishMasked(
    sheet,
    `The two shares of SIMON, ${flaw ? 'masked wrongly' : 'with domain-oriented masking'}`,
  );
  for (const { from, label } of drawing.wires) {
    if (label && from.part.shape.kind === 'mux') label.tone = 'flaw';
  }
  return drawing;
}

function narrate(flaw: Flaw, moment: Moment): string {
  const { phase, round } = moment.segment;
  if (phase !== 'round') return betweenRounds('two', moment);
  if (flaw === 'glitches') {
    return `Round ${round} is masked wrongly: no register holds the cross terms. The settled values are safe, but until they settle, one XOR sees both b0 and b1, and so b itself.`;
  }
  if (steps(moment)) {
    const end = flaw ? 'the other share’s x takes' : 'x takes';
    return `Round ${round}, second cycle: each share adds its registered cross term to its own product, and ${end} that share of y ^ f(x) ^ k${round}. The fresh bits cancel in the XOR of both.`;
  }
  return flaw
    ? `Round ${round}, first cycle, masked wrongly: while the cross terms are registered, x0 and x1 change places. Each register flips exactly where the joined x has a one, so the power shows x.`
    : `Round ${round}, first cycle: the cross terms a0&b1 and a1&b0 are hidden under the same fresh bits, and go into registers, which stop their glitches. x and y wait.`;
}

export default function simonDom(context: ViewContext): View {
  const flaw = context.design.protection?.flaw;
  const isRegistered = flaw !== 'glitches';
  const timing = ['u_control.round_q', ...(isRegistered ? ['step'] : [])];
  const control = ['load', ...timing, 'u_control.done_q'];
  const random: SignalRow = { label: 'random_i', signal: 'random_i', role: 'data' };
  const crossTerms = shareRows(shares, 'cross', isRegistered ? remaskedRegister : 'u_and.remasked');
  const words = wordRows(shares);
  const [x, rest] = [words.slice(0, shares + 1), words.slice(shares + 1)];
  return {
    diagram: diagram(context, flaw, control),
    narrate: (moment) => narrate(flaw, moment),
    registers: [...words, ...(isRegistered ? crossTerms : []), ...controlRows(...control)],
    waves: [...controlRows(...timing), ...x, random, ...crossTerms, ...rest],
    Workspace: withLabLinks(context.design),
  };
}
