import type { ReactNode } from 'react';
import { cipherTitle } from '../../ciphers/cipher';
import { type Design, designTitle } from '../../designs/design';
import { Provenance } from '../../ui/controls/Provenance';
import type { Check } from './audit/check';
import { signed } from './audit/ourColumns';
import type { Sheet, SheetRow } from './audit/sheets';
import styles from './sheet.module.css';

export function CoreLink({ design }: { design: Design }): ReactNode {
  return (
    <a href={`#/simulate/${design.id}`}>
      {cipherTitle(design.cipher)}: {designTitle(design)}
    </a>
  );
}

function Working({ heading, check }: { heading: string; check: Check }): ReactNode {
  const { words, working, recomputed, printed, excess, cause } = check;
  return (
    <li>
      <strong>{heading}</strong> = {words} = {working} = {recomputed}.{' '}
      {cause ? (
        <>
          <span className={styles.disagrees}>
            Printed: {printed} ({signed(100 * excess, 2)} %).
          </span>{' '}
          Likely cause: {cause.charAt(0).toLowerCase() + cause.slice(1)}
        </>
      ) : (
        <span className="muted">
          Agrees{Number(printed) === Number(recomputed) ? '' : ', within rounding'}.
        </span>
      )}
    </li>
  );
}

export function RowDetails({ sheet, row }: { sheet: Sheet; row: SheetRow }): ReactNode {
  const checks = sheet.headings.flatMap((heading, at) => {
    const check = row.printed[at]?.check;
    return check ? <Working key={heading} heading={heading} check={check} /> : [];
  });
  return (
    <div className={styles.details}>
      {checks.length > 0 && (
        <div>
          <h5>The paper’s formulas</h5>
          <ul>{checks}</ul>
        </div>
      )}
      {row.designs.map((design, index) => (
        <div key={design.id}>
          <h5>
            Our core: <CoreLink design={design} />
          </h5>
          <p>
            {design.summary} {design.reading}
          </p>
          <ul>
            {sheet.ours.map(({ heading, origin, decimals }, at) => {
              const { value, source, cause } = row.ours[at]?.[index] ?? {};
              return (
                <li key={heading}>
                  {heading}: {value?.toFixed(decimals) ?? 'none'} <Provenance origin={origin} />{' '}
                  <span className="muted">{source}.</span> {cause}
                </li>
              );
            })}
          </ul>
        </div>
      ))}
    </div>
  );
}
