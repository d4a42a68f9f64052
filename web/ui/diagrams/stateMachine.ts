import { signalNamed } from '../../engine/signals';
import { at } from '../../lib/arrays';
import { shortName } from './bindings';
import { type Box, textWidth } from './geometry';
import type { Node } from './node';
import { boxAt, type Sheet, textAt } from './sheet';

const laneGap = 9;

/** A condition is shown only on an arrow to the next state. */
export type Transition = [from: string, to: string, condition?: string];

/**
 * The states of an enum signal in a column, in the order of the RTL, with the current one filled.
 * An arrow to the next state goes straight down; others run back on the left, or ahead on the right.
 * `counters` are other control signals, listed below with their values.
 */
export function stateMachine(
  sheet: Sheet,
  origin: { left: number; top: number },
  signal: string,
  transitions: Transition[],
  counters: string[] = [],
  title = 'Control',
): Box {
  const pitch = transitions.some(([, , condition]) => condition) ? 48 : 34;
  const states = Object.entries(signalNamed(sheet.signals, signal).states ?? {});
  const width =
    2 * Math.ceil(textWidth(Math.max(...states.map(([, name]) => name.length))) / 2) + 20;
  const indexOf = (name: string): number => {
    const index = states.findIndex(([, each]) => each === name);
    if (index < 0) throw new Error(`${signal} has no state ${name}.`);
    return index;
  };
  const jumps = transitions
    .map(([from, to]): [number, number] => [indexOf(from), indexOf(to)])
    .sort(([a, b], [c, d]) => Math.abs(a - b) - Math.abs(c - d));
  const [back, ahead] = [
    jumps.filter(([from, to]) => to < from),
    jumps.filter(([from, to]) => to > from + 1),
  ];
  const x = origin.left + 14 + laneGap * back.length + width / 2;

  const [, box] = sheet.group(title, 'control', () => {
    const nodes = states.map(([value, name], index): Node => {
      const centre = { x, y: origin.top + 34 + index * pitch };
      return sheet.add({
        shape: { kind: 'state' },
        box: boxAt(centre, width, 20),
        role: 'control',
        texts: [textAt(centre, name)],
        signal,
        takes: ({ frame }) => frame.number(signal) === Number(value),
      });
    });
    const never = { when: () => false };
    for (const [from, to, condition] of transitions) {
      if (indexOf(to) !== indexOf(from) + 1) continue;
      const start = at(nodes, indexOf(from)).bottom();
      sheet.wire(start, at(nodes, indexOf(to)).top(), never);
      if (condition) sheet.note({ left: x + 7, y: start.y + 13 }, condition);
    }
    counters.forEach((counter, line) => {
      const content = sheet.value(counter, 'control', `${shortName(counter)} `);
      const y = origin.top + 30 + states.length * pitch + 16 * line;
      sheet.note({ left: origin.left + 10, y }, content, { tone: 'ink' });
    });
    for (const [side, sign, edges] of [
      ['left', -1, back],
      ['right', 1, ahead],
    ] as const) {
      // Each edge has a height of its own at a state, so that no two arrows merge.
      const shift = (state: number, lane: number): number => {
        const lanes = edges.flatMap((edge, each) => (edge.includes(state) ? [each] : []));
        const towards = at(edges, lane).some((end) => end > state) ? -1 : 1;
        return towards * 5 * (lanes.indexOf(lane) - (lanes.length - 1) / 2);
      };
      edges.forEach(([from, to], lane) => {
        const via = [{ x: x + sign * (width / 2 + 4 + laneGap * (lane + 1)) }];
        sheet.wire(
          at(nodes, from).pin(side, shift(from, lane)),
          at(nodes, to).pin(side, shift(to, lane)),
          { ...never, via },
        );
      });
    }
  });
  return box;
}
