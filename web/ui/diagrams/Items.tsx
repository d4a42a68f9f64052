// A part and a wire. Most stay as they are from one cycle to the next, so their props are plain
// values that React can compare.
import { groups } from 'd3-array';
import { type KeyboardEvent, memo, type MouseEvent, type ReactNode } from 'react';
import { at } from '../../lib/arrays';
import type { Role } from '../roles';
import styles from './diagram.module.css';
import { centreOf, fontSizes } from './geometry';
import type { Part, Shown, StateBit, Text, Wire } from './model';
import { LiveShape, PartShape, pathThrough } from './Shapes';

export interface ItemProps {
  used: boolean;
  selected: boolean;
  pointed?: boolean;
  /** What its labels say now, a line for each. */
  says: string;
  onSelectSignal: (signal: string, role: Role) => void;
}

const shared = ({ role, signal }: Part | Wire, props: ItemProps): object => ({
  'data-role': role,
  'data-used': props.used,
  'data-signal': signal,
  'data-selected': props.selected,
  'data-pointed': props.pointed,
  onClick: () => signal && props.onSelectSignal(signal, role),
});

const Label = memo(function Label({ text, says }: { text: Text; says?: string }): ReactNode {
  const { box, align } = text;
  const { x, y } = centreOf(box);
  return (
    <text
      x={{ start: box.left, middle: x, end: box.right }[align]}
      y={y}
      dy="0.35em"
      fontSize={fontSizes[text.size]}
      textAnchor={align}
      data-tone={text.tone}
    >
      {says}
    </text>
  );
});

function arrowhead({ path, to }: Wire): string | undefined {
  if (['joint', 'mux'].includes(to.part.shape.kind) || path.length < 2) return undefined;
  const before = at(path, path.length - 2);
  const [dx, dy] = [Math.sign(to.x - before.x), Math.sign(to.y - before.y)];
  const wing = (side: number): { x: number; y: number } => ({
    x: to.x - 6 * dx + 3 * side * dy,
    y: to.y - 6 * dy + 3 * side * dx,
  });
  return `${pathThrough([wing(1), to, wing(-1)])}Z`;
}

/** Under all wires, so that an idle one never covers one in use that shares its start. */
export const IdleWires = memo(function IdleWires({ wires }: { wires: Wire[] }): ReactNode {
  return groups(wires, ({ role }) => role).map(([role, some]) => (
    <g key={role} className={styles.idleWires} data-role={role} data-used={false}>
      <path className={styles.line} d={some.map(({ path }) => pathThrough(path)).join('')} />
    </g>
  ));
});

export const WireItem = memo(function WireItem(props: ItemProps & { wire: Wire }): ReactNode {
  const { wire, says } = props;
  return (
    <g className={styles.wire} data-bus={wire.bus} {...shared(wire, props)}>
      {wire.signal && <title>{wire.signal}</title>}
      <path className={styles.target} d={pathThrough(wire.path)} />
      <path className={styles.line} d={pathThrough(wire.path)} />
      <path className={styles.dot} d={arrowhead(wire)} />
      {wire.label && <Label text={wire.label} says={says} />}
    </g>
  );
});

interface PartProps extends ItemProps {
  part: Part;
  hidden?: boolean;
  /** Only for a shape that changes with it. */
  moment?: Shown;
  /** For a round unit: the block that it holds, and whether it is the open one. */
  block?: number;
  open: boolean;
  onOpenUnit: (unit: number) => void;
  onOpenModule?: (path: string) => void;
  onTrace?: (bit: StateBit) => void;
}

const button = (label: string, open: () => void): object => ({
  role: 'button',
  tabIndex: 0,
  'aria-label': `Open ${label}`,
  onClick: open,
  onKeyDown: ({ key }: KeyboardEvent) => (key === 'Enter' || key === ' ') && open(),
});

const moduleButton = (path: string, { onOpenModule }: PartProps): object =>
  button(path, () => onOpenModule?.(path));

const unitButton = (unit: number, { open, onOpenUnit }: PartProps): object => ({
  ...button(`round unit ${unit}`, () => onOpenUnit(unit)),
  'aria-pressed': open,
});

/** With the keyboard, a bit is chosen under Registers. */
function cellPicker({ part: { shape, box }, moment, onTrace }: PartProps): object | undefined {
  if (shape.kind !== 'table' || !shape.bitAt || !onTrace || !moment) return undefined;
  const { rows, columns, bitAt } = shape;
  const indexAt = (share: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.floor(share * count)));
  return {
    'data-traceable': true,
    onClick: ({ currentTarget, clientX, clientY }: MouseEvent<SVGGElement>) => {
      const toSheet = currentTarget.getScreenCTM()?.inverse();
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toSheet);
      const row = indexAt((y - box.top) / (box.bottom - box.top), rows);
      const column = indexAt((x - box.left) / (box.right - box.left), columns);
      onTrace(bitAt(row, column, moment));
    },
  };
}

export const PartItem = memo(function PartItem(props: PartProps): ReactNode {
  const { part, moment, hidden, block } = props;
  const hint = part.hint ?? part.signal;
  const lines = props.says.split('\n');
  return (
    <g
      className={styles[part.shape.kind]}
      data-stores={Boolean(part.takes)}
      {...shared(part, props)}
      {...(part.shape.kind === 'unit' && unitButton(part.shape.unit, props))}
      {...(part.shape.kind === 'module' && moduleButton(part.shape.path, props))}
      {...cellPicker(props)}
    >
      {hint && <title>{hint}</title>}
      {moment ? <LiveShape {...{ part, moment, hidden }} /> : <PartShape {...{ part, block }} />}
      {part.texts.map((text, line) => (
        <Label key={line} text={text} says={lines[line]} />
      ))}
    </g>
  );
});
