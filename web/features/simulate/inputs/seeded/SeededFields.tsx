import { type ReactNode, useState } from 'react';
import { mostCycles } from '../../../../engine/work';
import { simulator } from '../../../../ui/simulator';
import { Progress } from '../../../../ui/waves/Progress';
import { readForm, readCount } from '../../form';
import { cancelOpening, edit, useSimulate } from '../../store';
import styles from './seeded.module.css';

const lengths = [
  [1e5, '100,000 cycles'],
  [1e6, '1 million'],
  [1e7, '10 million'],
] as const;

/** Asks for a long run: a number of seeded blocks, or as many as it takes to fill some cycles. */
export function SeededFields(): ReactNode {
  const form = useSimulate((state) => state.form);
  const design = useSimulate((state) => state.design);
  const opening = useSimulate((state) => state.opening);
  const [failure, setFailure] = useState<string>();
  const { message } = readForm(design, { ...form, seeded: undefined, seed: undefined });

  async function fill(cycles: number): Promise<void> {
    setFailure(undefined);
    if (!message) return;
    const { base, perBlock } = await simulator().pace(design, message);
    const seeded = Math.max(1, Math.ceil((cycles - base) / perBlock)).toLocaleString('en');
    if (useSimulate.getState().form === form) edit({ ...form, seeded });
  }

  const input = (name: 'seeded' | 'seed', placeholder: string): ReactNode => (
    <input
      inputMode="numeric"
      placeholder={placeholder}
      value={form[name] ?? ''}
      aria-invalid={Boolean(readCount(name, form[name]).wanted)}
      onChange={(event) => edit({ ...form, [name]: event.target.value || undefined })}
    />
  );

  return (
    <div className={styles.fields}>
      <label>Seeded blocks {input('seeded', '0')}</label>
      <label>Seed {input('seed', '0')}</label>
      <span className="muted">Fill</span>
      {lengths.map(([cycles, label]) => (
        <button
          key={cycles}
          disabled={!message}
          aria-label={`Fill ${label.replace(' cycles', '')} cycles`}
          onClick={() => fill(cycles).catch((error: Error) => setFailure(error.message))}
        >
          {label}
        </button>
      ))}
      <p className="muted small" role="status">
        {failure ??
          `For a long run. They follow the blocks above, under the last key, for up to ${mostCycles.toLocaleString('en')} cycles in all.`}
      </p>
      {typeof opening === 'number' && (
        <Progress label="Simulating" fraction={opening} onAction={cancelOpening} />
      )}
    </div>
  );
}
