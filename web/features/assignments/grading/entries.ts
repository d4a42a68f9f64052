// The files, folders and ZIPs at the top of a class's folder, and which of them are nobody's work.
import { decodeText } from '../../../lib/decodeText';
import { naturalOrder } from '../../../lib/naturalOrder';
import type { Offered } from '../../build/projects/offered';
import { isHdl, isZip } from '../../build/projects/paths';

export interface Entry {
  name: string;
  /** Unless it is a folder. */
  file?: Offered;
  /** By their paths within it. */
  inside: Offered[];
}

/** Stands in a folder of feedback pages, and lists them. */
export const pagesList = '.roundscope-pages.json';

/** Of systems, office programs, editors and version control. */
const junk =
  /^(__MACOSX|\.DS_Store|\._.*|Icon[\r_]|\.(Spotlight-V100|fseventsd|Trash.*|localized|directory)|(eh)?thumbs\.db|desktop\.ini|\$RECYCLE\.BIN|System Volume Information|~\$.*\.(xls|doc|csv).*|\.~lock\..*#|\.(git(hub|ignore|attributes|keep)?|svn|hg|vscode|idea))$/is;

/** Without junk, in the order of their names. */
export function entriesOf(files: Offered[]): Entry[] {
  const entries = new Map<string, Entry>();
  for (const file of files) {
    const [first = '', ...rest] = file.path.split('/');
    if (!first || junk.test(first)) continue;
    let name = first;
    // A ZIP can hold one name twice.
    for (let copy = 2; rest.length ? entries.get(name)?.file : entries.has(name); copy++)
      name = `${first} (${copy})`;
    const entry = entries.get(name) ?? { name, inside: [] };
    entries.set(name, entry);
    const path = rest.join('/');
    if (!rest.length) entry.file = file;
    else if (path || file.refusal) entry.inside.push({ ...file, path });
  }
  return [...entries.values()].sort(
    (one, other) => naturalOrder(one.name, other.name) || (one.name < other.name ? -1 : 1),
  );
}

/** Empty if the file is too large for a list of a class, or cannot be read. */
export const listText = async (file?: Offered): Promise<string> =>
  file && !file.refusal && file.size < 20e6 ? file.bytes().then(decodeText, () => '') : '';

/** The CSV or the pages of an earlier grading, whatever they are called. */
export async function isEarlierOutput({ name, file, inside }: Entry): Promise<boolean> {
  if (/\.csv$/i.test(name)) return /^name[,;]student[,;]verdict[,;]/.test(await listText(file));
  return (
    inside.some(({ path }) => path === pagesList) &&
    !inside.some(({ path }) => isHdl(path) || isZip(path))
  );
}
