// A page that is left cannot wait for IndexedDB. It puts its last changes in `localStorage`, which
// takes them at once, and the next page moves them to the database.
import { change, type Change } from './database';

const prefix = 'roundscope.unsavedProjects.';

/** Says whether the changes are safe. With none, it clears the page's entry. */
export function writeJournal(writer: string, changes: Change[]): boolean {
  try {
    if (changes.length) localStorage.setItem(prefix + writer, JSON.stringify(changes));
    else localStorage.removeItem(prefix + writer);
    return true;
  } catch {
    return !changes.length;
  }
}

/** The changes that each page left. An entry that cannot be read stays where it is. */
export function readJournals(): [writer: string, changes: Change[]][] {
  const attempt = <T>(read: () => T[]): T[] => {
    try {
      return read();
    } catch {
      return [];
    }
  };
  return attempt(() => Object.keys(localStorage))
    .filter((key) => key.startsWith(prefix))
    .flatMap((key) =>
      attempt((): [string, Change[]][] => {
        const changes: unknown[] = JSON.parse(localStorage.getItem(key) ?? '[]');
        return [[key.slice(prefix.length), changes.map((each) => change.parse(each))]];
      }),
    );
}
