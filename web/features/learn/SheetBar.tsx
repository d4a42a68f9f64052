import { clamp } from '../../lib/maths';
import { englishMarks, readNumber } from '../../lib/numbers';
import { Dices, Printer } from 'lucide-react';
import {
  type FocusEvent,
  type KeyboardEvent,
  type ReactNode,
  type SyntheticEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { range } from '../../lib/arrays';
import { goTo } from '../../ui/address/display';
import { LabelledSelect } from '../../ui/controls/LabelledSelect';
import { longestSeed, tidySeed } from './exercises/seed';
import { mostTeams, seedOfTeam, sheetLink, sheets, type SheetView } from './link';
import styles from './sheets.module.css';

export const sheetNames = { exercises: 'Exercises', worksheet: 'Worksheet', key: 'Answer key' };

const randomSeed = (): string => String(100_000 + Math.floor(900_000 * Math.random()));

interface Props {
  view: SheetView;
  /** Called once the typed set is in force. */
  onPrint?: () => void;
}

/** Every link and button here acts on what is typed, whether or not it is in force yet. */
export function SheetBar({ view, onPrint }: Props): ReactNode {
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

  const teams = readNumber(typed.teams, { least: 1, most: mostTeams, marks: englishMarks });
  const wanted =
    typed.seed === linked.seed && typed.teams === linked.teams
      ? view
      : { ...view, seed: tidySeed(typed.seed), teams: teams.value ?? 1, team: 1 };
  const form = useRef<HTMLFormElement>(null);
  const teamsField = useRef<HTMLInputElement>(null);

  useLayoutEffect(() =>
    teamsField.current?.setCustomValidity(teams.wanted ? `Type ${teams.wanted}.` : ''),
  );

  function stepTeams(event: KeyboardEvent): void {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    setTyped({ ...typed, teams: String(clamp((teams.value ?? 0) + step, 1, mostTeams)) });
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    goTo(sheetLink(wanted));
  }

  /** Buttons outside the bar, such as Copy link, see only the address. */
  function leave({ currentTarget, relatedTarget }: FocusEvent): void {
    if (wanted === view || currentTarget.contains(relatedTarget)) return;
    if (form.current?.checkValidity()) goTo(sheetLink(wanted));
  }

  function checkTyped(event: SyntheticEvent): void {
    if (!form.current?.reportValidity()) event.preventDefault();
  }

  function makeNewSet(): void {
    if (teamsField.current?.reportValidity() === false) return;
    goTo(sheetLink({ ...(onPaper ? wanted : view), seed: randomSeed() }));
  }

  function printTyped(): void {
    if (!form.current?.reportValidity()) return;
    goTo(sheetLink(wanted));
    onPrint?.();
  }

  return (
    <div className={styles.bar} onBlur={leave}>
      <nav aria-label="Forms of this set">
        <a href="#/learn">Lessons</a>
        {sheets.map((page) => (
          <a
            key={page}
            href={sheetLink({ ...wanted, page })}
            onClick={checkTyped}
            aria-current={page === view.page ? 'page' : undefined}
          >
            {sheetNames[page]}
          </a>
        ))}
      </nav>
      <form ref={form} onSubmit={submit}>
        <label>
          Seed{' '}
          <input
            value={typed.seed}
            required
            pattern=".*\S.*"
            title="Any text"
            // On paper it leaves room for the number of a team.
            maxLength={longestSeed - (onPaper ? `-${mostTeams}`.length : 0)}
            onChange={({ target }) => setTyped({ ...typed, seed: target.value })}
          />
        </label>
        {onPaper && (
          <label>
            Teams{' '}
            <input
              ref={teamsField}
              role="spinbutton"
              inputMode="numeric"
              autoComplete="off"
              aria-valuemin={1}
              aria-valuemax={mostTeams}
              aria-valuenow={teams.value}
              onKeyDown={stepTeams}
              value={typed.teams}
              onChange={({ target }) => setTyped({ ...typed, teams: target.value })}
            />
          </label>
        )}
        <button>Use</button>
        <button type="button" onClick={makeNewSet}>
          <Dices /> New set
        </button>
        {!onPaper && wanted.teams > 1 && (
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
        {onPrint && (
          <button type="button" className="primary" onClick={printTyped}>
            <Printer /> Print
          </button>
        )}
      </form>
    </div>
  );
}
