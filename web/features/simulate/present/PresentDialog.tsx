import { type ReactNode, useEffect, useState } from 'react';
import { currentAddress, settle, useHash } from '../../../ui/address/addressBar';
import { isStaged, useDisplay } from '../../../ui/address/display';
import { Choice } from '../../../ui/controls/Choice';
import { Dialog } from '../../../ui/controls/Dialog';
import { startPresenting } from '../../../ui/presenting/presenting';
import { embedCode } from './embedCode';
import styles from './present.module.css';
import { paneNames, panes } from './staging';

const keys = [
  [['Page Down', '→', '↓'], 'Reveal, or go on'],
  [['Page Up', '←', '↑'], 'Go back'],
  [['B', '.'], 'Blank the screen'],
  [['H'], 'Simulator: hide new values until the room has guessed'],
  [['1', '2', '3'], 'Simulator: choose the pane'],
  [['F5'], 'Full screen'],
  [['Esc'], 'Stop presenting'],
] as const;

export default function PresentDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [pane, setPane] = useState('');
  const hash = useHash();
  // The simulator may be playing, and ahead of its address.
  useEffect(settle, []);
  const display = useDisplay();
  const unavailable = display.hide && 'This pane would show what the diagram hides.';
  return (
    <Dialog title="Present or embed this view" width="34rem" onClose={onClose}>
      <div className={styles.dialog}>
        <h3>On a projector</h3>
        <p>Large type and one pane at a time. A presentation clicker works.</p>
        <dl>
          {keys.map(([caps, action]) => (
            <div key={action}>
              <dt>
                {caps.map((cap) => (
                  <kbd key={cap}>{cap}</kbd>
                ))}
              </dt>
              <dd>{action}</dd>
            </div>
          ))}
        </dl>
        <button className="primary" data-autofocus onClick={startPresenting}>
          Start presenting
        </button>
        <h3>In a course page</h3>
        <p>Paste this into the page’s HTML. It shows this view without the site’s header.</p>
        {/^\/(simulate|$)/.test(currentAddress().path) && (
          <Choice
            label="Pane to embed"
            value={pane}
            options={[
              { value: '', label: isStaged(display) ? 'As shown' : 'Everything' },
              ...panes.map((value) => ({
                value,
                label: paneNames[value],
                unavailable: value === 'diagram' ? undefined : unavailable,
              })),
            ]}
            onChange={setPane}
          />
        )}
        <textarea
          aria-label="Code to embed"
          readOnly
          rows={6}
          value={embedCode(hash, pane)}
          onFocus={(event) => event.target.select()}
        />
      </div>
    </Dialog>
  );
}
