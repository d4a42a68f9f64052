import { type ReactNode, useRef, useState } from 'react';
import { type Design, designKey, keyLifetimeOf } from '../../../designs/design';
import { at } from '../../../lib/arrays';
import { count } from '../../../lib/text';
import type { CompareData } from '../../../results/data';
import { Swatch } from '../../../ui/charts/Marker';
import { ScatterChart } from '../../../ui/charts/ScatterChart';
import { Choice } from '../../../ui/controls/Choice';
import shared from '../Compare.module.css';
import { inKeyChanges } from '../conditions/inForce';
import { useInForce } from '../conditions/useInForce';
import { ClockControl } from '../controls/ClockControl';
import { ExportMenu } from '../controls/ExportMenu';
import { ModeChoices } from '../controls/ModeChoices';
import { PinnedClock } from '../controls/PinnedClock';
import { Pins } from '../controls/Pins';
import { UnfinishedRuns } from '../controls/RunStatus';
import { secondsFor } from '../entries/pace';
import { formatHertz, formatSeconds } from '../entries/units';
import { pinLook, pinTitle, simulateLink } from '../looks';
import { pacesInWords, pinnedPace, timedOptions, whySitsOut } from '../pinned';
import { useRuns } from '../runs';
import { useStaged } from '../staged';
import { change, chooseTechnology, useView } from '../store';
import { describeWork } from '../workload/workload';
import { type Curve, duelsOf, plotOf, rowsOf, verdictOf } from './curves';
import styles from './keys.module.css';

export function KeysView({ data: { synthesis } }: { data: CompareData }): ReactNode {
  const { pins, typedClocks } = useView();
  const inForce = useInForce(inKeyChanges);
  const { platform, workload } = inForce;
  const staged = useStaged();
  const svg = useRef<SVGSVGElement>(null);
  const [selected, setSelected] = useState<string>();
  const whyOut = (design: Design): string | undefined => whySitsOut(design, workload, true);
  const runs = useRuns(
    pins.filter((design) => !whyOut(design)),
    { workload, eachBlock: true },
  );

  const lines = pins.map((design, index) => {
    const { id } = design;
    const paced = pinnedPace(design, inForce, typedClocks, synthesis);
    const { untyped, pace, origin, tooSlow } = paced;
    const out = whyOut(design);
    const [name, style] = [pinTitle(design, pins), pinLook(index)];
    const cycles = out || tooSlow ? undefined : runs?.finishes.get(designKey(design));
    const seconds = pace && cycles?.map((each) => secondsFor(pace, each, 1));
    const key = keyLifetimeOf(design);
    const curve: Curve | undefined = pace &&
      cycles &&
      seconds && { id, name, style, key, hertz: pace.hertz, origin, cycles, seconds };
    const remarks = [
      out && `It ${out}`,
      tooSlow && `${tooSlow}, so it sits out.`,
      !pace && `${platform.name} has no result for it. Type a clock.`,
      cycles &&
        `${design.cipher.aead ? 'In its own mode. Key, nonce, one block and tag' : 'Key and first block'}: ${count(at(cycles, 0), 'cycle')}.`,
      pace?.keyWait && `The key first settles for ${formatSeconds(pace.keyWait)}.`,
      pace !== untyped && untyped && `Typed, in place of ${formatHertz(untyped.hertz)}.`,
    ];
    return { ...paced, design, name, style, curve, remark: remarks.filter(Boolean).join(' ') };
  });
  const curves = lines.flatMap(({ curve }) => curve ?? []);
  const duels = duelsOf(curves);
  const plot = plotOf(curves, duels);
  const work = describeWork(workload);
  const clocks = pacesInWords(
    lines.filter(({ curve }) => curve),
    inForce,
  );
  const method = `An idle core takes a new key and then so many blocks, in ${work}. Cycles are simulated in the browser; time is derived, as cycles / clock, ${clocks}.`;

  const crossings = (
    <section className={shared.panel} aria-label="Crossings">
      <h2>Do they cross?</h2>
      {!staged && <UnfinishedRuns runs={runs} />}
      {(!runs || runs.status === 'done') && !duels.length && (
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
              <ModeChoices {...workload} onChange={change} />
              <ClockControl {...inForce} />
              <div className={shared.end}>
                <ExportMenu
                  name="roundscope-blocks-per-key"
                  svg={svg}
                  caption={() => [
                    `Time against blocks per key, by RoundScope. ${method} Technology: ${platform.name}.`,
                    ...lines.flatMap(({ curve, remark }) =>
                      curve
                        ? `${curve.name}, ${curve.id}, at ${formatHertz(curve.hertz)} (${curve.origin}). ${remark}`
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
        <div className={shared.side} data-scroll="side">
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
            {lines.map(({ design, name, style, untyped, remark }) => (
              <div key={design.id} className={styles.line}>
                <Swatch {...style} />
                <p>
                  <a href={simulateLink(design)}>{name}</a> <small>{remark}</small>
                </p>
                <PinnedClock design={design} untyped={untyped} />
              </div>
            ))}
            <p className="small muted">
              Own clocks are synthesised: {platform.description}. Type a clock to ask “what if”.
            </p>
          </section>
        </div>
      )}
    </div>
  );
}
