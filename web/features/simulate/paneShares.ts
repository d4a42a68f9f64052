// Where the user has put the dividers between the panes.
import { keeper } from '../../lib/stored';

interface Divider {
  /** The size of the first pane, if the user has chosen one. */
  chosen: () => string | undefined;
  keep: (sizes: number[]) => void;
}

function divider(key: string, [least, most]: [number, number]): Divider {
  const { current, update } = keeper<number | undefined>(key, undefined, (json) =>
    typeof json === 'number' ? Math.max(least, Math.min(most, json)) : undefined,
  );
  return {
    chosen: () => (current() === undefined ? undefined : `${current()}%`),
    keep: ([first = 1, second = 1]) => update(() => (100 * first) / (first + second)),
  };
}

export const aboveWaves = divider('roundscope.aboveWaves', [20, 92]);
export const besideDiagram = divider('roundscope.besideDiagram', [25, 85]);
