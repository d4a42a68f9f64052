import { format } from 'd3-format';
import { type ReactNode, useCallback } from 'react';
import { stateBitsOf } from '../../../ciphers/cipher';
import type { Design } from '../../../designs/design';
import { at } from '../../../lib/arrays';
import { count } from '../../../lib/text';
import { Marker } from '../../../ui/charts/Marker';
import type { MarkStyle } from '../../../ui/charts/shapes';
import { seriesColour } from '../../../ui/roles';
import { avalancheTitle } from '../choices';
import { type Avalanche, meanShares } from '../experiments/avalanche';
import { fillOf, shadeOf } from '../plots/cells';
import { HeatMap } from '../plots/HeatMap';
import { Lines, Plot } from '../plots/Plot';
import plots from '../plots/plots.module.css';

const shapes = ['circle', 'square', 'triangle', 'diamond', 'wedge', 'cross'] as const;
const percent = (share: number): string => `${format('.1~f')(100 * share)} %`;

export const markOf = (index: number): MarkStyle => ({
  shape: at(shapes, index),
  colour: seriesColour(index),
});

interface CurvesProps {
  designs: Design[];
  results: (Avalanche | undefined)[];
  rounds: number;
}

export function AvalancheCurves({ designs, results, rounds }: CurvesProps): ReactNode {
  const shown = Math.min(rounds, Math.max(...designs.map(({ cipher }) => cipher.rounds)));
  const curves = results.map((result) => (result ? meanShares(result).slice(0, shown + 1) : []));
  return (
    <Plot
      label="The share of bits that differ after each round, for each cipher"
      height={16}
      x={{ title: 'Rounds done', domain: [-0.02 * shown, 1.02 * shown], kind: 'whole' }}
      y={{
        title: 'Bits that differ',
        domain: [0, Math.max(0.56, ...curves.flat())],
        format: percent,
      }}
    >
      {({ x, y }) =>
        curves.map((shares, index) => (
          <g key={index}>
            {shares.length > 0 && (
              <Lines
                className={plots.curve}
                style={{ stroke: seriesColour(index) }}
                runs={[shares.map((share, round) => [x(round), y(share)])]}
              />
            )}
            {shares.map((share, round) => (
              <g key={round} transform={`translate(${x(round)},${y(share)}) scale(0.75)`}>
                <Marker {...markOf(index)} />
              </g>
            ))}
          </g>
        ))
      }
    </Plot>
  );
}

interface MapProps {
  design: Design;
  result?: Avalanche;
  rounds: number;
  caption: string;
}

export function AvalancheMap({ design, result, rounds, caption }: MapProps): ReactNode {
  const { cipher } = design;
  const shareAt = useCallback(
    (round: number, bit: number) => (result?.flips[round]?.[bit] ?? 0) / (result?.pairs ?? 1),
    [result],
  );
  const shadeAt = useCallback(
    (round: number, bit: number) => shadeOf(shareAt(round, bit)),
    [shareAt],
  );
  return (
    <HeatMap
      label={`${avalancheTitle(design)}: how often each bit differs after each round`}
      height={16}
      columns={Math.min(rounds + 1, result?.flips.length ?? cipher.rounds + 1)}
      rows={stateBitsOf(cipher)}
      xTitle="Rounds done"
      yTitle={`${avalancheTitle(design)}, bit`}
      shadeAt={shadeAt}
      fill={(shade) => fillOf(shade, 'var(--data)')}
      describe={(round, bit) =>
        `Bit ${bit} after ${count(round, 'round')}: ${percent(shareAt(round, bit))}`
      }
      caption={caption}
    />
  );
}
