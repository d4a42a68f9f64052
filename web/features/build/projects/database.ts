// Projects in IndexedDB, one record each. A write never replaces what its tab has not seen.
import { type IDBPDatabase, openDB } from 'idb';
import * as z from 'zod/mini';
import { savedProject, sameContent } from './format';

/** The page that made a change, and when. Each page's times only rise. */
const stamp = z.object({ writer: z.string(), time: z.number() });
export type Stamp = z.infer<typeof stamp>;

const record = z.object({
  id: z.string(),
  stamp,
  /** It waits among the deleted, from where it can be brought back. */
  deleted: z.boolean(),
  project: savedProject,
});
export type ProjectRecord = z.infer<typeof record>;

/** A record to write, and the stamp of the stored one that it was made from. */
export const change = z.object({ record, base: z.optional(stamp) });
export type Change = z.infer<typeof change>;

export const sameStamp = (one?: Stamp, other?: Stamp): boolean =>
  one?.writer === other?.writer && one?.time === other?.time;

const table = 'projects';
let connection: Promise<IDBPDatabase> | undefined;

function forget(): void {
  void connection?.then(
    (database) => database.close(),
    () => {},
  );
  connection = undefined;
}

/** After a failure the next use connects anew: Safari drops connections in the background. */
async function using<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  try {
    connection ??= openDB('roundscope', 1, {
      upgrade: (database) => void database.createObjectStore(table, { keyPath: 'id' }),
      blocking: forget,
      terminated: forget,
    });
    return await work(await connection);
  } catch (error) {
    forget();
    throw error;
  }
}

/** All records, or the one with an id. Those that are damaged or from a later release are counted. */
export const readRecords = (
  id?: string,
): Promise<{ records: ProjectRecord[]; unreadable: number }> =>
  using(async (database) => {
    const found: unknown[] = await database.getAll(table, id);
    const records = found.flatMap((each) => record.safeParse(each).data ?? []);
    return { records, unreadable: found.length - records.length };
  });

/**
 * Gives the record as it was stored. If its place holds something else than it was made from, it
 * becomes a project of its own, with another id. Writing the same change twice does no harm.
 */
export const writeChange = ({ record: mine, base }: Change): Promise<ProjectRecord> =>
  using(async (database) => {
    const { store, done } = database.transaction(table, 'readwrite');

    async function place(wanted: ProjectRecord): Promise<ProjectRecord> {
      const found: unknown = await store.get(wanted.id);
      const theirs = record.safeParse(found).data;
      const isOwn = theirs?.stamp.writer === wanted.stamp.writer;
      if (theirs && isOwn && theirs.stamp.time >= wanted.stamp.time) return theirs;
      const losesNothing =
        theirs &&
        (isOwn || sameStamp(theirs.stamp, base) || sameContent(theirs.project, wanted.project));
      if (found === undefined || losesNothing) return store.put(wanted).then(() => wanted);
      return place({
        ...wanted,
        id: `${wanted.id}.${wanted.stamp.writer}`,
        project: { ...wanted.project, name: `${mine.project.name} (second version)` },
      });
    }

    const [stored] = await Promise.all([place(mine), done]);
    return stored;
  });

/** For good, unless it was changed since `seen`. */
export const eraseRecord = (id: string, seen?: Stamp): Promise<void> =>
  using(async (database) => {
    const { store, done } = database.transaction(table, 'readwrite');
    const erase = async (): Promise<void> => {
      const theirs = record.safeParse(await store.get(id)).data;
      if (theirs && sameStamp(theirs.stamp, seen)) await store.delete(id);
    };
    await Promise.all([erase(), done]);
  });
