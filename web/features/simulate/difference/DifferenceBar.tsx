import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Cipher, Kind } from '../../../ciphers/cipher';
import { range } from '../../../lib/arrays';
import { onesIn } from '../../../lib/bits';
import { Choice } from '../../../ui/controls/Choice';
import { Provenance } from '../../../ui/controls/Provenance';
import { flippedPart } from '../bytes/reading';
import { SecondOutput } from '../bytes/SecondOutput';
import { commands } from '../commands';
import { randomText, spell } from '../form';
import { HexField } from '../inputs/HexField';
import { edit, useSimulate } from '../store';
import styles from './difference.module.css';
import type { Flip, Second } from './second';

const change = (second: Second): void => edit({ ...useSimulate.getState().form, second });

function BitChoice({ flip, cipher }: { flip: Flip; cipher: Cipher }): ReactNode {
  const mode = useSimulate((state) => state.form.bytes?.mode);
  // A string of bytes has no words, so its bits are counted from its end.
  const string = mode &&
    mode !== 'ctr' && [{ name: flippedPart(mode), offset: 0, bits: cipher.blockBits }];
  const words = flip.kind === 'key' ? cipher.keyWords : string || cipher.blockWords;
  return (
    <select
      className="mono"
      aria-label="Bit to flip"
      value={flip.bit}
      onChange={(event) => change({ ...flip, bit: Number(event.target.value) })}
    >
      {words.flatMap(({ name, offset, bits }) =>
        range(bits)
          .reverse()
          .map((bit) => (
            <option key={offset + bit} value={offset + bit}>
              {name}[{bit}]
            </option>
          )),
      )}
    </select>
  );
}

function SecondResult(): ReactNode {
  const session = useSimulate((state) => state.session);
  const results = useSimulate(({ snapshot }) =>
    snapshot?.session === session ? snapshot?.results : undefined,
  );
  const [first, second] = results ?? [];
  if (session?.bytes) {
    return (
      <p className={styles.result} data-testid="difference">
        <SecondOutput bytes={session.bytes} /> <Provenance origin="simulated" />
      </p>
    );
  }
  if (!session || !first) return null;
  if (!second)
    return <p className={styles.result}>The second run gave no result for this block.</p>;
  const { cipher } = session.design;
  const name = session.run.facts.blocks > 1 ? `Result ${first.block + 1}` : 'Result';
  return (
    <p className={styles.result} data-testid="difference">
      {name}{' '}
      <span className="mono">{spell(second.output, cipher, 'block', session.message.order)}</span>{' '}
      differs in <strong>{onesIn(first.output ^ second.output)}</strong> of {cipher.blockBits} bits
      {second.output !== second.expected && <strong>, and from the model</strong>}{' '}
      <Provenance origin="simulated" />
    </p>
  );
}

/** Chooses the second input, and tells how far its result is from the first. */
export default function DifferenceBar({ second }: { second: Second }): ReactNode {
  const { cipher } = useSimulate((state) => state.design);
  const form = useSimulate((state) => state.form);
  const xor = useSimulate((state) => state.xor);
  return (
    <section className={styles.bar} aria-label="Difference">
      <strong>Second run</strong>
      <Choice<Kind | 'other'>
        label="Second input"
        value={'key' in second ? 'other' : second.kind}
        options={[
          {
            value: 'block',
            label: `Flip a ${form.bytes ? flippedPart(form.bytes.mode) : form.mode === 'ctr' ? 'counter' : 'block'} bit`,
          },
          { value: 'key', label: 'Flip a key bit' },
          { value: 'other', label: 'Another key' },
        ]}
        onChange={(kind) =>
          change(kind === 'other' ? { key: randomText(cipher, 'key') } : { kind, bit: 0 })
        }
      />
      {'key' in second ? (
        <HexField
          label="Key"
          name="Second key"
          kind="key"
          text={second.key}
          cipher={cipher}
          order={form.order}
          onChange={(text) => change({ key: text })}
        />
      ) : (
        <BitChoice flip={second} cipher={cipher} />
      )}
      <label className={styles.xor} title="The waveforms show the XOR of the two runs">
        <input
          type="checkbox"
          checked={xor}
          onChange={(event) => useSimulate.setState({ xor: event.target.checked, chart: 'waves' })}
        />
        Waves as XOR
      </label>
      <SecondResult />
      <button
        className="icon quiet"
        aria-label="End the second run"
        onClick={commands.difference.run}
      >
        <X />
      </button>
    </section>
  );
}
