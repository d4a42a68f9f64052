import { type ReactNode, useState } from 'react';
import type { DecimalMark } from '../../../lib/numbers';
import { count } from '../../../lib/text';
import { FileButton } from '../../../ui/controls/FileButton';
import { TextArea } from '../../../ui/controls/TextArea';
import { fits } from '../../../ui/textLimits';
import { exportResults } from './export';
import styles from './own.module.css';
import { limits } from './point';
import { readCsv, tooLarge } from './reading/csv';
import { refuse } from './reading/numbers';
import { addFrom, type Outcome, Report } from './Report';
import { TechnologyField } from './TechnologyField';

const example = 'Name, Technology, LUTs, Throughput (Mbps)\nMy core, Spartan-6, 210, 480.5';

/** A text box takes seconds to lay out more than this, so a longer paste is read at once. */
const shown = { characters: 100_000, lines: 5000 };

export function Import(): ReactNode {
  const [text, setText] = useState('');
  const [technology, setTechnology] = useState('');
  const [mark, setMark] = useState<DecimalMark>();
  const [outcome, setOutcome] = useState<Outcome>();

  async function add(source: string | File): Promise<void> {
    const read = async (): Promise<string> => {
      if (typeof source === 'string') return source;
      return source.size > limits.bytes ? refuse(tooLarge) : source.text();
    };
    setOutcome(await addFrom(async () => readCsv(await read(), { mark, technology })));
  }

  return (
    <div className={styles.form}>
      <label>
        Rows from a spreadsheet, Markdown or LaTeX, with their headings
        <TextArea
          rows={5}
          placeholder={example}
          value={text}
          limits={shown}
          onChange={setText}
          onFile={add}
          onRefuse={(reason, offered = '') =>
            fits(offered, shown) ? setOutcome({ refusal: reason }) : void add(offered)
          }
        />
      </label>
      <div className={styles.texts}>
        <TechnologyField
          label="Technology of rows without one"
          value={technology}
          onChange={setTechnology}
        />
        <label>
          Decimal mark
          <select
            value={mark ?? ''}
            onChange={(event) => setMark((event.target.value || undefined) as DecimalMark)}
          >
            <option value="">As the table shows</option>
            <option value=".">Point: 1,234.5</option>
            <option value=",">Comma: 1.234,5</option>
          </select>
        </label>
      </div>
      <div className={styles.row}>
        <button className="primary" onClick={() => add(text)}>
          Add these rows
        </button>
        <FileButton accept=".csv,.tsv,.txt,.md,.tex,text/csv,text/plain" onFile={add}>
          Open a CSV file…
        </FileButton>
        <span className="muted small">
          Up to {limits.bytes / 2 ** 20} MB and {count(limits.rows, 'row')}.{' '}
          <button className="link" onClick={() => exportResults([])}>
            Save an empty table
          </button>
        </span>
      </div>
      <Report outcome={outcome} />
    </div>
  );
}
