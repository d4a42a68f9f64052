import { range } from '../../../lib/arrays';
import type { Live } from '../../../ui/diagrams/model';
import { takes, waitSentence } from '../../../ui/diagrams/narration';
import type { Node } from '../../../ui/diagrams/node';
import { type Place, Sheet } from '../../../ui/diagrams/sheet';
import { inputName, resultOf } from '../../../ui/diagrams/terms';
import type { Moment, SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { controlPanel } from './fragments/controlPanel';
import { controlRows } from './fragments/rows';
import { simonLane } from './fragments/simonLane';
import { withLabLinks } from './fragments/withLabLinks';

const copies = range(2);
const pitch = 154;

const scopeOf = (copy: number): string => `g_copy[${copy}].u_core.`;
const blockTag = (copy: number): string => `x${copy}, y${copy}`;

function copy(sheet: Sheet, index: number): void {
  const scope = scopeOf(index);
  const round = `${scope}u_rounds.g_round[0].u_round.`;
  const loads: Live<boolean> = ({ frame }) => !frame.high(`${scope}busy_q`);
  const { x, xMux, line, product, rotation } = simonLane(sheet, {
    index,
    top: index * pitch,
    scope,
    round,
    key: `${scope}g_word[0].k_q`,
    loads,
    works: (moment) => !loads(moment) || takes('data', moment),
    xorsAt: 500,
    result: (place) => sheet.tag(place, 'data', blockTag(index)),
  });
  const and = sheet.gate({ x: 360, y: x.y }, 'data', 'and');
  sheet.wire(xMux.right(), x.left(), { value: `${scope}x_d`, label: false });
  sheet.wire(rotation(x.y, '<<<1').right(), and.left(), { value: `${round}rol1` });
  sheet.wire(rotation(line(78), '<<<8').right(), and.bottom(), { value: `${round}rol8` });
  sheet.wire(and.right(), product, { value: `${round}product` });
}

function comparison(sheet: Sheet, top: number): void {
  const rail = top + 24;
  const flag = (place: Place, name: string, signal = name): Node =>
    sheet.tag(place, 'control', name, { value: signal });
  const differ = sheet.box(
    { left: 40, y: rail },
    'control',
    ['differ?', sheet.value('results_differ', 'control')],
    { height: 44 },
  );
  const gate = sheet.box({ left: 420, y: top }, 'data', ['zeros, unless valid', 'and no fault']);
  const isValid = sheet.gate({ x: 134, y: rail }, 'control', 'and');
  const mismatch = sheet.gate({ x: 220, y: rail }, 'control', 'or');
  const alarm = sheet.gate({ x: 366, y: rail }, 'control', 'or');
  const memory = sheet.register({ left: 386, y: rail + 30 }, 'control', 'fault_q', 'fault_q');
  const fault = sheet.input({ left: 566, y: rail + 24 }, 'control', 'fault_o', 'fault_o');

  for (const index of copies) {
    const value = `g_copy[${index}].result`;
    const block = sheet.tag({ right: 4, y: top + 6 + 38 * index }, 'data', blockTag(index), {
      value,
    });
    sheet.wire(block.right(), differ.left(block.y - rail));
    if (!index) sheet.wire(block.right(), gate.left(-6), { via: [{ x: 20 }] });
  }
  const valid = flag({ left: 148, y: rail + 30 }, 'valid', 'g_copy[0].valid');
  const outOfStep = flag({ left: 238, y: rail + 30 }, 'out_of_step');
  sheet.wire(differ.right(), isValid.left(), { when: 'g_copy[0].valid' });
  sheet.wire(valid.left(), isValid.bottom());
  sheet.wire(isValid.right(), mismatch.left());
  sheet.wire(outOfStep.left(), mismatch.bottom());
  sheet.wire(mismatch.right(), alarm.left(), { name: 'mismatch', value: 'mismatch' });
  sheet.wire(memory.left(), alarm.bottom());
  const raised = { value: 'fault_o', label: false } as const;
  sheet.wire(alarm.right(), memory.right(), { ...raised, via: [{ x: 472 }] });
  sheet.wire(alarm.right(), gate.bottom(), { ...raised, via: [{ x: 472 }, { y: fault.y - 14 }] });
  sheet.wire(alarm.right(), fault.left(), { ...raised, via: [{ x: 472 }] });
  sheet.wire(gate.right(), sheet.output({ left: 566, y: top }).left());
  fault.part.takes = () => true;
}

function narrate(moment: Moment): string {
  const { phase, round, block } = moment.segment;
  if (moment.frame.high('fault_o')) {
    return 'The copies have disagreed, so fault_o is high. No result leaves until a reset.';
  }
  if (phase === 'load')
    return `Load: both copies take the same ${inputName(moment)} and the same key.`;
  if (phase === 'out') {
    const next = takes('data', moment) ? `, while the next ${inputName(moment)} loads` : '';
    return `The copies agree, so fault_o stays low and ${resultOf(moment, block)} is let through to result_o${next}.`;
  }
  if (phase !== 'round') return waitSentence;
  return `Round ${round}: in each copy, x becomes y ^ f(x) ^ k${round}. Their handshakes are compared in every cycle, and their blocks at the end. Until then result_o carries zeros.`;
}

const rowsOf = (label: string, name: string, role: SignalRow['role']): SignalRow[] =>
  copies.map((index) => ({ label: `${label}${index}`, signal: scopeOf(index) + name, role }));

export default function simonDuplicated({ design, signals }: ViewContext): View {
  const sheet = new Sheet(signals);
  for (const index of copies) {
    const [, { top }] = sheet.group(`Copy ${index}`, 'data', () => copy(sheet, index));
    const control = ['busy_q', 'round_q', 'done_q'].map((name) => scopeOf(index) + name);
    controlPanel(sheet, { left: 656, top }, control);
  }
  sheet.group('Comparison', 'control', () => comparison(sheet, 2 * pitch - 8));

  const words = [
    ...rowsOf('x', 'x_q', 'data'),
    ...rowsOf('y', 'y_q', 'data'),
    ...rowsOf('key', 'g_word[0].k_q', 'key'),
  ];
  const rounds = rowsOf('round', 'round_q', 'control');
  return {
    diagram: sheet.finish('Two copies of iterative SIMON, and the comparison of their results'),
    narrate,
    registers: [...words, ...rounds, ...controlRows('fault_q')],
    waves: [...rounds.slice(0, 1), ...controlRows('mismatch', 'fault_o'), ...words],
    Workspace: withLabLinks(design),
  };
}
