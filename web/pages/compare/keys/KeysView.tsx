import { type ReactNode, useRef, useState } from 'react';
import type { CompareData } from '../../../catalog/compare/data';
import { secondsFor } from '../../../catalog/compare/pace';
import { formatHertz, formatSeconds } from '../../../catalog/compare/units';
import { directionProblem } from '../../../catalog/design';
import { hasPlainKeySchedule } from '../../../catalog/synthesis/flows';
import { Swatch } from '../../../charts/Marker';
import { ScatterChart } from '../../../charts/ScatterChart';
import { at } from '../../../ciphers/bits';
import { Choice } from '../../../ui/Choice';
import { count } from '../../../ui/values';
import shared from '../Compare.module.css';
import { Check } from '../controls/Check';
import { ExportMenu } from '../controls/ExportMenu';
import { ModeChoices } from '../controls/ModeChoices';
import { PinnedClock } from '../controls/PinnedClock';
import { Pins } from '../controls/Pins';
import { UnfinishedRuns } from '../controls/RunStatus';
import { pinLook, pinTitle, simulateLink } from '../looks';
import { pinnedPace, timedOptions, timedPlatformOf } from '../pinnedPace';
import { useRuns } from '../runs';
import { useStaged } from '../staged';
import { change, chooseTechnology, useView } from '../store';
import { type Curve, duelsOf, mostBlocks, plotOf, rowsOf, verdictOf } from './curves';
import styles from './keys.module.css';

export function KeysView({ data: { synthesis } }: { data: CompareData }): ReactNode {
  const view = useView();
  const { pins, mode, decrypt, clock } = view;
  const platform = timedPlatformOf(view);
  const staged = useStaged();
  const svg = useRef<SVGSVGElement>(null);
  const [selected, setSelected] = useState<string>();
  const runs = useRuns(
    pins.filter((design) => !directionProblem(design, view)),
    { workload: { length: mostBlocks, unit: 'blocks', mode, decrypt }, eachBlock: true },
  );

  const lines = pins.map((design, index) => {
    const { id } = design;
    const { own, pace, typed } = pinnedPace(design, view, synthesis, clock === 'settled');
    const [name, style, cycles] = [pinTitle(design, pins), pinLook(index), runs?.finishes.get(id)];
    const seconds = pace && cycles?.map((each) => secondsFor(pace, each, 1));
    const origin = typed ? 'typed' : `synthesised, ${synthesis[platform.flow ?? 'ihp'][id]?.tool}`;
    const curve: Curve | undefined = pace &&
      cycles &&
      seconds && { id, name, style, hertz: pace.hertz, origin, cycles, seconds };
    const remarks = [
      directionProblem(design, view) && 'It only encrypts.',
      !pace && `${platform.name} has no result for it. Type a clock.`,
      cycles && `Key and first block: ${count(at(cycles, 0), 'cycle')}.`,
      pace?.keyWait && `The key first settles for ${formatSeconds(pace.keyWait)}.`,
      typed && own && `Typed; as synthesised it reaches ${formatHertz(own.hertz)}.`,
      design.component && 'A component, not a cipher.',
      design.ports.keyLifetime === 'fixed' && 'Its key is fixed in ROM.',
    ];
    return { design, name, style, own, curve, remark: remarks.filter(Boolean).join(' ') };
  });
  const curves = lines.flatMap(({ curve }) => curve ?? []);
  const duels = duelsOf(curves);
  const plot = plotOf(curves, duels);
  const work = `${mode.toUpperCase()} ${decrypt ? 'decryption' : 'encryption'}`;
  const method = `An idle core takes a new key and then so many blocks, in ${work}. Cycles are simulated in the browser; time is derived, as cycles / clock.`;

  const crossings = (
    <section className={shared.panel} aria-label="Crossings">
      <h2>Do they cross?</h2>
      {!staged && <UnfinishedRuns runs={runs} />}
      {runs?.status !== 'running' && !duels.length && (
        <p className="muted">It takes two pinned designs that can do the work and have a clock.</p>
      )}
      <ul className={shared.plain}>
        {duels.map((duel) => (
          <li key={duel.pair.map(({ id }) => id).join()} className={styles.line}>
            {duel.pair.map(({ id, style }) => (
              <Swatch key={id} {...style} />
            ))}
            <p>{verdictOf(duel)}</p>
          </li>
        ))}
      </ul>
    </section>
  );

  return (
    <div className={shared.split}>
      <section className={shared.panel} aria-label="Time against blocks per key">
        {staged ? (
          <UnfinishedRuns runs={runs} />
        ) : (
          <>
            <div className={shared.row}>
              <Pins />
            </div>
            <div className={shared.row}>
              <ModeChoices {...view} onChange={change} />
              <div className={shared.end}>
                <ExportMenu
                  name="roundscope-blocks-per-key"
                  svg={svg}
                  caption={() => [
                    `Time against blocks per key, by RoundScope. ${method} Technology: ${platform.name}.`,
                    ...lines.flatMap(({ curve, remark }) =>
                      curve
                        ? `${curve.id} at ${formatHertz(curve.hertz)} (${curve.origin}). ${remark}`
                        : [],
                    ),
                  ]}
                  rows={() => rowsOf(curves, work)}
                />
              </div>
            </div>
          </>
        )}
        {curves.length > 0 && (
          <ScatterChart
            label="Time per block against blocks per key."
            plot={plot}
            svg={svg}
            selected={selected}
            onSelect={setSelected}
            tip={(id) => plot.data.find((datum) => datum.id === id)?.description}
          />
        )}
        <p className="small muted">{method}</p>
      </section>
      {staged ? (
        <div>{crossings}</div>
      ) : (
        <div className={shared.side}>
          {crossings}
          <section className={shared.panel} aria-label="Clocks">
            <header>
              <h2>Clocks</h2>
              <Choice
                label="Technology"
                value={platform.id}
                options={timedOptions}
                onChange={chooseTechnology}
              />
            </header>
            {lines.map(({ design, name, style, own, remark }) => (
              <div key={design.id} className={styles.line}>
                <Swatch {...style} />
                <p>
                  <a href={simulateLink(design)}>{name}</a> <small>{remark}</small>
                </p>
                <PinnedClock design={design} own={own} />
              </div>
            ))}
            {pins.some(hasPlainKeySchedule) && (
              <Check
                label="Let each key settle, and use the clock that this allows"
                checked={clock === 'settled'}
                onChange={(settled) => change({ clock: settled ? 'settled' : 'own' })}
              />
            )}
            <p className="small muted">
              Synthesised: {platform.description}. Type a clock to ask “what if”.
            </p>
          </section>
        </div>
      )}
    </div>
  );
}
