import { ChevronRight, X } from 'lucide-react';
import { type CSSProperties, memo, type ReactNode, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { cipherTitle } from '../../../ciphers/cipher';
import { type Design, designKey } from '../../../designs/design';
import { paperNames } from '../../../designs/papers';
import { givesNoResult } from '../../../results/built';
import type { CompareData } from '../../../results/data';
import type { Point } from '../../../results/published/point';
import { pointsOfDesign } from '../../../results/published/points';
import { Failure } from '../../../ui/controls/Failure';
import { type Origin, Provenance } from '../../../ui/controls/Provenance';
import { simulator } from '../../../ui/simulator';
import { useLoaded } from '../../../ui/useLoaded';
import { clockAmount } from '../amounts';
import shared from '../Compare.module.css';
import { AmountField } from '../controls/AmountField';
import { AddPin } from '../controls/Pins';
import { platformName } from '../entries/platforms';
import { formatCount, formatSi } from '../entries/units';
import { pinTitle, simulateLink } from '../looks';
import { change, togglePin, useCompare } from '../store';
import { defaultLiveHertz, defaultPins, type View } from '../view';
import styles from './LiveCores.module.css';

interface LiveCore {
  design: Design;
  cyclesPerBlock: number;
  /** The first published result of the design. */
  point?: Point;
}

interface Cell {
  value?: string;
  /** The inputs of a derived value, or why there is no value. */
  remark?: string;
}

interface Line {
  name: string;
  origin: Origin;
  source: string;
  cell: (core: LiveCore) => Cell;
}

function linesAt(hertz: number): Line[] {
  const clock = clockAmount.format(hertz);
  return [
    {
      name: 'Cycles per block',
      origin: 'simulated',
      source: 'of an ECB stream, here',
      cell: ({ design, cyclesPerBlock }) => ({
        value: formatCount(cyclesPerBlock),
        remark: design.cipher.aead ? 'within a long message, in its own mode' : undefined,
      }),
    },
    {
      name: `Throughput at ${clock}`,
      origin: 'derived',
      source: 'bits × clock / cycles',
      cell: ({ design: { cipher, component }, cyclesPerBlock }) =>
        component
          ? { remark: 'none: it does not encrypt' }
          : {
              value: formatSi((cipher.blockBits * hertz) / cyclesPerBlock, 'bps'),
              remark: `${cipher.blockBits} × ${clock} / ${formatCount(cyclesPerBlock)}`,
            },
    },
    {
      name: 'Published throughput',
      origin: 'published',
      source: 'as printed',
      cell: ({ point }) =>
        point?.metrics.throughput
          ? {
              value: point.metrics.throughput.text,
              remark: `${platformName(point.technology)}; ${paperNames[point.paper]}`,
            }
          : { remark: 'not given' },
    },
  ];
}

const useSettings = (): Pick<View, 'pins' | 'liveHertz'> =>
  useCompare(useShallow(({ view: { pins, liveHertz } }) => ({ pins, liveHertz })));

function CoreTable({ cores }: { cores: LiveCore[] }): ReactNode {
  const { pins, liveHertz } = useSettings();
  return (
    <div className={styles.scroll}>
      <table className={styles.cores} style={{ '--cores': cores.length } as CSSProperties}>
        <thead>
          <tr>
            {cores.map(({ design }) => (
              <th key={design.id} scope="col">
                <a href={simulateLink(design)}>{pinTitle(design, pins)}</a>
                <small>
                  {design.nameInPaper}
                  <button
                    className="icon quiet"
                    aria-label={`Unpin ${pinTitle(design, pins)}`}
                    onClick={() => togglePin(design)}
                  >
                    <X />
                  </button>
                </small>
              </th>
            ))}
          </tr>
        </thead>
        {linesAt(liveHertz).map(({ name, origin, source, cell }) => (
          <tbody key={source} aria-label={name}>
            <tr>
              <th scope="rowgroup" colSpan={cores.length}>
                <div>
                  {name}
                  <span>
                    {source} <Provenance origin={origin} />
                  </span>
                </div>
              </th>
            </tr>
            <tr>
              {cores.map((core) => {
                const { value, remark } = cell(core);
                return (
                  <td key={core.design.id}>
                    {value && <span className="mono">{value}</span>}{' '}
                    {remark && <small>{remark}</small>}
                  </td>
                );
              })}
            </tr>
          </tbody>
        ))}
      </table>
    </div>
  );
}

function PinnedCores({ data }: { data: CompareData }): ReactNode {
  const { points, synthesis } = data;
  const { pins, liveHertz } = useSettings();
  const {
    value: cores,
    error,
    retry,
  } = useLoaded(pins.map(designKey).join(), () =>
    Promise.all(
      pins
        .filter((design) => !givesNoResult(design))
        .map(async (design) => ({
          design,
          cyclesPerBlock: (await simulator().measure(design, false)).perBlock,
          point: pointsOfDesign(points, design.id)[0],
        })),
    ),
  );
  const ciphers = [...new Set(pins.map(({ cipher }) => cipherTitle(cipher)))];
  return (
    <section className={shared.panel} aria-label="Live cores">
      <h2>
        Live cores{' '}
        <span className="small muted">
          the pinned designs{ciphers.length === 1 && ` of ${ciphers[0]}`}
        </span>
      </h2>
      <div className={styles.controls}>
        <AmountField
          label="Run them at"
          amount={clockAmount}
          value={liveHertz}
          onChange={(hertz) => change({ liveHertz: hertz }, 'liveclock')}
        />
        <AddPin />
      </div>
      {error && <Failure title="The cores cannot be measured" message={error} onRetry={retry} />}
      {!cores && !error && <p className={styles.measuring}>Measuring the cores…</p>}
      {cores && cores.length > 0 && <CoreTable cores={cores} />}
      {pins.filter(givesNoResult).map((design) => (
        <p key={design.id} className="small muted">
          “{pinTitle(design, pins)}” gives no result, so it has no speed.
        </p>
      ))}
      {pins
        .filter(({ id }) => !synthesis.gates[id])
        .map((design) => (
          <p key={design.id} className="small muted">
            “{pinTitle(design, pins)}” has not been synthesised, so it has no area and no point on
            the chart.
          </p>
        ))}
    </section>
  );
}

interface Props {
  data: CompareData;
  technology: string;
}

/** Folded while the pins are those that nobody chose, unless this chart is that of their paper. */
export const LiveCores = memo(function LiveCores({ data, technology }: Props): ReactNode {
  const { pins, liveHertz } = useSettings();
  const [opened, setOpened] = useState(false);
  const chosen =
    liveHertz !== defaultLiveHertz ||
    pins.map(designKey).join() !== defaultPins.map(designKey).join();
  if (chosen && !opened) setOpened(true);
  const atHome = pins.some(({ id }) =>
    pointsOfDesign(data.points, id).some((point) => point.technology === technology),
  );
  if (opened || atHome) return <PinnedCores data={data} />;
  return (
    <button
      className={`quiet ${styles.unfold}`}
      aria-expanded={false}
      onClick={() => setOpened(true)}
    >
      <ChevronRight /> Live cores: pin designs, and run them at any clock
    </button>
  );
});
