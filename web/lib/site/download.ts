// How the page and its workers get files of the site, and what they say when one does not come.

/** A browser remembers code that failed, so a message with this sentence needs its own cure. */
export const missingCode = 'Part of RoundScope’s code did not arrive whole.';

export function reportMissingCode(cause?: unknown): never {
  throw new Error(missingCode, { cause });
}

/** The status text with which the service worker withholds a file. */
export const damaged = 'its file is missing or damaged';

export const noAnswer = 'the server did not answer';

const limitMs = 12_000;

/** The HTTP cache is left out: it would keep a damaged file, and the server would confirm it. */
export async function download(url: string | URL): Promise<ArrayBuffer> {
  const unreachable = (): never => {
    throw new Error(noAnswer);
  };
  const signal = AbortSignal.timeout(limitMs);
  const response = await fetch(url, { cache: 'no-store', signal }).catch(unreachable);
  if (response.statusText === damaged) throw new Error(damaged);
  if (!response.ok) throw new Error(`the server answered with status ${response.status}`);
  return response.arrayBuffer().catch(unreachable);
}
