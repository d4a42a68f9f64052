import { format } from 'd3-format';
import { type ReactNode, useRef } from 'react';
import { paperNames } from '../../designs/papers';
import type { CompareData } from '../../results/data';
import { logAxis } from '../../ui/charts/logAxis';
import { pageScale } from '../../ui/charts/pageScale';
import { Choice } from '../../ui/controls/Choice';
import { Provenance } from '../../ui/controls/Provenance';
import { downloadCsv } from '../../ui/downloadCsv';
import { downloadPicture, type PictureFormat } from '../../ui/picture';
import { useSize } from '../../ui/useSize';
import { type Duel, duels, type MeasureId, measureIds, measures } from './audit/versus';
import page from './papers.module.css';
import { changeView } from './store';
import styles from './versus.module.css';

const options = measureIds.map((value) => ({ value, label: measures[value].label }));

const [top, foot, sideRoom] = [28, 42, 52];

function verdict({ lead }: Duel, word: string): string {
  const times = Math.max(lead, 1 / lead);
  return `${lead >= 1 ? 'Hardware' : 'Software'} ${format(times < 10 ? '.2f' : ',.0f')(times)} × ${word}`;
}

function Mark({ side, x, y }: { side: 'hardware' | 'software'; x: number; y: number }): ReactNode {
  return side === 'hardware' ? (
    <rect className={styles.hardware} x={x - 5} y={y - 5} width={10} height={10} />
  ) : (
    <circle className={styles.software} cx={x} cy={y} r={5} />
  );
}

interface Props {
  data: CompareData;
  measure?: MeasureId;
}

export function Versus({ data, measure = 'throughput' }: Props): ReactNode {
  const [frame, size] = useSize();
  const svg = useRef<SVGSVGElement>(null);
  const { label, unit, origin, word } = measures[measure];
  const rows = duels(data, measure);
  const source =
    origin === 'published'
      ? `${paperNames['diehl-2017']}, Table VII, on Kintex-7`
      : 'Our own circuits and programs, counted in simulation';

  // Drawn in sixteenths of a rem, so that it grows with the text on a projector.
  const width = size.width / pageScale();
  const stacked = width < 600;
  const [left, right, pitch] = stacked ? [0, width, 46] : [80, width - 210, 30];
  const bottom = top + rows.length * pitch;
  const values = rows.flatMap(({ hardware, software }) => [hardware.value, software.value]);
  const axis = logAxis(values, [left + sideRoom, right - sideRoom], 56);

  const picture = (kind: PictureFormat): void => {
    const caption = [
      `Hardware against software. Source: ${source}. The ratios are derived from these figures.`,
    ];
    if (svg.current) void downloadPicture(`versus-${measure}`, svg.current, kind, caption);
  };
  const table = (): void =>
    downloadCsv(`versus-${measure}.csv`, [
      ['Cipher', `Hardware (${unit})`, `Software (${unit})`, 'Ratio', 'Source'],
      ...rows.map((row) => [
        row.cipher,
        row.hardware.value,
        row.software.value,
        verdict(row, word),
        source,
      ]),
    ]);
  const spoken = rows.map(
    (row) => `${row.cipher}: hardware ${row.hardware.text}, software ${row.software.text}.`,
  );

  return (
    <section className={page.part} id="versus" tabIndex={-1}>
      <h3>Hardware against software</h3>
      <div className={styles.panel}>
        <div className={styles.controls}>
          <Choice
            label="Measure"
            value={measure}
            options={options}
            onChange={(versus) => changeView({ versus })}
          />
          <span>
            <button onClick={() => picture('svg')}>SVG</button>
            <button onClick={() => picture('png')}>PNG</button>
            <button onClick={table}>CSV</button>
          </span>
        </div>
        <div
          ref={frame}
          className={styles.frame}
          style={{ minHeight: `${(bottom + foot) / 16}rem` }}
        >
          {width > 0 && (
            <svg
              ref={svg}
              role="img"
              aria-label={`${label} in ${unit}. ${spoken.join(' ')}`}
              viewBox={`0 0 ${width} ${bottom + foot}`}
            >
              <Mark side="hardware" x={left + 12} y={12} />
              <text x={left + 23} y={12}>
                Hardware
              </text>
              <Mark side="software" x={left + 106} y={12} />
              <text x={left + 117} y={12}>
                Software
              </text>
              <path className={styles.rule} d={`M${left},${bottom}H${right}`} />
              {axis.ticks.map((tick) => (
                <g key={tick} transform={`translate(${axis.position(tick)},${bottom})`}>
                  <path className={styles.rule} d="M0,0v5" />
                  <text className={styles.quiet} y={14} textAnchor="middle">
                    {tick}
                  </text>
                </g>
              ))}
              <text
                className={styles.quiet}
                x={(left + right) / 2}
                y={bottom + 32}
                textAnchor="middle"
              >
                {label} ({unit}), logarithmic
              </text>
              {rows.map((row, index) => {
                const y = top + (index + 1) * pitch - 15;
                const nameY = stacked ? y - 18 : y;
                const ends = [row.hardware, row.software];
                const [low = row.hardware, high = row.software] = ends.sort(
                  (a, b) => a.value - b.value,
                );
                const [from, to] = [axis.position(low.value), axis.position(high.value)];
                return (
                  <g key={row.cipher}>
                    <text x={6} y={nameY} fontWeight={600}>
                      {row.cipher}
                    </text>
                    <text x={width - 6} y={nameY} textAnchor="end">
                      {verdict(row, word)}
                    </text>
                    <path className={styles.span} d={`M${from},${y}H${to}`} />
                    <Mark side="hardware" x={axis.position(row.hardware.value)} y={y} />
                    <Mark side="software" x={axis.position(row.software.value)} y={y} />
                    <text className={styles.quiet} x={from - 10} y={y} textAnchor="end">
                      {low.text}
                    </text>
                    <text className={styles.quiet} x={to + 10} y={y}>
                      {high.text}
                    </text>
                  </g>
                );
              })}
            </svg>
          )}
        </div>
        <p className="muted small">
          <Provenance origin={origin} /> {source}. The ratios are derived from these figures.
        </p>
      </div>
    </section>
  );
}
