import { type ReactNode, useCallback } from 'react';
import { count } from '../../../lib/text';
import type { CompareData } from '../../../results/data';
import { Doubt } from '../../../ui/controls/Doubt';
import shared from '../Compare.module.css';
import { clocksInWords, cyclesInWords, gapsInWords, phrase } from '../conditions/conditionWords';
import { inChoice, steadyStream } from '../conditions/inForce';
import { useInForce } from '../conditions/useInForce';
import { ExportMenu } from '../controls/ExportMenu';
import { FilterMenus } from '../controls/FilterMenus';
import { UnfinishedRuns } from '../controls/RunStatus';
import { usePage } from '../controls/usePage';
import { WorkloadPanel } from '../controls/WorkloadPanel';
import { type Budget, choose, isCandidate, ratioInWords, type Verdict } from '../entries/choice';
import { type Entry, entryTitle, valueText } from '../entries/entry';
import { filterEntries } from '../entries/filters';
import { type AreaUnit, clocked, quantitySpecs } from '../entries/quantities';
import { floor, isTooWeak } from '../entries/strength';
import { useStaged } from '../staged';
import { useView } from '../store';
import { useOurEntries } from '../useOurEntries';
import { answerOf, answerRows } from './answer';
import { BudgetPanel, rankingNames } from './BudgetPanel';
import { Candidate } from './Candidate';
import styles from './choose.module.css';

function reasonFor(
  verdict: Verdict,
  fitting: Verdict[],
  best: Budget['best'],
  unit: AreaUnit,
): string {
  const [first] = fitting;
  const ratio = ({ entry }: Verdict): number =>
    (entry.values[best]?.value ?? NaN) / (first?.entry.values[best]?.value ?? NaN);
  if (verdict !== first)
    return `${quantitySpecs[best].name} is ${ratioInWords(ratio(verdict))} that of the first.`;
  const equals = fitting.filter((one) => ratio(one) === 1).length;
  const tie =
    equals > 1
      ? ` It is the ${best === 'area' ? 'fastest' : 'smallest'} of ${equals} that tie.`
      : '';
  return `Of those that fit, it has the ${rankingNames[best]}: ${valueText(first.entry, best, unit)}.${tie}`;
}

export function ChooseView({ data }: { data: CompareData }): ReactNode {
  const { filters, limits, least, best, special: withFixedKeys } = useView();
  const staged = useStaged();
  const inForce = useInForce(inChoice);
  const { platform, unit, workload } = inForce;
  // Here the direction is a limit, so that the nearest design may break it.
  const filtered = useCallback(
    (entries: Entry[]) => filterEntries(entries, { ...filters, direction: [], source: [] }),
    [filters],
  );
  const candidates = useCallback(
    (entries: Entry[]) =>
      filtered(entries).filter((entry) => isCandidate(entry, { least, withFixedKeys })),
    [filtered, least, withFixedKeys],
  );
  const ours = useOurEntries(data, inForce, candidates);
  const { entries } = ours;

  const decrypts = filters.direction.join() === 'both';
  const { mode } = workload ?? steadyStream;
  const budget = { limits, least, decrypts, mode, best, withFixedKeys };
  const answer = answerOf(choose(entries, budget, unit), budget, ours.runs?.status === 'done');
  const { tally, ranked, unranked, nearest } = answer;
  const encryptOnly = nearest.length
    ? choose(entries, { ...budget, decrypts: false }, unit)
    : undefined;
  const wouldFit = encryptOnly && !encryptOnly.open.length ? encryptOnly.fitting.length : 0;
  const listed = [...ranked, ...unranked, ...nearest];
  const [page, pager] = usePage(listed, 10, JSON.stringify([limits, least, best]));
  const waiting = unranked.filter(({ entry }) => entry.pending).length;
  const weak = filtered(ours.all).filter(
    ({ design }) => design && !design.component && isTooWeak(design.cipher, least),
  );
  const leader = ranked[0] ?? nearest[0];
  const lead = leader ? ` ${ranked.length ? 'Best' : 'Nearest'}: ${entryTitle(leader.entry)}.` : '';
  const cycles = cyclesInWords(entries.filter(({ pending }) => !pending));

  return (
    <div className={styles.choose}>
      {!staged && (
        <div className={shared.side}>
          <BudgetPanel inForce={inForce} answer={`${tally}.${lead}`} />
          <WorkloadPanel workload={workload} ours={ours} />
        </div>
      )}
      <section className={shared.panel} aria-label="Designs that fit">
        <header>
          <h2 aria-live="polite">{tally}</h2>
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
        <p className="small muted">
          Area is synthesised. {platform.description}. {gapsInWords(platform, ours.all)}{' '}
          {phrase(
            'The other figures are derived',
            clocksInWords(entries, clocked, platform),
            cycles && `from ${cycles}`,
          )}
          . {platform.sharedHertz && 'This flow cannot tell whether a design reaches that clock. '}
          {weak.length > 0 &&
            `Left out as too weak: ${count(weak.length, 'design')} with a key under ${Math.min(least.keyBits, floor.keyBits)} bits or a block under ${Math.min(least.blockBits, floor.blockBits)}.`}
        </p>
        {filtered(ours.all)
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
          <p className={shared.warning}>
            {ranked.length
              ? `The ranks leave out ${count(waiting, 'design')} that could not run the workload.`
              : `Nothing is ranked yet: the order hangs on ${count(waiting, 'design')} still to run the workload.`}
          </p>
        )}
        {wouldFit > 0 && (
          <p>
            Without decryption, {count(wouldFit, 'design')} would fit. In CTR mode, a core that only
            encrypts serves both directions: choose CTR to list them.
          </p>
        )}
        {nearest.length > 0 && <p>These come nearest:</p>}
        <ol className={styles.candidates}>
          {page.map((verdict) => {
            const rank = ranked.indexOf(verdict) + 1 || undefined;
            const reason = rank ? reasonFor(verdict, ranked, best, unit) : undefined;
            return <Candidate key={verdict.entry.id} {...{ ...verdict, rank, reason, unit }} />;
          })}
        </ol>
      </section>
    </div>
  );
}
