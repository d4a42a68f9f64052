import { memo, type ReactNode } from 'react';
import { hasTag } from '../../../ciphers/bytes/byteMessage';
import { bytesOfLabel } from '../../../ciphers/bytes/frames';
import { reorder } from '../../../ciphers/cipher';
import { type ByteMode, inputAt, outputAt } from '../../../ciphers/message';
import { at } from '../../../lib/arrays';
import { toHex } from '../../../lib/bits';
import { Agreement } from '../panes/Agreement';
import { CycleLink } from '../panes/CycleLink';
import panes from '../panes/panes.module.css';
import { useCurrentRowInView } from '../panes/useCurrentRowInView';
import type { ByteResult, Session } from '../session';
import { edit, useSimulate } from '../store';
import styles from './bytes.module.css';
import { callAt, callName } from './calls';
import { turned } from './changes';

const stories: Partial<Record<ByteMode, string>> = {
  ctr: 'The core encrypts counters, and its results are XORed with the text.',
  cmac: 'The first call gives the subkeys. The last result of the chain is the tag.',
  'ctr-cmac':
    'The nonce, the associated data (AD) and the ciphertext each have a CMAC chain. The tag is the XOR of their last results.',
  aead: 'The core absorbs the nonce and the associated data (AD) without a result.',
};

interface RowProps {
  session: Session;
  bytes: ByteResult;
  block: number;
  current: boolean;
}

function CoreResult({ session, bytes, block }: Omit<RowProps, 'current'>): ReactNode {
  const { design, message, run } = session;
  const { role, silent, label } = at(message.blocks, block);
  const { result } = at(run.facts.outcomes, block);
  const note = (text: string): ReactNode => <span className={styles.note}>{text}</span>;
  if (silent) return note('none');
  if (role === 'text' && bytes.output.authentic === false) return note('withheld');
  if (role === 'tag' && message.decrypt) return note(result === 1n ? 'right' : 'wrong');
  const digits = toHex(
    reorder(result, design.cipher, 'block', message.order),
    design.cipher.blockBits,
  );
  return role === 'text' ? digits.slice(0, 2 * bytesOfLabel(label)) || note('empty') : digits;
}

const Row = memo(function Row({ session, bytes, block, current }: RowProps): ReactNode {
  const { design, message, run, expected } = session;
  const { firstIn, lastOut, result } = at(run.facts.outcomes, block);
  const input = toHex(inputAt(message, design.cipher, block), design.cipher.blockBits);
  return (
    <tr aria-current={current}>
      <th scope="row">{block + 1}</th>
      <td className={styles.role} title={`data_i: ${input}`}>
        {callName(callAt(message, block))}
      </td>
      <td>
        <CycleLink session={session} cycle={firstIn} />
      </td>
      <td>
        <CycleLink session={session} cycle={lastOut} />
      </td>
      <td className={styles.result}>
        <CoreResult session={session} bytes={bytes} block={block} />{' '}
        {outputAt(message, design.cipher, block, result) !== at(expected, block) && (
          <Agreement holds={false}>the model</Agreement>
        )}
      </td>
    </tr>
  );
});

/** Each call of the core in a message of bytes. */
export function ByteResults({ session, bytes, block }: Omit<RowProps, 'current'>): ReactNode {
  const { mode, decrypt } = bytes.message;
  const body = useCurrentRowInView(block);

  function decryptResult(): void {
    const { form, session: current } = useSimulate.getState();
    if (form.bytes && current === session)
      edit(turned(form, form.bytes, session.design.cipher, bytes));
  }

  return (
    <table className={`${panes.table} ${styles.calls}`}>
      <caption>
        {stories[mode]} {mode === 'ctr-cmac' && decrypt && 'CTR starts only if that tag is right. '}
        {!decrypt && (
          <button className="link" onClick={decryptResult}>
            {mode === 'cmac'
              ? 'Verify this tag'
              : `Decrypt ${hasTag(mode) ? 'and verify ' : ''}this result`}
          </button>
        )}
      </caption>
      <thead>
        <tr>
          <th>Block</th>
          <th>Role</th>
          <th>In</th>
          <th>Out</th>
          <th>The core’s result</th>
        </tr>
      </thead>
      <tbody ref={body}>
        {session.run.facts.outcomes.map((_, index) => (
          <Row
            key={index}
            session={session}
            bytes={bytes}
            block={index}
            current={index === block}
          />
        ))}
      </tbody>
    </table>
  );
}
