import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { cipherTitle } from '../../../ciphers/cipher';
import { designTitle } from '../../../designs/design';
import { changeDisplay, useDisplay } from '../../../ui/address/display';
import { Choice } from '../../../ui/controls/Choice';
import { commands } from '../commands';
import { useSimulate } from '../store';
import styles from './present.module.css';
import { type Pane, paneNames, panes } from './staging';

export const toggleGuessing = (): void =>
  changeDisplay({ guess: useDisplay.getState().guess ? '' : '1' });

interface Props {
  pane?: Pane;
  /** Whether _Guess first_ is hiding this cycle. */
  hidden: boolean;
  onFlip: () => void;
}

/** Names the design, and has the presenter's controls. */
export function StageBar({ pane, hidden, onFlip }: Props): ReactNode {
  const probed = useSimulate(({ snapshot }) => snapshot?.session.run.facts.probes.length !== 0);
  const design = useSimulate((state) => state.design);
  const { present, embed, guess, click } = useDisplay();
  return (
    <div className={styles.bar}>
      <h2>
        {cipherTitle(design.cipher)} <span className="muted">{designTitle(design)}</span>
      </h2>
      {guess && (
        <button className={hidden ? 'primary' : undefined} onClick={onFlip}>
          {hidden ? <Eye /> : <EyeOff />} {hidden ? 'Reveal' : 'Hide again'}
        </button>
      )}
      {present && (
        <>
          <button aria-pressed={Boolean(guess)} title="Key: H" onClick={toggleGuessing}>
            <EyeOff /> Guess first
          </button>
          <Choice
            label="One click steps"
            value={click === 'round' ? click : ''}
            options={[
              { value: '', label: 'Cycle' },
              { value: 'round', label: probed ? 'Round' : 'Phase' },
            ]}
            onChange={(stride) => changeDisplay({ click: stride })}
          />
          <Choice
            label="Pane"
            value={pane}
            options={panes.map((value) => ({ value, label: paneNames[value] }))}
            onChange={(choice) => changeDisplay({ pane: choice })}
          />
          <button title="Key: D" onClick={commands.picker.run}>
            Design…
          </button>
        </>
      )}
      {!present && !embed && (
        <button onClick={() => changeDisplay({ pane: '', spot: '', hide: '', guess: '' })}>
          Show everything
        </button>
      )}
    </div>
  );
}
