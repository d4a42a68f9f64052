import type { ReactNode } from 'react';
import { count } from '../../../lib/text';
import checkStyles from '../check.module.css';
import styles from './answers.module.css';
import type { Difference } from './report';

const mostShown = 100;

const marked = (digits: string, other: string): ReactNode =>
  (digits.match(/.{1,32}/g) ?? []).map((line, row) => (
    <div key={row} className={checkStyles.word}>
      {[...line].map((digit, place) =>
        digit === other[32 * row + place] ? digit : <mark key={place}>{digit}</mark>,
      )}
    </div>
  ));

export function DifferingRecords({ differing }: { differing: Difference[] }): ReactNode {
  if (!differing.length) return null;
  return (
    <div className={styles.records} tabIndex={0} role="group" aria-label="Records that differ">
      <table>
        <thead>
          <tr>
            <th>Record</th>
            <th colSpan={2}>Output</th>
            <th colSpan={2}>Given</th>
          </tr>
        </thead>
        {differing
          .slice(0, mostShown)
          .map(({ line, name, key, nonce, ad, input, theirs, right }) => (
            <tbody key={line}>
              <tr>
                <th scope="row">Line {line}</th>
                <td className="muted">File</td>
                <td className="mono">{marked(theirs, right)}</td>
                <td className="muted">Key</td>
                <td className="mono">{marked(key, key)}</td>
              </tr>
              <tr>
                <td className="muted">{name}</td>
                <td className="muted">Model</td>
                <td className="mono">{marked(right, right)}</td>
                <td className="muted">Input</td>
                <td className="mono">{marked(input, input)}</td>
              </tr>
              {Object.entries({ Nonce: nonce, AD: ad }).map(
                ([label, digits]) =>
                  digits && (
                    <tr key={label}>
                      <td colSpan={3} />
                      <td className="muted">{label}</td>
                      <td className="mono">{marked(digits, digits)}</td>
                    </tr>
                  ),
              )}
            </tbody>
          ))}
      </table>
      {differing.length > mostShown && (
        <p className="muted">
          And {count(differing.length - mostShown, 'more record')}. <code>roundscope check</code>{' '}
          lists them all.
        </p>
      )}
    </div>
  );
}
