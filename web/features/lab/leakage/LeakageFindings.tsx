import { format } from 'd3-format';
import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { at, range } from '../../../lib/arrays';
import { count } from '../../../lib/text';
import { useDisplay } from '../../../ui/address/display';
import { Provenance } from '../../../ui/controls/Provenance';
import { fewestTraces } from '../bench/counts';
import type { Analysis, Leakage } from './study';
import { chanceLevel, clearest, verdictOf } from './verdict';
import { Lines, type Placed, Plot, type PlotAxis } from '../plots/Plot';
import plots from '../plots/plots.module.css';
import styles from '../sheet/findings.module.css';
import { adviceOn, noneFits } from './advice';
import { guessText, keyBitsText } from './guesses';
import { Onward } from './Onward';
import type { LeakageView } from './view';

interface Shown {
  result: Leakage;
  analysis: Analysis;
}

const overCycles = ({ x, y }: Placed, values: number[]): [number, number][] =>
  values.map((value, cycle) => [x(cycle), y(value)]);

const cycleAxis = ({ firstTrace }: Leakage): PlotAxis => ({
  title: 'Cycles since the block began',
  domain: [0, firstTrace.length - 1],
  kind: 'whole',
});

function Verdict({
  result,
  analysis,
  id,
  noise,
}: Shown & { id: string; noise: number }): ReactNode {
  const { leader, standsOut, rank, singledOutAt } = verdictOf(result, analysis);
  const { keyBits, answer, counts } = result;
  const failure = noneFits(result)
    ? 'No hypothesis fits'
    : `${standsOut ? 'Wrong leader' : 'Still hidden'} at ${count(counts.at(-1) ?? 0, 'trace')}`;
  return (
    <div className={styles.verdict} data-good={singledOutAt !== undefined}>
      <h3>
        {singledOutAt ? <Check /> : <Minus />}
        {singledOutAt ? `Singled out after ${count(singledOutAt, 'trace')}` : failure}
        <Provenance origin="simulated" detail="From modelled power" />
      </h3>
      <p>
        For bits {keyBitsText(keyBits)} of the first round key, the best guess is{' '}
        <code>{guessText(leader, keyBits)}</code>.{' '}
        {leader === answer ? (
          'The core holds just that.'
        ) : (
          <>
            The core holds <code>{guessText(answer, keyBits)}</code>, which ranks {rank} of{' '}
            {2 ** keyBits.length}.
          </>
        )}
        {!singledOutAt && ` ${adviceOn(result, analysis)}`}
        {singledOutAt &&
          !analysis.fits &&
          ' The hypothesis does not fit this core, so this may be luck.'}
      </p>
      <Onward {...{ id, noise }} isSingledOut={Boolean(singledOutAt)} isStuck={noneFits(result)} />
    </div>
  );
}

/** A plot that a link shows alone has more room. */
const useHeight = (usual: number): number => (useDisplay(({ pane }) => pane) ? 19 : usual);

function AsTracesAddUp({ result, analysis, traces }: Shown & { traces: number }): ReactNode {
  const { counts, answer, keyBits } = result;
  const floor = 1 / Math.sqrt(traces);
  return (
    <Plot
      label="The strongest correlation of each guess, against the number of traces"
      height={useHeight(15)}
      x={{ title: 'Traces', domain: [fewestTraces, traces], kind: 'log', format: format('~s') }}
      y={{ title: 'Strongest correlation of each guess', domain: [floor, 1], kind: 'log' }}
    >
      {({ x, y }) => {
        const run = (valueAt: (index: number) => number): [number, number][] =>
          counts.map((count, index) => [x(count), y(Math.max(floor, Math.min(valueAt(index), 1)))]);
        const runs = range(2 ** keyBits.length).map((guess) =>
          run((index) => at(at(analysis.peaks, index), guess)),
        );
        return (
          <>
            <Lines data-line="wrong" runs={runs.toSpliced(answer, 1)} />
            <Lines
              data-line="chance"
              runs={[run((index) => chanceLevel(result, at(counts, index)))]}
            />
            <Lines data-line="right" runs={[at(runs, answer)]} />
          </>
        );
      }}
    </Plot>
  );
}

function InEachCycle({ result, analysis: { right, lowest, highest } }: Shown): ReactNode {
  const reach = 1.1 * Math.max(0.001, ...[...right, ...lowest, ...highest].map(Math.abs));
  return (
    <Plot
      label="The correlation of the right guess in each cycle, and the range of the wrong ones"
      height={useHeight(10.5)}
      x={cycleAxis(result)}
      y={{ title: 'Correlation in each cycle', domain: [-reach, reach] }}
    >
      {(placed) => (
        <>
          <Lines
            className={plots.band}
            runs={[[...overCycles(placed, highest), ...overCycles(placed, lowest).reverse()]]}
          />
          <Lines data-line="right" runs={[overCycles(placed, right)]} />
        </>
      )}
    </Plot>
  );
}

function OneTrace({ result }: Pick<Shown, 'result'>): ReactNode {
  const [least, most] = [Math.min(...result.firstTrace), Math.max(...result.firstTrace)];
  return (
    <Plot
      label="The modelled power in each cycle of the first trace"
      height={useHeight(9)}
      x={cycleAxis(result)}
      y={{ title: 'One trace: modelled power, in bit flips', domain: [least - 1, most + 1] }}
    >
      {(placed) => <Lines data-line="trace" runs={[overCycles(placed, result.firstTrace)]} />}
    </Plot>
  );
}

interface Props {
  id: string;
  result: Leakage;
  view: LeakageView;
}

export function LeakageFindings({ id, result, view }: Props): ReactNode {
  const { hypothesis, traces, noise } = view;
  const analysis = result.analyses.find((each) => each.id === hypothesis) ?? clearest(result);
  return (
    <>
      <Verdict {...{ result, analysis, id, noise }} />
      <AsTracesAddUp result={result} analysis={analysis} traces={traces} />
      <InEachCycle result={result} analysis={analysis} />
      <p className="muted">
        <strong>{analysis.title}.</strong> {analysis.idea}
      </p>
      <OneTrace result={result} />
    </>
  );
}
