import { type ReactNode, useMemo } from 'react';
import { type Budget, choose, ratioInWords, type Verdict } from '../../../catalog/compare/choice';
import type { CompareData } from '../../../catalog/compare/data';
import { entryTitle, valueText } from '../../../catalog/compare/entry';
import { flowPlatform } from '../../../catalog/compare/platforms';
import { type AreaUnit, quantities, quantitySpecs } from '../../../catalog/compare/quantities';
import { count } from '../../../ui/values';
import shared from '../Compare.module.css';
import { clockInWords, cyclesInWords, gapsInWords } from '../conditionWords';
import { ExportMenu } from '../controls/ExportMenu';
import { FilterMenus } from '../controls/FilterMenus';
import { usePage } from '../controls/usePage';
import { UnfinishedRuns } from '../controls/RunStatus';
import { WorkloadPanel } from '../controls/WorkloadPanel';
import { conditionsOf, entryRows } from '../exports';
import { useStaged } from '../staged';
import { useView } from '../store';
import { useOurEntries } from '../useOurEntries';
import { BudgetPanel, rankingNames } from './BudgetPanel';
import { Candidate } from './Candidate';
import styles from './choose.module.css';

const nearestShown = 3;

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
  const { technology, clock, filters, limits, keyBits, best, special, mode } = useView();
  const staged = useStaged();
  const platform = flowPlatform(technology);
  const [unit] = platform.units;
  const conditions = useMemo(() => ({ unit, clock }), [unit, clock]);
  // Here the direction is a limit, so that the nearest design may break it.
  const narrowing = useMemo(() => ({ ...filters, direction: [], source: [] }), [filters]);
  const ours = useOurEntries(data, platform, conditions, narrowing);
  const { entries, workload } = ours;

  const decrypts = filters.direction.join() === 'both';
  const budget = { limits, keyBits, decrypts, mode, best, withSpecial: special };
  const { fitting, missing } = choose(entries, budget, unit);
  // The large pipelines finish a workload first, and would pass for the nearest.
  const noneFits = !fitting.length && ours.runs?.status !== 'running';
  const nearest = noneFits ? missing.slice(0, nearestShown) : [];
  const encryptOnly = noneFits ? choose(entries, { ...budget, decrypts: false }, unit).fitting : [];
  const [page, pager] = usePage(fitting, 10, JSON.stringify([limits, keyBits, best]));
  const waiting = entries.filter(({ pending }) => pending).length;
  const judged = count(fitting.length + missing.length, 'design');
  const verb = fitting.length === 1 ? 'fits' : 'fit';
  const tally =
    fitting.length || waiting
      ? `${fitting.length} of ${judged} ${verb}${waiting ? ' so far' : ''}`
      : 'No design fits';
  const leader = fitting[0] ?? nearest[0];
  const lead = leader
    ? ` ${fitting.length ? 'Best' : 'Nearest'}: ${entryTitle(leader.entry)}.`
    : '';

  function rows(): ReturnType<typeof entryRows> {
    const verdicts = fitting.length ? fitting : nearest;
    const listed = verdicts.map(({ entry }) => entry);
    const columns = quantities.filter((one) => listed.some(({ values }) => values[one]));
    return entryRows(listed, columns, unit, conditionsOf(platform, clock, workload), [
      'Against the budget',
      (entry) =>
        [
          fitting.length ? 'Fits.' : 'Does not fit.',
          ...(verdicts[listed.indexOf(entry)]?.checks ?? []).map(({ text }) => text),
        ].join(' '),
    ]);
  }

  return (
    <div className={styles.choose}>
      {!staged && (
        <div className={shared.side}>
          <BudgetPanel platform={platform} answer={`${tally}.${lead}`} />
          <WorkloadPanel ours={ours} />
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
            <FilterMenus entries={ours.all} ids={['cipher', 'size', 'family', 'paper']} />
            <div className={shared.end}>
              <ExportMenu name="roundscope-choice" rows={rows} />
            </div>
          </div>
        )}
        <p className="small muted">
          Area is synthesised. {platform.description}. {gapsInWords(platform, ours.all.length)} The
          other figures are derived, {clockInWords(platform, clock)}, from {cyclesInWords(workload)}
          . {platform.sharedHertz && 'This flow cannot tell whether a design reaches that clock. '}
          {limits.time && !workload && 'The limit on time holds only once you run a workload. '}
          {waiting > 0 && `Still to run: ${count(waiting, 'design')}.`}
        </p>
        {encryptOnly.length > 0 && (
          <p>
            Without decryption, {count(encryptOnly.length, 'design')} would fit. In CTR mode, a core
            that only encrypts serves both directions: run a CTR workload to list them.
          </p>
        )}
        {nearest.length > 0 && <p>These come nearest:</p>}
        <ol className={styles.candidates}>
          {page.map((verdict) => (
            <Candidate
              key={verdict.entry.id}
              {...verdict}
              rank={fitting.indexOf(verdict) + 1}
              reason={reasonFor(verdict, fitting, best, unit)}
              unit={unit}
            />
          ))}
          {nearest.map((verdict) => (
            <Candidate key={verdict.entry.id} {...verdict} unit={unit} />
          ))}
        </ol>
      </section>
    </div>
  );
}
