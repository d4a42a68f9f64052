import type { ReactNode } from 'react';
import type { Role } from '../roles';
import { inUse } from './activity';
import styles from './diagram.module.css';
import { IdleWires, type ItemProps, PartItem, WireItem } from './Items';
import { lineOf, textsOf } from './marks';
import type { Diagram, Part, Shown, StateBit, Wire } from './model';
import { liveShapes } from './Shapes';

/** For teaching: what to point at, and whose values to keep from the reader. */
export interface Marks {
  pointed: Set<Part | Wire>;
  hidden: Set<Part | Wire>;
}

interface Props {
  marks?: Marks;
  diagram: Diagram;
  moment: Shown;
  selectedSignal?: string;
  openUnit: number;
  onSelectSignal: (signal: string, role: Role) => void;
  onOpenUnit: (unit: number) => void;
  onOpenModule?: (path: string) => void;
  onTrace?: (bit: StateBit) => void;
}

/** Smaller than this the values cannot be read, so the pane scrolls instead. */
const leastScale = 0.72;

export function DiagramView(props: Props): ReactNode {
  const { diagram, moment, marks, selectedSignal, openUnit, onSelectSignal, onOpenUnit } = props;
  const used = inUse(diagram, moment);
  const { left, top, right, bottom } = diagram.bounds;

  function stateOf(item: Part | Wire): ItemProps {
    const lines = textsOf(item).map((text) => lineOf(text, moment, marks?.hidden.has(item)));
    return {
      used: used.has(item),
      selected: item.signal !== undefined && item.signal === selectedSignal,
      pointed: marks?.pointed.has(item),
      says: lines.join('\n'),
      onSelectSignal,
    };
  }

  function drawPart(part: Part, index: number): ReactNode {
    const unit = part.shape.kind === 'unit' ? part.shape.unit : undefined;
    return (
      <PartItem
        key={index}
        {...{ part, onOpenUnit, ...stateOf(part) }}
        onOpenModule={props.onOpenModule}
        onTrace={props.onTrace}
        hidden={marks?.hidden.has(part)}
        moment={liveShapes.includes(part.shape.kind) ? moment : undefined}
        block={unit === undefined ? unit : moment.workAt(unit)?.block}
        open={unit === openUnit}
      />
    );
  }

  const drawWire = (wire: Wire, index: number): ReactNode => (
    <WireItem key={index} wire={wire} {...stateOf(wire)} />
  );

  const isGroup = (part: Part): boolean => part.shape.kind === 'group';
  return (
    <svg
      className={styles.diagram}
      viewBox={`${left} ${top} ${right - left} ${bottom - top}`}
      style={{ minWidth: leastScale * (right - left), minHeight: leastScale * (bottom - top) }}
      role="group"
      aria-label={diagram.title}
    >
      <g>{diagram.parts.filter(isGroup).map(drawPart)}</g>
      <IdleWires wires={diagram.wires} />
      <g>{diagram.wires.map(drawWire)}</g>
      <g>
        {diagram.junctions.map(({ x, y, wires }, index) => (
          <g
            key={index}
            data-role={wires[0]?.role}
            data-used={wires.some((wire) => used.has(wire))}
          >
            <circle className={styles.dot} cx={x} cy={y} r={2.75} />
          </g>
        ))}
      </g>
      <g>{diagram.parts.filter((part) => !isGroup(part)).map(drawPart)}</g>
    </svg>
  );
}
