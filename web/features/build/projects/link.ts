// A small project behind the `#` of a link: its saved form, deflated, in base64url.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { InputError } from '../../../lib/errors';
import type { Project } from '../project';
import { fromSaved, parseAs, savedProject, toSaved, withPlainNames } from './format';
import { limitTexts } from './limits';

/** As in `#/build?project=…`. */
export const linkParameter = 'project';

/** Browsers take more, but mail and forums cut long links. */
const linkLimits = { characters: 16_000, bytes: 500_000 };

export function packForLink(project: Project): string {
  const bytes = strToU8(JSON.stringify(toSaved(project)));
  const packed =
    bytes.length <= linkLimits.bytes &&
    btoa(strFromU8(deflateSync(bytes, { level: 9 }), true))
      .replaceAll('+', '-')
      .replaceAll('/', '_')
      .replaceAll('=', '');
  if (packed && packed.length <= linkLimits.characters) return packed;
  throw new InputError(
    `This project is too large for a link, which holds ${linkLimits.characters.toLocaleString('en')} characters, or about 1,000 lines of Verilog. Save it as a ZIP, and send that.`,
  );
}

export function unpackFromLink(packed: string): Project {
  const tooLarge = new InputError('The project in this link is larger than a link may hold.');
  // Mail programs break lines, and take the full stop of a sentence along.
  const digits = packed.replace(/[^\w-]/g, '');
  if (digits.length > linkLimits.characters) throw tooLarge;
  let bytes;
  try {
    const deflated = strToU8(atob(digits.replaceAll('-', '+').replaceAll('_', '/')), true);
    bytes = inflateSync(deflated, { out: new Uint8Array(linkLimits.bytes + 1) });
  } catch {
    throw new InputError('The project in this link is cut short or damaged. Ask for it as a ZIP.');
  }
  if (bytes.length > linkLimits.bytes) throw tooLarge;
  const project = fromSaved(parseAs(savedProject, strFromU8(bytes), 'The project in this link'));
  limitTexts(project.files);
  return withPlainNames(project);
}
