import { Dices } from 'lucide-react';
import type { FormEvent, ReactNode } from 'react';
import { longestSeed, tidySeed } from '../../catalog/exercises/dice';
import { goTo } from '../display';
import { mostTeams, sheetLink, sheets, type SheetView } from './link';
import styles from './sheets.module.css';

export const sheetNames = { exercises: 'Exercises', worksheet: 'Worksheet', key: 'Answer key' };

const randomSeed = (): string => String(100_000 + Math.floor(900_000 * Math.random()));

export function SheetBar({ view, children }: { view: SheetView; children?: ReactNode }): ReactNode {
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const seed = tidySeed(String(form.get('seed')));
    goTo(sheetLink({ ...view, seed, teams: Number(form.get('teams')) }));
  }

  return (
    <div className={styles.bar}>
      <nav aria-label="Forms of this set">
        <a href="#/learn">Lessons</a>
        {sheets.map((page) => (
          <a
            key={page}
            href={sheetLink({ ...view, page })}
            aria-current={page === view.page ? 'page' : undefined}
          >
            {sheetNames[page]}
          </a>
        ))}
      </nav>
      <form key={sheetLink(view)} onSubmit={submit}>
        <label>
          Seed <input name="seed" defaultValue={view.seed} required maxLength={longestSeed - 3} />
        </label>
        {view.page !== 'exercises' && (
          <label>
            Teams{' '}
            <input name="teams" type="number" min={1} max={mostTeams} defaultValue={view.teams} />
          </label>
        )}
        <button>Use</button>
        <button type="button" onClick={() => goTo(sheetLink({ ...view, seed: randomSeed() }))}>
          <Dices /> New set
        </button>
        {children}
      </form>
    </div>
  );
}
