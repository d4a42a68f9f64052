import { type ReactNode, useState } from 'react';
import { Choice } from '../../ui/Choice';
import { Dialog } from '../../ui/Dialog';
import { displayedLink } from '../address';
import { currentAddress } from '../addressBar';
import { changeDisplay } from '../display';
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

function frameCode(pane: string): string {
  const frame = document.createElement('iframe');
  frame.src = new URL(displayedLink(currentAddress(), { embed: '1', pane }), location.href).href;
  frame.title = document.title;
  frame.width = '100%';
  frame.height = '640';
  return frame.outerHTML;
}

export default function PresentDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [pane, setPane] = useState('');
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
        <button className="primary" data-autofocus onClick={() => changeDisplay({ present: '1' })}>
          Start presenting
        </button>
        <h3>In a course page</h3>
        <p>Paste this into the page’s HTML. It shows this view without the site’s header.</p>
        {/^\/(simulate|$)/.test(currentAddress().path) && (
          <Choice
            label="Pane to embed"
            value={pane}
            options={[
              { value: '', label: 'Everything' },
              ...panes.map((value) => ({ value, label: paneNames[value] })),
            ]}
            onChange={setPane}
          />
        )}
        <textarea
          aria-label="Code to embed"
          readOnly
          rows={4}
          value={frameCode(pane)}
          onFocus={(event) => event.target.select()}
        />
      </div>
    </Dialog>
  );
}
