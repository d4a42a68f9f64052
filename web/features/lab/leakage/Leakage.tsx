import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { designById } from '../../../designs/registry';
import { at, range } from '../../../lib/arrays';
import { contrastingDesigns, designsOf, leakageDesigns } from '../choices';
import { leakageCsv } from '../csv';
import { NoiseField, SeedField } from '../sheet/commonFields';
import { partCount, targetOf } from './targets';
import plots from '../plots/plots.module.css';
import { cipherOptions, DesignSelect, NumberField, Select } from '../sheet/controls';
import layout from '../sheet/layout.module.css';
import { Sheet } from '../sheet/Sheet';
import { useStudy, useSteady } from '../useStudy';
import { useView } from '../useView';
import { limits } from '../limits';
import { mostCores } from '../views';
import { leakage } from './study';
import styles from './leakage.module.css';
import { LeakageFindings } from './LeakageFindings';
import { TraceExport } from './TraceExport';
import { readLeakage } from './view';

export function Leakage(): ReactNode {
  const { view, problems, change } = useView(readLeakage);
  const { design: ids, traces, noise, part, hypothesis, seed } = view;
  const first = designById(at(ids, 0));
  const tasks = ids.map((id) => ({ id, settings: { traces, noise, part, seed } }));
  const { results, latest, ...progress } = useStudy(leakage, useSteady(tasks));
  const spare = designsOf(first.cipher.name).find(({ id }) => !ids.includes(id));

  const controls = (
    <>
      <Select
        label="Cipher"
        value={first.cipher.name}
        options={cipherOptions(leakageDesigns())}
        onChange={(name) =>
          change({
            design: contrastingDesigns(name).map(({ id }) => id),
            part: 0,
            hypothesis: 'clearest',
          })
        }
      />
      <NumberField
        label="Part of key"
        value={part}
        within={{ least: 0, most: partCount(first.cipher) - 1 }}
        onChange={(part, how) => change({ part }, how)}
      />
      <Select
        label="Hypothesis"
        value={hypothesis}
        options={[
          { value: 'clearest', label: 'Whichever is clearest' },
          ...targetOf(first, 0).hypotheses.map(({ id, title }) => ({ value: id, label: title })),
        ]}
        onChange={(hypothesis) => change({ hypothesis })}
      />
      <NumberField
        label="Traces"
        value={traces}
        within={limits.manyTraces}
        onChange={(traces, how) => change({ traces }, how)}
      />
      <NoiseField value={noise} onChange={(noise, how) => change({ noise }, how)} />
      <SeedField value={seed} onChange={(seed, how) => change({ seed }, how)} />
    </>
  );

  return (
    <Sheet
      name="leakage"
      ids={ids}
      problems={problems}
      progress={progress}
      controls={controls}
      csv={results.some(Boolean) ? () => leakageCsv(view, results) : undefined}
    >
      <div className={layout.row}>
        <p className={plots.legend}>
          <span>
            <i data-line="right" /> the right guess
          </span>
          <span>
            <i data-line="wrong" /> wrong guesses
          </span>
          <span>
            <i data-line="chance" /> what chance seldom exceeds
          </span>
        </p>
        {spare && ids.length < mostCores && (
          <button onClick={() => change({ design: [...ids, spare.id] })}>
            <Plus />
            Add a core
          </button>
        )}
      </div>
      <div className={`${layout.columns} ${styles.cores}`}>
        {range(ids.length).map((index) => {
          const [id, result] = [at(ids, index), results[index]];
          const cycles = latest[index]?.firstTrace.length;
          return (
            <section key={index} className={layout.panel} aria-label={`Core ${index + 1}`}>
              <header>
                <DesignSelect
                  hideLabel
                  label={`Design of core ${index + 1}`}
                  value={id}
                  onChange={(other) => change({ design: ids.with(index, other) })}
                />
                {ids.length > 1 && (
                  <button
                    className="icon quiet"
                    aria-label={`Remove core ${index + 1}`}
                    onClick={() => change({ design: ids.toSpliced(index, 1) })}
                  >
                    <X />
                  </button>
                )}
              </header>
              {result ? (
                <LeakageFindings {...{ id, result, view }} />
              ) : (
                <p className={styles.waiting}>No traces yet.</p>
              )}
              {cycles !== undefined && <TraceExport {...{ id, view, cycles }} />}
            </section>
          );
        })}
      </div>
    </Sheet>
  );
}
