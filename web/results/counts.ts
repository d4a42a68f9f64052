// The cycle counts of every core, stored so that a chart needs no core. A test holds them to the cores.
import * as z from 'zod/mini';

const counts = z.object({ latency: z.number(), perBlock: z.number(), keySetup: z.number() });
const schema = z.record(z.string(), z.object({ encrypt: counts, decrypt: z.optional(counts) }));

/** By design id. */
export type StoredCounts = z.infer<typeof schema>;

export const countsPath = 'data/cycles.json';

/** `read` gives the text at a path of the site. Its error says why not: "status 404". */
export async function loadCounts(read: (path: string) => Promise<string>): Promise<StoredCounts> {
  const text = await read(countsPath).catch((error: Error) => {
    throw new Error(`${countsPath} could not be loaded: ${error.message}.`);
  });
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new Error(`${countsPath} is missing or damaged.`);
  }
}
