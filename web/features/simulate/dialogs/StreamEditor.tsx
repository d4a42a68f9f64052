import { KeyRound, Plus, Trash2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { ByteOrder, Cipher } from '../../../ciphers/cipher';
import { modes } from '../../../ciphers/message';
import { count } from '../../../lib/text';
import { Choice } from '../../../ui/controls/Choice';
import { Dialog } from '../../../ui/controls/Dialog';
import shared from '../../../ui/controls/dialogFooter.module.css';
import { LoadAnswers } from '../answers/LoadAnswers';
import { firstMode } from '../bytes/byteForm';
import { commands } from '../commands';
import {
  type BlockForm,
  mostBlocks,
  randomText,
  readCount,
  stallChoices,
  withBlock,
  withRandomBlocks,
} from '../form';
import { HexField } from '../inputs/HexField';
import { SeededFields } from '../inputs/seeded/SeededFields';
import { edit, useSimulate } from '../store';
import styles from './dialogs.module.css';

const modeNotes = {
  ecb: 'Every block stands alone, so a pipeline can stay full.',
  ctr: 'The core encrypts a counter, and its result is XORed with the block. Counters do not depend on results, so a pipeline can stay full.',
  cbc: 'Each block is XORed with the ciphertext before it. Encryption must wait for that result, so a pipeline starves; decryption need not.',
};

function change(index: number, update: Partial<BlockForm>): void {
  edit(withBlock(useSimulate.getState().form, index, update));
}

/** A key that came with the block passes to the next, so that later blocks keep theirs. */
function remove(index: number): void {
  const { form } = useSimulate.getState();
  const blocks = form.blocks.map((block, each) =>
    each === index + 1 ? { ...block, key: block.key ?? form.blocks[index]?.key } : block,
  );
  edit({ ...form, blocks: blocks.toSpliced(index, 1) });
}

interface RowProps {
  block: BlockForm;
  index: number;
  only: boolean;
  keyFixed: boolean;
  cipher: Cipher;
  order: ByteOrder;
}

const Row = memo(function Row({
  block,
  index,
  only,
  keyFixed,
  cipher,
  order,
}: RowProps): ReactNode {
  const name = `block ${index + 1}`;
  const hasKey = block.key !== undefined;
  const wantedGap = readCount('gap', block.gap).wanted;
  return (
    <li>
      {hasKey && (
        <HexField
          label="Key"
          name={`Key from ${name}`}
          kind="key"
          text={block.key ?? ''}
          cipher={cipher}
          order={order}
          onChange={(key) => change(index, { key })}
        />
      )}
      <div>
        <HexField
          label={`Block ${index + 1}`}
          kind="block"
          text={block.text}
          cipher={cipher}
          order={order}
          onChange={(text) => change(index, { text })}
        />
        <label
          className={styles.gap}
          title={wantedGap ? `Type ${wantedGap}` : 'Idle cycles before this block is offered'}
        >
          Gap
          <input
            inputMode="numeric"
            placeholder="0"
            value={block.gap}
            aria-label={`Idle cycles before ${name}`}
            aria-invalid={Boolean(wantedGap)}
            onChange={(event) => change(index, { gap: event.target.value })}
          />
        </label>
        <button
          aria-label={`New key from ${name}`}
          aria-pressed={hasKey}
          disabled={index === 0 || (keyFixed && !hasKey)}
          onClick={() => change(index, { key: hasKey ? undefined : randomText(cipher, 'key') })}
        >
          <KeyRound />
          New key
        </button>
        <button
          className="icon"
          aria-label={`Remove ${name}`}
          disabled={only}
          onClick={() => remove(index)}
        >
          <Trash2 />
        </button>
      </div>
    </li>
  );
});

export default function StreamEditor({ onClose }: { onClose: () => void }): ReactNode {
  const form = useSimulate((state) => state.form);
  const { cipher, ports } = useSimulate((state) => state.design);
  const problem = useSimulate((state) => state.reading.problem);
  const only = form.blocks.length === 1;

  return (
    <Dialog title="Blocks, keys and mode" width="48rem" onClose={onClose}>
      <div className={styles.mode}>
        {!cipher.aead && (
          <Choice
            label="Mode"
            value={form.mode}
            options={modes.map((mode) => ({ value: mode, label: mode.toUpperCase() }))}
            onChange={(mode) => edit({ ...form, mode })}
          />
        )}
        <p className="muted small">
          {cipher.aead
            ? 'Each block is a nonce, and gives the tag of the empty message.'
            : modeNotes[form.mode]}{' '}
          <button
            className="link"
            onClick={() => {
              onClose();
              commands.message.run();
            }}
          >
            Run a message of any length{firstMode(cipher) !== 'ctr' && ', with a tag'}
          </button>
        </p>
        {form.mode !== 'ecb' && (
          <HexField
            label={form.mode === 'ctr' ? 'Counter' : 'IV'}
            kind="block"
            text={form.iv}
            cipher={cipher}
            order={form.order}
            onChange={(iv) => edit({ ...form, iv })}
          />
        )}
        {ports.stalls && (
          <>
            <Choice
              label="Stalls"
              value={form.stalls}
              options={stallChoices.map((value) => ({
                value,
                label: value === '0' ? 'No stalls' : `${value} %`,
              }))}
              onChange={(stalls) => edit({ ...form, stalls })}
            />
            <p className="muted small">
              How often the sender pauses, and the receiver is not ready.
            </p>
          </>
        )}
      </div>
      <ol className={styles.blocks}>
        {form.blocks.map((block, index) => (
          <Row
            key={index}
            block={block}
            index={index}
            only={only}
            keyFixed={ports.keyLifetime === 'fixed'}
            cipher={cipher}
            order={form.order}
          />
        ))}
      </ol>
      <SeededFields />
      <LoadAnswers />
      <footer className={shared.footer}>
        {[1, 10, 50].map((added) => (
          <button
            key={added}
            disabled={form.blocks.length >= mostBlocks}
            onClick={() => edit(withRandomBlocks(form, cipher, added))}
          >
            <Plus />
            {count(added, 'random block')}
          </button>
        ))}
        <button
          disabled={only && !form.seeded}
          onClick={() => edit({ ...form, blocks: form.blocks.slice(0, 1), seeded: undefined })}
        >
          Keep the first
        </button>
        <button className="primary" onClick={onClose}>
          Done
        </button>
        <p className="small" data-problem={Boolean(problem)}>
          {problem ?? `${count(form.blocks.length, 'typed block')} of at most ${mostBlocks}.`}
        </p>
      </footer>
    </Dialog>
  );
}
