import {
  BookOpen,
  ChevronDown,
  ClipboardCheck,
  Dices,
  Diff,
  Download,
  FileCode,
  Layers,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { type ByteOrder, cipherTitle } from '../../../ciphers/cipher';
import { designTitle, directionProblem } from '../../../designs/design';
import { count } from '../../../lib/text';
import { Choice } from '../../../ui/controls/Choice';
import { onDemand } from '../../../ui/onDemand';
import { commands } from '../commands';
import { randomText, readCount, withPublishedVector, withSetting } from '../form';
import { edit, useSimulate } from '../store';
import { FirstInputs } from './FirstInputs';
import styles from './inputs.module.css';

const DifferenceBar = onDemand(() => import('../difference/DifferenceBar'));

const Cautions = onDemand(() => import('./Cautions'));

const DecryptOffer = onDemand(() => import('./DecryptOffer'));

const extras = [
  ['Difference', commands.difference, Diff],
  ['Check', commands.check, ClipboardCheck],
  ['Export', commands.export, Download],
] as const;

export function InputBar(): ReactNode {
  const second = useSimulate((state) => state.form.second);
  const unusual = useSimulate(({ design, form }) => design.built ?? form.powerUp);
  const offering = useSimulate(
    ({ design, form, offering }) => offering || (form.decrypt && directionProblem(design, form)),
  );
  return (
    <>
      <Inputs />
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

  function turn(decrypt: boolean): void {
    if (directionProblem(design, { ...form, decrypt })) useSimulate.setState({ offering: true });
    else edit(withSetting(form, cipher, { decrypt }));
  }

  function randomise(): void {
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
        options={[false, true].map((decrypt) => ({
          value: decrypt,
          label: decrypt ? 'Decrypt' : 'Encrypt',
          unavailable: decrypt ? undefined : directionProblem(design, { ...form, decrypt }),
        }))}
        onChange={turn}
      />
      <FirstInputs blockLabel={several ? 'Block 1' : 'Block'} />
      <div className={styles.tools}>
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
          aria-label="Load the published vector"
          title="Load the published vector"
          disabled={!cipher.vector}
          onClick={() =>
            edit(withPublishedVector({ ...form, decrypt: form.decrypt && design.decrypts }, cipher))
          }
        >
          <BookOpen />
        </button>
        <button
          className="icon"
          aria-label="Random key and blocks"
          title="Random key and blocks"
          onClick={randomise}
        >
          <Dices />
        </button>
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
