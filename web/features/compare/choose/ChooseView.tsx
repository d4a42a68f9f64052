import type { ReactNode } from 'react';
import { count } from '../../../lib/text';
import type { CompareData } from '../../../results/data';
import { Doubt } from '../../../ui/controls/Doubt';
import shared from '../Compare.module.css';
import { clocksInWords, cyclesInWords, gapsInWords, phrase } from '../conditions/conditionWords';
import { ExportMenu } from '../controls/ExportMenu';
import { FilterMenus } from '../controls/FilterMenus';
import { Lacks } from '../controls/Lacks';
import { RunStatus, UnfinishedRuns } from '../controls/RunStatus';
import { usePage } from '../controls/usePage';
import { choose } from '../entries/choice';
import { modelledIn } from '../entries/energy';
import { type Entry, entryTitle } from '../entries/entry';
import { hasEnergy } from '../entries/platforms';
import { clocked } from '../entries/quantities';
import { floor, isTooWeak } from '../entries/strength';
import { useStaged } from '../staged';
import { change, useView } from '../store';
import type { Duty } from '../system/parts';
import { wholeSystem } from '../system/wholeSystem';
import { answerOf, answerRows, budgetOf } from './answer';
import { BudgetPanel } from './BudgetPanel';
import { Candidate } from './Candidate';
import styles from './choose.module.css';
import { JobPanel } from './JobPanel';
import { Leaders } from './Leaders';
import { reasonFor } from './reasons';
import { useField } from './useField';
import { WearWarning } from './WearWarning';

export function ChooseView({ data }: { data: CompareData }): ReactNode {
  const view = useView();
  const { least } = view;
  const staged = useStaged();
  const { inForce, ours, filtered } = useField(data);
  const { platform, unit, workload, duty, limits, best } = inForce;
  const systemsFor = (each: Duty): Entry[] =>
    ours.entries.map((entry) => wholeSystem(entry, { ...inForce, duty: each }, data.energy));
  const entries = systemsFor(duty);

  const budget = budgetOf(view, inForce);
  const over = ours.runs?.status === 'done';
  const choice = choose(entries, budget, unit);
  const answer = answerOf(choice, budget, over);
  const { tally, ranked, unranked, nearest } = answer;
  const fitIf = (others: Entry[], decrypts: boolean): number => {
    const { open, fitting } = choose(others, { ...budget, decrypts }, unit);
    return open.length ? 0 : fitting.length;
  };
  const encryptOnly = nearest.length && fitIf(entries, false);
  const keyless =
    nearest.length && fitIf(systemsFor({ ...duty, keyElsewhere: true }), budget.decrypts);
  const listed = [...ranked, ...unranked, ...nearest];
  const [page, pager] = usePage(
    'candidates',
    listed,
    10,
    JSON.stringify([limits, least, best, duty, workload]),
  );
  const waiting = unranked.filter(({ entry }) => entry.pending).length;
  const weak = filtered.filter(
    ({ design }) => design && !design.component && isTooWeak(design.cipher, least),
  );
  const leader = ranked[0] ?? nearest[0];
  const lead = leader ? ` ${ranked.length ? 'Best' : 'Nearest'}: ${entryTitle(leader.entry)}.` : '';
  const cycles = cyclesInWords(entries.filter(({ pending }) => !pending));

  return (
    <div className={styles.choose}>
      {!staged && (
        <div className={shared.side} data-scroll="side">
          <JobPanel duty={duty} workload={workload} />
          <BudgetPanel inForce={inForce} answer={`${tally}.${lead}`} />
        </div>
      )}
      <section className={shared.panel} aria-label="Designs that fit">
        <header className={styles.tally}>
          <h2 aria-live="polite">{tally}</h2>
          {ours.runs && !staged && (
            <div className={styles.runs}>
              <RunStatus runs={ours.runs} />
            </div>
          )}
          {pager}
        </header>
        {staged ? (
          <UnfinishedRuns runs={ours.runs} />
        ) : (
          <div className={shared.row}>
            <FilterMenus
              entries={ours.all}
              ids={['cipher', 'size', 'family', 'paper', 'defence']}
            />
            <div className={shared.end}>
              <ExportMenu name="roundscope-choice" rows={() => answerRows(answer, inForce)} />
            </div>
          </div>
        )}
        {(choice.ranked || over) && <Leaders fitting={choice.fitting} best={best} unit={unit} />}
        {workload && <WearWarning listed={listed} workload={workload} />}
        {(least.keyBits < floor.keyBits || least.blockBits < floor.blockBits) && (
          <p className={shared.bad}>
            This admits weak ciphers. A key needs {floor.keyBits} bits at the very least, and a
            block {floor.blockBits}.
          </p>
        )}
        {filtered
          .filter(({ doubted }) => doubted)
          .map(
            ({ id, design }) =>
              design && (
                <Doubt key={id} design={design}>
                  It is left out.
                </Doubt>
              ),
          )}
        {waiting > 0 && (
          <p className={ours.runs?.status === 'running' ? 'muted' : shared.warning}>
            {ranked.length
              ? `The ranks leave out ${count(waiting, 'design')} that could not run the workload.`
              : `Nothing is ranked yet: the order hangs on ${count(waiting, 'design')} still to run the workload.`}
          </p>
        )}
        {encryptOnly > 0 && (
          <p>
            Without decryption, {count(encryptOnly, 'design')} would fit. In CTR, a core that only
            encrypts serves both directions: choose “Keep secret” to list them.
          </p>
        )}
        {keyless > 0 && (
          <p>
            Without a register for the key, {count(keyless, 'design')} would fit.{' '}
            <button className="link" onClick={() => change({ keyElsewhere: true })}>
              The chip already stores the key
            </button>
          </p>
        )}
        {nearest.length > 0 && <p>These come nearest:</p>}
        <ol className={styles.candidates}>
          {page.map((verdict) => {
            const rank = ranked.indexOf(verdict) + 1 || undefined;
            const unknown = !verdict.entry.pending && !verdict.entry.values[best];
            const reason = rank
              ? reasonFor(verdict, ranked, best, unit)
              : unknown
                ? 'It has no figure to be ranked by.'
                : undefined;
            return (
              <Candidate
                key={verdict.entry.id}
                {...{ ...verdict, rank, reason, unit }}
                leads={verdict === leader}
              />
            );
          })}
        </ol>
        <div className={styles.method}>
          <p className="small muted">
            A core’s area is synthesised. {platform.description}. {gapsInWords(platform, ours.all)}{' '}
            {phrase(
              'The other figures are derived',
              clocksInWords(entries, clocked, platform),
              cycles && `from ${cycles}`,
            )}
            .{' '}
            {platform.sharedHertz && 'This flow cannot tell whether a design reaches that clock. '}
            {workload && hasEnergy(platform) && `Energy is ${modelledIn}, without leakage. `}
          </p>
          <p className="small muted">
            The area around a core leaves out the message’s buffer, its padding, the bus, and the
            source of nonces.{' '}
            {weak.length > 0 &&
              `Left out as too weak: ${count(weak.length, 'design')} with a key under ${Math.min(least.keyBits, floor.keyBits)} bits or a block under ${Math.min(least.blockBits, floor.blockBits)}.`}
          </p>
          <Lacks lacks={ours.lacks} />
        </div>
      </section>
    </div>
  );
}
