import type { AreaOf } from '../../designs/nearest';
import {
  type Entries,
  entriesSchema,
  type Figures,
  type FlowId,
  flowIds,
  type Outcome,
  type Synthesis,
  type TaskId,
} from '../../synthesis/schemas';

export const resultsPath = (flow: TaskId): string =>
  flow === 'proof' ? 'data/proofs.json' : `data/synthesis/${flow}.json`;

function refuse(flow: TaskId, reason: string): never {
  throw new Error(`${resultsPath(flow)} ${reason}.`);
}

/** Throws an error that names the file and the first thing wrong with it. */
export function parseEntries<F extends TaskId>(flow: F, text: string): Entries<F> {
  // Many hosts answer a missing file with a page and status 200.
  if (text.trimStart().startsWith('<')) {
    refuse(flow, 'is missing: the server sent a web page instead');
  }
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    refuse(flow, 'is not valid JSON');
  }
  const { data, error } = entriesSchema(flow).safeParse(json);
  if (error) refuse(flow, `is damaged at ${error.issues[0]?.path.join('.') || 'its start'}`);
  return data as Entries<F>;
}

/** Gives the text at a path of the site. Its error says why not: "status 404". */
type Reader = (path: string) => Promise<string>;

export async function loadEntries<F extends TaskId>(flow: F, read: Reader): Promise<Entries<F>> {
  const text = await read(resultsPath(flow)).catch((error: Error) =>
    refuse(flow, `could not be loaded: ${error.message}`),
  );
  return parseEntries(flow, text);
}

export async function loadSynthesis(read: Reader): Promise<Synthesis> {
  const files = flowIds.map(async (flow) => [flow, await loadEntries(flow, read)] as const);
  return Object.fromEntries(await Promise.all(files)) as Synthesis;
}

/** Nothing if the flow does not cover the design, failed or ran out of time. */
export function figuresOf<F extends FlowId>(
  synthesis: Synthesis,
  flow: F,
  designId: string,
): Figures<F> | undefined {
  const entry = synthesis[flow][designId];
  return entry?.status === 'ok' ? entry.figures : undefined;
}

export const areasIn =
  (gates: Entries<'gates'>): AreaOf =>
  ({ id }) => {
    const entry = gates[id];
    return entry?.status === 'ok' ? entry.figures.ge : undefined;
  };

/** What to show in place of the figures of a run that gave none. */
export function problemOf(outcome: Outcome<TaskId>): string | undefined {
  if (outcome.status === 'failed') return `Failed: ${outcome.reason}`;
  if (outcome.status === 'timeout') return `Timed out after ${outcome.limitSeconds} s`;
  return undefined;
}
