import type { ReactNode } from 'react';
import { at } from '../../../lib/arrays';
import { count } from '../../../lib/text';
import { formatAddress } from '../../../ui/address/address';
import { useSteady, useStudy } from '../useStudy';
import { causesIn, causesStudy } from './causes';
import type { TtestSettings } from './setup';
import type { Ttest } from './study';
import styles from './ttest.module.css';
import { groupNames, levelText, tText } from './words';

interface Props {
  id: string;
  settings: TtestSettings;
  result: Ttest;
  cycle: number;
  /** The search waits for the test, from which it would take processors. */
  isWaiting: boolean;
}

const mostShown = 6;

/** The registers behind one cycle's t. Each leads to that cycle in Simulate. */
export function CauseTable({ id, settings, result, cycle, isWaiting }: Props): ReactNode {
  const tasks = isWaiting ? [] : [{ id, settings: causesIn(cycle, result, settings) }];
  const { results, error, left } = useStudy(causesStudy, useSteady(tasks));
  const [causes] = results;
  const shown = causes?.found.slice(0, mostShown) ?? [];
  const levels = result.levels.map((each) => at(each, cycle));
  const [fixed = 0, other = 0] = levels;
  const isFirst = settings.order === 1;

  const linkTo = (signal: string): string =>
    formatAddress({
      path: `/simulate/${id}`,
      query: new URLSearchParams({ cycle: String(result.firstCycle + cycle), signal }),
    });

  function remark(): string {
    if (!causes) return error ?? `Looking at each register…${left ? ` ${left}` : ''}`;
    const basis = `Registers are counted without noise, in ${count(causes.traces, 'trace')}.`;
    const more = causes.found.length - shown.length;
    if (!shown.length)
      return `No ${isFirst ? 'register' : 'pair'} differs by more than chance. ${basis}`;
    return more ? `${more} more differ less. ${basis}` : basis;
  }

  return (
    <>
      <table className={styles.causes}>
        <thead>
          <tr>
            <th>{isFirst ? 'Mean flips' : 'Variance of flips'}</th>
            {[...groupNames(settings), 'Difference', 't'].map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">The whole core</th>
            {[fixed, other, fixed - other].map((level, index) => (
              <td key={index}>{levelText(level)}</td>
            ))}
            <td>{tText(at(result.t, cycle))}</td>
          </tr>
          {shown.map(({ registers, levels: [a, b], t }) => (
            <tr key={registers.join()}>
              <th scope="row">
                {registers.map((name, index) => (
                  <span key={name}>
                    {index > 0 && ' with '}
                    <a href={linkTo(name)}>
                      <code>{name}</code>
                    </a>
                  </span>
                ))}
              </th>
              {[a, b, a - b].map((level, index) => (
                <td key={index}>{levelText(level)}</td>
              ))}
              <td>{tText(t)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className={styles.remark}>{remark()}</p>
    </>
  );
}
