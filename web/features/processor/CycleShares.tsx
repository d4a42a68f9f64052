import { format } from 'd3-format';
import { type CSSProperties, memo, type ReactNode } from 'react';
import type { Program } from '../../designs/firmware/assembler';
import { count } from '../../lib/text';
import { Provenance } from '../../ui/controls/Provenance';
import { type Profile, type Share, sharesByInstruction, sharesByPart } from './profile';
import styles from './workspace.module.css';

const percent = format('.1%');

function Shares(props: { heading: string; shares: Share[]; total: number }): ReactNode {
  const { heading, shares, total } = props;
  const most = Math.max(...shares.map(({ cycles }) => cycles));
  return (
    <table className={styles.figures}>
      <thead>
        <tr>
          <th>{heading}</th>
          <th>Cycles</th>
          <th>Share</th>
        </tr>
      </thead>
      <tbody>
        {shares.map(({ name, cycles }) => (
          <tr key={name}>
            <th scope="row" className="mono">
              {name}
            </th>
            <td>{cycles.toLocaleString('en')}</td>
            <td className={styles.share} style={{ '--share': cycles / most } as CSSProperties}>
              {percent(cycles / total)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const CycleShares = memo(function CycleShares(props: {
  program: Program;
  profile: Profile;
}): ReactNode {
  const { program, profile } = props;
  return (
    <div className={styles.report}>
      <p>
        This block {profile.ended ? 'takes' : 'had not ended after'}{' '}
        {count(profile.cycles, 'cycle')}. <Provenance origin="simulated" />
      </p>
      <div className={styles.pair}>
        <Shares heading="Part" shares={sharesByPart(program, profile)} total={profile.cycles} />
        <Shares
          heading="Instruction"
          shares={sharesByInstruction(program, profile)}
          total={profile.cycles}
        />
      </div>
    </div>
  );
});
