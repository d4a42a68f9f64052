import type { Effect } from './effects';

/** How each effect is drawn, and called in a legend and above a column. */
export const looks: Record<Effect, { fill: string; words: string; title: string }> = {
  harmless: { fill: 'var(--sunken)', words: 'harmless', title: 'Harmless' },
  detected: { fill: 'var(--good)', words: 'detected', title: 'Detected' },
  mistimed: { fill: 'var(--data)', words: 'right, but mistimed', title: 'Mistimed' },
  hang: { fill: 'var(--ink)', words: 'hang', title: 'Hang' },
  wrong: { fill: 'var(--bad)', words: 'wrong, and gets out', title: 'Gets out' },
};
