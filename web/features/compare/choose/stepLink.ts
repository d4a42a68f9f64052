import { isBlockMode } from '../../../ciphers/bytes/byteMessage';
import type { Design } from '../../../designs/design';
import { count } from '../../../lib/text';
import { bytesLink } from '../bytesLink';
import { shapeOf, type Workload } from '../workload/workload';

/** Keeps the link short, and a processor's run within what Simulate takes. */
const mostBytes = 128;

const counting = (length: number): Uint8Array => Uint8Array.from({ length }, (_, index) => index);

/** Opens a message of the job in Simulate. One with a tag is shown as its sender sees it. */
export function stepLink(design: Design, workload: Workload): { href: string; text: string } {
  const { cipher } = design;
  const { mode, textBytes, adBytes, decrypt } = shapeOf(workload, cipher);
  const size = cipher.blockBits / 8;
  const cut = textBytes + adBytes > mostBytes;
  const bytes = cut ? size * Math.floor(mostBytes / size) : textBytes + adBytes;
  const href = bytesLink(design, {
    mode,
    key: design.built?.fixedKey ?? cipher.vector?.key ?? 0n,
    nonce: new Uint8Array(size),
    ad: counting(adBytes && bytes),
    text: counting(textBytes && bytes),
    decrypt: decrypt && isBlockMode(mode),
    order: 'paper',
  });
  return { href, text: `Step through ${cut ? `its first ${count(bytes, 'byte')}` : 'it'}` };
}
