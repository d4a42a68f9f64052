// A teacher's own assignment, from a file or from a link on this site.
import { decodeText } from '../../../../lib/decodeText';
import { errorText, InputError } from '../../../../lib/errors';
import { baseName } from '../../../../lib/paths';
import { download, noAnswer } from '../../../../lib/site/download';
import { unescaped } from '../../../../lib/site/unescaped';
import { quoted } from '../../../../lib/text';
import type { WorkOn } from '../../../build/project';
import type { Assignment } from '../../assignment';
import { readAssignment } from '../../format/read';

export type TeachersFile = NonNullable<WorkOn['file']>;

export interface Chosen {
  assignment: Assignment;
  /** Missing for one of the course. */
  file?: TeachersFile;
}

/** Far more than the reader takes. It keeps a file that was picked by mistake out of memory. */
const mostBytes = 20e6;

const saveInstead = 'Save the file to your computer, and open it from there.';

export function readTeachersFile(file: TeachersFile): Chosen {
  if (/^\s*<(!doctype|html|head|body|\?xml|!--.*?-->\s*<)/is.test(file.text.slice(0, 1000))) {
    const cause = file.from
      ? 'The server may ask you to log in, or may answer a wrong link with a page. '
      : '';
    throw new InputError(
      `${quoted(file.name)} is a web page, not an assignment in Markdown. ${cause}Ask your teacher for the .md file itself.`,
    );
  }
  return { assignment: readAssignment(file.name, file.text), file };
}

export async function assignmentInFile(file: File): Promise<Chosen> {
  if (file.size > mostBytes)
    throw new InputError(`${quoted(file.name)} is far too large to be an assignment.`);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  return readTeachersFile({ name: file.name, text });
}

/** A link may be relative to the site. One to another host is refused. */
export function urlOnSite(link: string): URL {
  const url =
    link.trim() && URL.canParse(link, document.baseURI) && new URL(link, document.baseURI);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InputError(`${quoted(link)} is not a link to a file on this site. ${saveInstead}`);
  if (url.origin !== location.origin) {
    throw new InputError(
      `That link leads to ${url.origin}, and RoundScope asks no site but its own, ${location.origin}. ${saveInstead}`,
    );
  }
  // The link that a teacher hands out names the file behind its "#".
  const inner = new URLSearchParams(/^#\/learn\/assignment\?(.*)/.exec(url.hash)?.[1]).get('from');
  return inner ? urlOnSite(inner) : url;
}

/** The same for all spellings of a link. */
export const pathOnSite = ({ pathname, search }: URL): string =>
  pathname.replace(/^\/+/, '/') + search;

export async function assignmentAt(link: string): Promise<Chosen> {
  const url = urlOnSite(link);
  const from = pathOnSite(url);
  const bytes = await download(url).catch((error: unknown) => {
    const cause = errorText(error);
    const remedy = cause === noAnswer ? saveInstead : 'Check the link, or ask your teacher.';
    throw new InputError(`${from} could not be loaded: ${cause}. ${remedy}`);
  });
  const name = unescaped(baseName(url.pathname)) || from;
  return readTeachersFile({ name, text: decodeText(new Uint8Array(bytes)), from });
}
