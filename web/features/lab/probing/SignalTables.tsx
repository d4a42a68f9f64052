import { Fragment, type ReactNode } from 'react';
import { count } from '../../../lib/text';
import { formatAddress } from '../../../ui/address/address';
import layout from '../sheet/layout.module.css';
import type { SignalFinding } from './findings';
import type { Locate } from './origins';
import styles from './probing.module.css';
import type { Probing } from './study';
import { bitsText, coverageInWords, scoreText, untestedSignals } from './words';

interface Props {
  id: string;
  result: Probing;
  locate?: Locate;
}

export const sourceLink = (id: string, signal: string): string =>
  formatAddress({ path: `/simulate/${id}`, query: new URLSearchParams({ tab: 'source', signal }) });

const mostRows = 8;

const breakable = (signal: string): ReactNode =>
  signal.split(/(?<=\.)/).map((step, index) => (
    <Fragment key={index}>
      {step}
      <wbr />
    </Fragment>
  ));

interface TableProps extends Omit<Props, 'result'> {
  signals: SignalFinding[];
  columns: Record<string, (found: SignalFinding) => string | undefined>;
}

function SignalTable({ id, locate, signals, columns }: TableProps): ReactNode {
  return (
    <>
      <table className={styles.table}>
        <thead>
          <tr>
            <th>Signal</th>
            {Object.keys(columns).map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {signals.slice(0, mostRows).map((found) => {
            const origin = locate?.(found.signal);
            return (
              <tr key={found.signal}>
                <th scope="row">
                  <a
                    href={sourceLink(id, found.signal)}
                    title={origin && `${origin.file}:${origin.line}`}
                  >
                    <code>{breakable(found.signal)}</code>
                  </a>
                </th>
                {Object.entries(columns).map(([title, textOf]) => (
                  <td key={title}>{textOf(found)}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      <p className="muted small">
        A gate without a name counts with the signal that it feeds.
        {signals.length > mostRows &&
          ` The CSV has ${count(signals.length - mostRows, 'more signal')}.`}
      </p>
    </>
  );
}

export function LeakingSignals({ result, ...rest }: Props): ReactNode {
  return (
    <section className={layout.panel} aria-label="Signals that leak">
      <header>
        <h3>Signals that leak</h3>
      </header>
      <SignalTable
        {...rest}
        signals={result.signals.filter(({ leaking }) => leaking)}
        columns={{
          Probes: ({ leaking }) => leaking.toLocaleString('en'),
          '−log₁₀ p': ({ worst }) => worst && scoreText(worst.minusLog10P),
        }}
      />
    </section>
  );
}

export function Coverage({ result, ...rest }: Props): ReactNode {
  return (
    <section className={layout.panel} aria-label="What was tested">
      <header>
        <h3>What was tested</h3>
      </header>
      <p>{coverageInWords(result)}</p>
      {result.tooWide > 0 && (
        <SignalTable
          {...rest}
          signals={untestedSignals(result)}
          columns={{
            'Too wide': ({ tooWide }) => tooWide.toLocaleString('en'),
            Bits: ({ untestedBits }) => untestedBits && bitsText(untestedBits),
          }}
        />
      )}
    </section>
  );
}
