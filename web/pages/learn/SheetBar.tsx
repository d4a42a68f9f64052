import { Dices } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { longestSeed, tidySeed } from '../../catalog/exercises/dice';
import { range } from '../../ciphers/bits';
import { LabelledSelect } from '../../ui/LabelledSelect';
import { goTo } from '../display';
import { mostTeams, seedOfTeam, sheetLink, sheets, type SheetView } from './link';
import styles from './sheets.module.css';

export const sheetNames = { exercises: 'Exercises', worksheet: 'Worksheet', key: 'Answer key' };

const randomSeed = (): string => String(100_000 + Math.floor(900_000 * Math.random()));

export function SheetBar({ view, children }: { view: SheetView; children?: ReactNode }): ReactNode {
  const onPaper = view.page !== 'exercises';
  // On screen there is one set, so the field holds that set's own seed.
  const linked = {
    link: sheetLink(view),
    seed: onPaper ? view.seed : seedOfTeam(view),
    teams: String(onPaper ? view.teams : 1),
  };
  // A new link resets the fields. A new form would too, but would take the focus with it.
  const [typed, setTyped] = useState(linked);
  if (typed.link !== linked.link) setTyped(linked);

  function submit(event: FormEvent): void {
    event.preventDefault();
    goTo(sheetLink({ ...view, seed: tidySeed(typed.seed), teams: Number(typed.teams), team: 1 }));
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
      <form onSubmit={submit}>
        <label>
          Seed{' '}
          <input
            value={typed.seed}
            required
            maxLength={longestSeed - 3}
            onChange={({ target }) => setTyped({ ...typed, seed: target.value })}
          />
        </label>
        {onPaper && (
          <label>
            Teams{' '}
            <input
              type="number"
              min={1}
              max={mostTeams}
              value={typed.teams}
              onChange={({ target }) => setTyped({ ...typed, teams: target.value })}
            />
          </label>
        )}
        <button>Use</button>
        <button type="button" onClick={() => goTo(sheetLink({ ...view, seed: randomSeed() }))}>
          <Dices /> New set
        </button>
        {!onPaper && view.teams > 1 && (
          <LabelledSelect
            className={styles.team}
            label="Team"
            value={String(view.team)}
            options={range(view.teams).map((index) => ({
              value: String(index + 1),
              label: `${index + 1} of ${view.teams}`,
            }))}
            onChange={(team) => goTo(sheetLink({ ...view, team: Number(team) }))}
          />
        )}
        {children}
      </form>
    </div>
  );
}
