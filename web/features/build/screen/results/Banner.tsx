import { CircleCheck, CircleDashed, CircleHelp, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Provenance } from '../../../../ui/controls/Provenance';
import { useLasting } from '../../../../ui/useLasting';
import { number } from '../../../simulate/figures/format';
import { mainFigures } from '../../measure/figures';
import type { BuildSession, Outcome } from '../session/session';
import styles from './results.module.css';
import { standingOf } from './standing';

const icons = { right: <CircleCheck />, wrong: <CircleX />, unknown: <CircleHelp /> };

const stages = {
  reading: 'Reading the code…',
  fitting: 'Finding the ports…',
  trying: 'Trying blocks…',
};

/** Most builds are over sooner, and their stages would only flicker. */
const patienceMs = 1500;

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
    <header className={styles.banner} data-tone={stale ? undefined : standing?.tone}>
      <div className={styles.standing}>
        {standing && !stale ? icons[standing.tone] : <CircleDashed />}
        <div role="status" aria-busy={stale}>
          <h2>{standing?.word ?? doing}</h2>
          <p>
            {standing && (stale ? `That was before your last change. ${doing}` : standing.line)}
          </p>
        </div>
        {isSlow && <button onClick={() => session.stop()}>Stop</button>}
      </div>
      {outcome && <Facts {...outcome} />}
    </header>
  );
}
