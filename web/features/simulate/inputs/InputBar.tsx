import {
  BookOpen,
  ChevronDown,
  ClipboardCheck,
  Dices,
  Diff,
  Download,
  FileCode,
  Layers,
  Mail,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { type ByteOrder, cipherTitle } from '../../../ciphers/cipher';
import { designTitle, directionProblem } from '../../../designs/design';
import { count } from '../../../lib/text';
import { Choice } from '../../../ui/controls/Choice';
import { onDemand } from '../../../ui/onDemand';
import { commands } from '../commands';
import { coreUse, randomText, readCount, withPublishedVector, withSetting } from '../form';
import { edit, settledSession, useSimulate, withByteCode } from '../store';
import { FirstInputs } from './FirstInputs';
import styles from './inputs.module.css';

const DifferenceBar = onDemand(() => import('../difference/DifferenceBar'));

const Cautions = onDemand(() => import('./Cautions'));

const MessageBar = onDemand(() => import('../bytes/MessageBar'));

const DecryptOffer = onDemand(() => import('./DecryptOffer'));

const extras = [
  ['Difference', commands.difference, Diff],
  ['Check', commands.check, ClipboardCheck],
  ['Export', commands.export, Download],
] as const;

export function InputBar(): ReactNode {
  const second = useSimulate((state) => state.form.second);
  const bytes = useSimulate((state) => state.form.bytes);
  const unusual = useSimulate(({ design, form }) => design.built ?? form.powerUp);
  const offering = useSimulate(
    ({ design, form, offering }) =>
      offering || (form.decrypt && directionProblem(design, coreUse(form))),
  );
  return (
    <>
      <Inputs />
      {bytes && <MessageBar bytes={bytes} />}
      {offering && <DecryptOffer />}
      {unusual && <Cautions />}
      {second && <DifferenceBar second={second} />}
    </>
  );
}

function Inputs(): ReactNode {
  const design = useSimulate((state) => state.design);
  const form = useSimulate((state) => state.form);
  const { cipher } = design;
  const { storedOrder } = cipher;
  const blocks = form.blocks.length + (readCount('seeded', form.seeded).value ?? 0);
  const several = blocks > 1;

  const { bytes } = form;
  const directions = bytes?.mode === 'cmac' ? ['Make tag', 'Verify'] : ['Encrypt', 'Decrypt'];
  const exampleLabel =
    bytes && !cipher.messageVector ? 'Load an example' : 'Load the published vector';
  const randomLabel = bytes ? 'Random key and nonce' : 'Random key and blocks';
  const problemTo = (decrypt: boolean): string | undefined =>
    directionProblem(design, coreUse({ ...form, decrypt }));

  function turn(decrypt: boolean): void {
    if (problemTo(decrypt)) useSimulate.setState({ offering: true });
    else if (!bytes) edit(withSetting(form, cipher, { decrypt }));
    else
      withByteCode(async ({ turned }) => {
        // The other direction starts from this one's result, which may still be on its way.
        const session = await settledSession();
        if (useSimulate.getState().form === form) edit(turned(form, bytes, cipher, session?.bytes));
      });
  }

  function randomise(): void {
    if (bytes) return withByteCode(({ randomised }) => edit(randomised(form, bytes, cipher)));
    const random = form.blocks.map(({ key, gap }) => ({
      gap,
      text: randomText(cipher, 'block'),
      key: key === undefined ? key : randomText(cipher, 'key'),
    }));
    edit({ ...form, blocks: random });
  }

  return (
    <div className={styles.bar}>
      <button
        className={styles.design}
        aria-haspopup="dialog"
        title="Choose a design (D)"
        onClick={commands.picker.run}
      >
        <span>
          <strong>{cipherTitle(cipher)}</strong>
          <span>
            {design.built && 'Yours: '}
            {designTitle(design)}
          </span>
        </span>
        <ChevronDown />
      </button>
      <Choice
        label="Direction"
        value={form.decrypt}
        options={directions.map((label, index) => ({
          value: index > 0,
          label,
          unavailable: index ? undefined : problemTo(false),
        }))}
        onChange={turn}
      />
      <FirstInputs blockLabel={several ? 'Block 1' : 'Block'} />
      <div className={styles.tools} data-crowded={design.programmable}>
        {storedOrder && (
          <select
            aria-label="Byte order"
            title={`Paper order: as the designers print it. ${storedOrder.label}: ${storedOrder.note}.`}
            value={form.order}
            onChange={(event) =>
              edit(withSetting(form, cipher, { order: event.target.value as ByteOrder }))
            }
          >
            <option value="paper">Paper order</option>
            <option value={storedOrder.name}>{storedOrder.label}</option>
          </select>
        )}
        <button
          className="icon"
          aria-label={exampleLabel}
          title={exampleLabel}
          disabled={!cipher.vector}
          onClick={() =>
            edit(withPublishedVector({ ...form, decrypt: form.decrypt && design.decrypts }, cipher))
          }
        >
          <BookOpen />
        </button>
        <button className="icon" aria-label={randomLabel} title={randomLabel} onClick={randomise}>
          <Dices />
        </button>
        {!bytes && (
          <button
            aria-haspopup="dialog"
            title="Edit blocks, keys and mode (B)"
            onClick={commands.stream.run}
          >
            <Layers />
            {several || form.mode !== 'ecb'
              ? `${count(blocks, 'block')}, ${form.mode.toUpperCase()}`
              : 'Add blocks'}
          </button>
        )}
        {!(bytes && cipher.aead) && (
          <button
            title={
              bytes
                ? 'Back to whole blocks (M)'
                : 'A message of any length, in hex or as text, with or without a tag (M)'
            }
            onClick={commands.message.run}
          >
            {bytes ? <Layers /> : <Mail />}
            {bytes ? 'Blocks' : 'Message'}
          </button>
        )}
        {design.programmable && (
          <button
            aria-haspopup="dialog"
            onClick={() => useSimulate.setState({ dialog: 'program' })}
          >
            <FileCode />
            {form.program === undefined ? 'Edit program' : 'Edited program'}
          </button>
        )}
        <div className={styles.extras}>
          {extras.map(([name, command, Icon]) => (
            <button
              key={name}
              className={styles.extra}
              aria-label={command.label}
              title={`${command.label} (${command.keys.join(' ')})`}
              {...(command === commands.difference
                ? { 'aria-pressed': Boolean(form.second) }
                : { 'aria-haspopup': 'dialog' })}
              onClick={command.run}
            >
              <Icon />
              {name}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
