// How long an experiment still needs, from its pace so far.

const trustedAfterMs = 1500;

/** Call the result with each step's share of the work. The first step, which loads the core, is left out. */
export function timeLeft(
  now = (): number => performance.now(),
): (done: number) => number | undefined {
  let first: { done: number; at: number } | undefined;
  return (done) => {
    if (done > 0) first ??= { done, at: now() };
    if (!first || done <= first.done || now() - first.at < trustedAfterMs) return undefined;
    return ((1 - done) * (now() - first.at)) / (done - first.done) / 1000;
  };
}

export function leftInWords(seconds?: number): string | undefined {
  if (seconds === undefined) return undefined;
  if (seconds < 90) return `${Math.ceil(seconds)} s left`;
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} min left`;
  return `${Math.round(seconds / 3600)} h left`;
}
