import { useVirtualizer } from '@tanstack/react-virtual';
import { ChevronDown, ChevronRight, Square, SquareCheck, SquareMinus } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useMemo, useRef, useState } from 'react';
import type { Signal } from '../../engine/signals';
import { count } from '../../lib/text';
import { type TreeNode, treeOf, visibleNodes } from './hierarchy';
import styles from './tree.module.css';

interface Props {
  signals: Signal[];
  /** The results of a search start with every scope open. */
  startOpen: boolean;
  chosen: Set<string>;
  /** The names that signals have on screen. */
  labels: Map<string, string[]>;
  valueOf: (signal: Signal) => string;
  onChoose: (signals: Signal[], on: boolean) => void;
}

function describe({ children, signals }: TreeNode): string {
  const [{ bits, states } = { bits: 0 }] = signals;
  if (children[0]?.name.startsWith('[')) return `memory, ${signals.length} × ${count(bits, 'bit')}`;
  if (children.length) return count(signals.length, 'signal');
  return states ? Object.values(states).join(', ') : count(bits, 'bit');
}

/** Thousands of signals with a tick box each. Only the lines in sight exist. */
export function SignalTree(props: Props): ReactNode {
  const { signals, startOpen, chosen, labels, valueOf, onChoose } = props;
  const id = useId();
  const tree = useMemo(() => treeOf(signals), [signals]);
  const [turned, setTurned] = useState<Record<string, boolean>>({});
  const isOpen = (node: TreeNode): boolean => turned[node.path] ?? startOpen;
  const nodes = visibleNodes(tree, isOpen);
  const [active, setActive] = useState(0);
  const scroller = useRef<HTMLDivElement>(null);
  // eslint-disable-next-line react-hooks/incompatible-library -- the compiler is not in use
  const lines = useVirtualizer({
    count: nodes.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => 1.625 * parseFloat(getComputedStyle(document.documentElement).fontSize),
    overscan: 8,
  });

  const tickOf = (node: TreeNode): boolean | 'mixed' => {
    const ticked = node.signals.filter(({ name }) => chosen.has(name)).length;
    return ticked > 0 && (ticked === node.signals.length || 'mixed');
  };
  const tick = (node: TreeNode): void => onChoose(node.signals, tickOf(node) !== true);
  const turn = (node: TreeNode, open = !isOpen(node)): void =>
    setTurned({ ...turned, [node.path]: open });
  const activate = (node: TreeNode): void => (node.children.length ? turn(node) : tick(node));

  function onKeyDown(event: KeyboardEvent): void {
    const node = nodes[active];
    if (!node) return;
    const go = (index: number): void => {
      const within = Math.max(0, Math.min(nodes.length - 1, index));
      setActive(within);
      lines.scrollToIndex(within);
    };
    const open = node.children.length > 0 && isOpen(node);
    const parent = nodes.findLastIndex(({ depth }, index) => index < active && depth < node.depth);
    const actions: Record<string, () => void> = {
      ArrowDown: () => go(active + 1),
      ArrowUp: () => go(active - 1),
      PageDown: () => go(active + 12),
      PageUp: () => go(active - 12),
      Home: () => go(0),
      End: () => go(Infinity),
      ArrowRight: () => (open ? go(active + 1) : turn(node, true)),
      ArrowLeft: () => (open ? turn(node, false) : parent >= 0 && go(parent)),
      Enter: () => activate(node),
      ' ': () => tick(node),
    };
    if (actions[event.key]) event.preventDefault();
    actions[event.key]?.();
  }

  const items = lines.getVirtualItems();
  return (
    <div
      ref={scroller}
      className={styles.tree}
      role="tree"
      tabIndex={0}
      aria-label="Signals"
      aria-activedescendant={items.some(({ index }) => index === active) ? id + active : undefined}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: lines.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const node = nodes[index];
          if (!node) return null;
          const [ticked, isScope, [signal]] = [
            tickOf(node),
            node.children.length > 0,
            node.signals,
          ];
          const label = labels.get(node.path)?.find((each) => each !== node.name);
          const kind = label ? `${label}, ${describe(node)}` : describe(node);
          const Box = ticked === 'mixed' ? SquareMinus : ticked ? SquareCheck : Square;
          const Chevron = isOpen(node) ? ChevronDown : ChevronRight;
          return (
            <div
              key={node.path}
              id={id + index}
              role="treeitem"
              aria-label={`${node.path}, ${kind}`}
              aria-level={node.depth + 1}
              aria-expanded={isScope ? isOpen(node) : undefined}
              aria-checked={ticked}
              data-active={index === active}
              style={{ top: start, paddingLeft: `${0.5 + node.depth * 1.1}rem` }}
              onClick={(event) => {
                setActive(index);
                if ((event.target as Element).closest('[data-box]')) tick(node);
                else activate(node);
              }}
            >
              <Chevron visibility={isScope ? undefined : 'hidden'} />
              <span data-box>
                <Box />
              </span>
              <span className="mono">{node.name}</span>
              <span className={styles.kind}>{kind}</span>
              <span className={styles.value}>{!isScope && signal && valueOf(signal)}</span>
            </div>
          );
        })}
      </div>
    </div>
  );
}
