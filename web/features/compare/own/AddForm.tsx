import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { areaMetrics, metricHeading, ownMetrics } from './metrics';
import styles from './own.module.css';
import type { Column } from './reading/columns';
import { readResult, tidy } from './reading/result';
import { identifyTechnology } from './reading/technology';
import { addFrom, type Outcome, Report } from './Report';
import { TechnologyField } from './TechnologyField';

type Field = Column['field'];

const column = (field: Field, heading: string): Column => ({ field, heading, unit: '' });
const name = column('name', 'Name');
const technology = column('technology', 'Technology');
const cipher = column('cipher', 'Cipher');
const note = column('note', 'Note');

export function AddForm(): ReactNode {
  const [typed, setTyped] = useState<Partial<Record<Field, string>>>({});
  const [outcome, setOutcome] = useState<Outcome>();
  /** Nothing was typed since the last result went in, so Add has nothing to do. */
  const [spent, setSpent] = useState(false);

  function set(field: Field, text: string): void {
    setTyped({ ...typed, [field]: text });
    setSpent(false);
  }

  const { areas = areaMetrics } = identifyTechnology(typed.technology ?? '');
  // An area that is filled in stays in view, even if the technology has no such unit.
  const figures = ownMetrics
    .filter((metric) => !areaMetrics.includes(metric) || areas.includes(metric) || typed[metric])
    .map((metric) => column(metric, metricHeading(metric)));

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (spent) return;
    const cells = [name, technology, cipher, note, ...figures].map((one): [Column, string] => [
      one,
      tidy(typed[one.field] ?? ''),
    ]);
    const result = await addFrom(() => ({
      results: [readResult(cells, { pointIsDecimal: true })],
      problems: [],
      notes: [],
    }));
    setOutcome(result);
    if ('refusal' in result) return;
    setTyped({ technology: typed.technology, cipher: typed.cipher });
    setSpent(true);
  }

  const input = ({ field, heading }: Column, more: object = {}): ReactNode => (
    <label key={field}>
      {heading}
      <input
        value={typed[field] ?? ''}
        onChange={(event) => set(field, event.target.value)}
        {...more}
      />
    </label>
  );

  return (
    <form className={styles.form} aria-label="Add a result" onSubmit={submit}>
      <div className={styles.texts}>
        {input(name, { 'data-autofocus': true })}
        <TechnologyField
          label={technology.heading}
          value={typed.technology ?? ''}
          onChange={(text) => set('technology', text)}
        />
        {input(cipher, { placeholder: 'Optional: SIMON 64/128' })}
        {input(note, { placeholder: 'Optional: tool, source' })}
      </div>
      <div className={styles.figures}>{figures.map((one) => input(one))}</div>
      <div className={styles.row}>
        <button className="primary">Add</button>
        <span className="muted small">
          Fill in the figures that you have. A chart shows a result that has both of its axes.
        </span>
      </div>
      <Report outcome={outcome} />
    </form>
  );
}
