import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Provenance } from '../../../../ui/controls/Provenance';
import { useLasting } from '../../../../ui/useLasting';
import { number } from '../../../simulate/figures/format';
import { mainFigures } from '../../measure/figures';
import type { BuildSession, Outcome } from '../session/session';
import { patienceMs, StandingBanner } from './StandingBanner';
import styles from './results.module.css';
import { standingOf } from './standing';

const stages = {
  reading: 'Reading the code…',
  fitting: 'Finding the ports…',
  trying: 'Trying blocks…',
};

function Facts({ summary, figures }: Outcome): ReactNode {
  const cycles = summary?.verdict?.cycles;
  const { ge, ihp } = (figures && mainFigures(figures)) ?? {};
  const missing = !summary?.rtl || figures?.finished ? '–' : '…';
  return (
    <dl className={styles.facts}>
      <div>
        <dt>
          Cycles a block <Provenance origin="simulated" />
        </dt>
        <dd>{cycles ? number(cycles.perBlock) : '–'}</dd>
      </div>
      <div>
        <dt>
          Area <Provenance origin="synthesised" />
        </dt>
        <dd>{typeof ge === 'number' ? `${number(ge)} GE` : missing}</dd>
      </div>
      <div>
        <dt>
          Clock <Provenance origin="synthesised" detail="IHP 130 nm" />
        </dt>
        <dd>{ihp?.clock ? `${number(ihp.clock)} MHz` : missing}</dd>
      </div>
    </dl>
  );
}

interface Props {
  session: BuildSession;
  outcome?: Outcome;
  stale: boolean;
}

/** The verdict in one word, with the main figures. */
export function Banner({ session, outcome, stale }: Props): ReactNode {
  const stage = useStore(session.store, (state) => state.stage);
  const isSlow = useLasting(Boolean(stage), patienceMs);
  const standing = outcome && standingOf(outcome);
  const doing = isSlow && stage ? stages[stage] : 'Building…';

  return (
    <StandingBanner
      {...{ standing, stale, doing }}
      onStop={isSlow ? () => session.stop() : undefined}
    >
      {outcome && <Facts {...outcome} />}
    </StandingBanner>
  );
}
