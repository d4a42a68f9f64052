import { Check, CircleHelp, TriangleAlert } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { designById } from '../../../designs/registry';
import { count } from '../../../lib/text';
import { Provenance } from '../../../ui/controls/Provenance';
import { useMapped } from '../../simulate/source/useMapped';
import { hasMasks } from '../bench/masks';
import plots from '../plots/plots.module.css';
import { AgainstField, CoreFields, SeedField, SwitchField } from '../sheet/commonFields';
import { NumberField } from '../sheet/controls';
import findings from '../sheet/findings.module.css';
import layout from '../sheet/layout.module.css';
import { Sheet } from '../sheet/Sheet';
import { useSteady, useStudy } from '../useStudy';
import { useView } from '../useView';
import { probingCsv } from './csv';
import { CulpritPanel } from './CulpritPanel';
import { locatorFor } from './origins';
import styles from './probing.module.css';
import { OverCycles, OverTraces } from './ProbingPlots';
import { probingLimits } from './settings';
import { Coverage, LeakingSignals, sourceLink } from './SignalTables';
import { probing, type Probing as Result } from './study';
import { probingSettings, readProbing, type Switch } from './view';
import { headline, plainPinsNote, scoreInWords, tracesForAll } from './words';

export default function Probing(): ReactNode {
  const { view, problems, change } = useView(readProbing);
  const { design: id, traces, against, seed } = view;
  const design = designById(id);
  const settings = probingSettings(view);
  const { results, ...progress } = useStudy(probing, useSteady([{ id, settings }]));
  const [result] = results;
  const { mapped } = useMapped(design);
  const locate = useMemo(() => mapped && locatorFor(mapped.map, mapped.sources), [mapped]);

  const switchFor = (name: Switch, label: string): ReactNode => (
    <SwitchField label={label} value={view[name]} onChange={(value) => change({ [name]: value })} />
  );
  const controls = (
    <>
      <CoreFields id={id} onChange={(design) => change({ design })} />
      {switchFor('glitches', 'Glitches')}
      {switchFor('transitions', 'Transitions')}
      <NumberField
        label="Traces"
        value={traces}
        within={probingLimits.traces}
        onChange={(traces, how) => change({ traces }, how)}
      />
    </>
  );
  const more = (
    <>
      <AgainstField value={against} onChange={(against) => change({ against })} />
      {hasMasks(design) && switchFor('masks', 'Masks')}
      <SeedField value={seed} onChange={(seed, how) => change({ seed }, how)} />
    </>
  );
  const isInUse = against === 'fixed' || (hasMasks(design) && !settings.masks);

  /** The one thing to do about the finding. */
  function nextStep(result: Result): ReactNode {
    const { leaks, worst, pastLimit } = result;
    const origin = leaks && worst && locate?.(worst.signal);
    if (origin) {
      return (
        <p className={styles.origin}>
          <a href={sourceLink(id, worst.signal)}>
            {origin.file}:{origin.line}
          </a>
          <code>{origin.text}</code>
        </p>
      );
    }
    if (leaks || progress.status !== 'finished') return null;
    const enough = tracesForAll(result);
    if (enough) {
      return (
        <button onClick={() => change({ traces: enough })}>
          Test them all, with {count(enough, 'trace')}
        </button>
      );
    }
    return pastLimit && settings.transitions ? (
      <button onClick={() => change({ transitions: 'off' })}>
        Narrow them, by leaving transitions out
      </button>
    ) : null;
  }

  function findingsOf(result: Result): ReactNode {
    const { leaks, worst, tooWide, cycles, latency } = result;
    const note = plainPinsNote(design, result);
    const isWhole = !tooWide && cycles === latency;
    return (
      <>
        <section className={layout.panel} aria-label="Finding">
          <div
            className={`${findings.verdict} ${styles.verdict}`}
            data-good={!leaks && isWhole}
            data-effect={leaks || undefined}
          >
            <h3>
              {leaks ? <TriangleAlert /> : isWhole ? <Check /> : <CircleHelp />}
              {headline(result, settings)}
              <Provenance origin="simulated" detail="From a model of probes on the RTL’s gates" />
            </h3>
            {nextStep(result)}
            {note && <p>{note}</p>}
          </div>
          <div className={`${layout.columns} ${styles.plots}`}>
            <OverTraces {...{ result, traces }} />
            <OverCycles result={result} />
          </div>
          <p className={plots.legend}>
            <span>
              <i data-line="chance" /> threshold
            </span>
            <span>{scoreInWords(result)}</span>
          </p>
        </section>
        {leaks && worst && <CulpritPanel {...{ worst, settings }} />}
        <div className={`${layout.columns} ${findings.halves}`}>
          {leaks && <LeakingSignals {...{ id, result, locate }} />}
          <Coverage {...{ id, result, locate }} />
        </div>
      </>
    );
  }

  return (
    <Sheet
      name="probing"
      ids={[id]}
      {...{ problems, progress, controls }}
      more={{ controls: more, isInUse }}
      csv={result && mapped && (() => probingCsv(view, result, locate))}
    >
      {result && findingsOf(result)}
    </Sheet>
  );
}
