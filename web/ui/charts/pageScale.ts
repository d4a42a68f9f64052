/** The page grows with its root font on large screens, and the chart with it. */
export const pageScale = (): number =>
  parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
