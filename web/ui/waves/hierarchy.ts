// The RTL's signals as a tree of instances, generate blocks and memories. Pure.
import type { Signal } from '../../engine/signals';
import { naturalOrder } from '../../lib/naturalOrder';
import { type Search, searchIn } from '../../lib/search';

export interface TreeNode {
  name: string;
  path: string;
  depth: number;
  /** A leaf has no children, and is its one signal. */
  children: TreeNode[];
  signals: Signal[];
}

/** Finds signals by their paths, the names of their states, and their `labels` on screen. */
export const signalSearch = (signals: Signal[], labels?: Map<string, string[]>): Search<Signal> =>
  searchIn(signals, ({ name, states }) => ({
    names: [name, ...(labels?.get(name) ?? [])],
    details: Object.values(states ?? {}),
  }));

/** A scope lists its own signals first, and then its memories and the scopes inside it. */
export function treeOf(signals: Signal[]): TreeNode {
  const root: TreeNode = { name: '', path: '', depth: -1, children: [], signals };
  const nodes = new Map<string, TreeNode>();
  for (const signal of signals) {
    const steps = signal.name.split(/\.|(?=\[\d+\]$)/);
    let parent = root;
    for (const name of steps) {
      const path =
        parent === root || name.startsWith('[') ? parent.path + name : `${parent.path}.${name}`;
      let node = nodes.get(path);
      if (!node) {
        nodes.set(
          path,
          (node = { name, path, depth: parent.depth + 1, children: [], signals: [] }),
        );
        parent.children.push(node);
      }
      node.signals.push(signal);
      parent = node;
    }
  }
  const isScope = (node: TreeNode): number => Math.sign(node.children.length);
  for (const node of [root, ...nodes.values()]) {
    node.children.sort(
      (one, other) => isScope(one) - isScope(other) || naturalOrder(one.name, other.name),
    );
  }
  return root;
}

export const visibleNodes = (node: TreeNode, isOpen: (node: TreeNode) => boolean): TreeNode[] =>
  node.children.flatMap((child) => [child, ...(isOpen(child) ? visibleNodes(child, isOpen) : [])]);
