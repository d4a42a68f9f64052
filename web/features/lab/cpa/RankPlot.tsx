import { format } from 'd3-format';
import type { ReactNode } from 'react';
import { at } from '../../../lib/arrays';
import { Lines, Plot } from '../plots/Plot';
import plots from '../plots/plots.module.css';
import type { Standing, WholeKey } from './wholeKey';
import { latestOf } from './words';

const shortestAxis = 1000;

/** Where the key is not known, there is only the attack's own estimate. */
export function RankPlot({ result }: { result: WholeKey }): ReactNode {
  const { history, cipher } = result;
  const { traces, rank } = latestOf(result);
  const hasRank = rank !== undefined;
  return (
    <>
      <Plot
        label={`${hasRank ? 'The rank of the right key' : 'The open bits of the key'}, against the number of traces`}
        height={15}
        x={{
          title: 'Traces',
          domain: [at(history, 0).traces, Math.max(shortestAxis, traces)],
          kind: 'log',
          format: format('~s'),
        }}
        y={{
          title: hasRank
            ? 'Rank of the right key, in bits (log₂)'
            : 'Bits of the key that are open',
          domain: [0, cipher.keyBits],
        }}
      >
        {({ x, y }) => {
          const run = (bitsOf: (standing: Standing) => number): [number, number][][] => [
            history.map((standing) => [x(standing.traces), y(bitsOf(standing))]),
          ];
          return (
            <>
              <Lines data-line="trace" runs={run(({ doubt }) => doubt)} />
              {hasRank && <Lines data-line="right" runs={run((each) => each.rank ?? 0)} />}
            </>
          );
        }}
      </Plot>
      <p className={plots.legend}>
        {hasRank && (
          <span>
            <i data-line="right" /> the rank, with each round scored under the right earlier keys
          </span>
        )}
        <span>
          <i data-line="trace" /> the bits that the attack itself takes to be open
        </span>
      </p>
    </>
  );
}
