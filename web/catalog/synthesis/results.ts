import {
  type Entries,
  entriesSchema,
  type Figures,
  type FlowId,
  flowIds,
  type Outcome,
  type Synthesis,
} from './schemas';

export const resultsPath = (flow: FlowId): string => `data/synthesis/${flow}.json`;

function refuse(flow: FlowId, reason: string): never {
  throw new Error(`${resultsPath(flow)} ${reason}.`);
}

/** Throws an error that names the file and the first thing wrong with it. */
export function parseEntries<F extends FlowId>(flow: F, text: string): Entries<F> {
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

/** `read` gives the text at a path of the site. Its error says why not: "status 404". */
export async function loadSynthesis(read: (path: string) => Promise<string>): Promise<Synthesis> {
  const files = flowIds.map(async (flow) => {
    const text = await read(resultsPath(flow)).catch((error: Error) =>
      refuse(flow, `could not be loaded: ${error.message}`),
    );
    return [flow, parseEntries(flow, text)] as const;
  });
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

/** What to show in place of the figures of a run that gave none. */
export function problemOf(outcome: Outcome<FlowId>): string | undefined {
  if (outcome.status === 'failed') return `Failed: ${outcome.reason}`;
  if (outcome.status === 'timeout') return `Timed out after ${outcome.limitSeconds} s`;
  return undefined;
}
