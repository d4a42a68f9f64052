import { ShieldCheck, ShieldX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ByteOutput } from '../../../ciphers/bytes/byteMessage';
import { hexOfBytes } from '../../../ciphers/bytes/byteString';
import type { Cipher } from '../../../ciphers/cipher';
import { count } from '../../../lib/text';
import { Provenance } from '../../../ui/controls/Provenance';
import { Agreement } from '../panes/Agreement';
import type { ByteResult, Session } from '../session';
import styles from './bytes.module.css';
import { isSameOutput, madeName } from './calls';
import { readableText } from './changes';
import { Value } from './Value';

const hex = (bytes?: Uint8Array): string | undefined => bytes && hexOfBytes(bytes);

/** Whether the output is the designers', if the input is theirs. */
function matchesVector(cipher: Cipher, { message, output }: ByteResult): boolean | undefined {
  const { messageVector: vector } = cipher;
  if (!vector || message.key !== cipher.vector?.key) return undefined;
  const [plain, sealed] = [
    [vector.plaintext, undefined].join(),
    `${vector.ciphertext},${vector.tag}`,
  ];
  const [given, made] = message.decrypt ? [sealed, plain] : [plain, sealed];
  const written = ({ text, tag }: ByteOutput): string => [hex(text), hex(tag)].join();
  const isTheirs =
    hex(message.nonce) === vector.nonce &&
    hex(message.ad) === vector.ad &&
    written(message) === given;
  return isTheirs ? written(output) === made : undefined;
}

function Authenticity({ bytes: { message, output } }: { bytes: ByteResult }): ReactNode {
  const { authentic } = output;
  if (authentic === undefined) return null;
  return (
    <div className={styles.authenticity} data-authentic={authentic} role="status">
      {authentic ? <ShieldCheck /> : <ShieldX />}
      <span>
        <strong>The tag is {authentic ? 'right' : 'wrong'}.</strong>{' '}
        {!authentic &&
          message.mode !== 'cmac' &&
          'No plaintext is released. The wires still show what the hardware computes.'}
      </span>
    </div>
  );
}

/** What came of a message of bytes, with its checks and its cycles. */
export default function ByteVerdict(props: { session: Session; bytes: ByteResult }): ReactNode {
  const { session, bytes } = props;
  const { message, output, expected } = bytes;
  const { cipher } = session.design;
  const { cycles, blocks } = session.run.facts;
  const agrees = isSameOutput(output, expected);
  const published = matchesVector(cipher, bytes);
  const readable = message.decrypt && output.text && readableText(output.text);
  return (
    <>
      <Authenticity bytes={bytes} />
      {output.text && <Value name={madeName(message)} text={hexOfBytes(output.text)} />}
      {readable && <Value name="Text" text={readable} />}
      {output.tag && <Value name="Tag" text={hexOfBytes(output.tag)} />}
      {!agrees && expected.tag && <Value name="Model’s tag" text={hexOfBytes(expected.tag)} />}
      <p className="small">
        <Agreement holds={agrees}>the model</Agreement>
        {published !== undefined && (
          <Agreement holds={published} title={cipher.messageVector?.source}>
            the designers’ vector
          </Agreement>
        )}
      </p>
      <p className="small" data-testid="cycles">
        <span>
          {count(cycles, 'cycle')}{' '}
          <span className="muted">
            for {count(message.text.length, 'byte')}, in {count(blocks, 'call')} of the core
          </span>
        </span>
        <Provenance
          origin="simulated"
          detail="From an idle core without a key to the last result"
        />
      </p>
    </>
  );
}
