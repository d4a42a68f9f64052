import type { ReactNode } from 'react';
import { Dialog } from '../../../ui/controls/Dialog';
import { commands } from '../commands';
import styles from './dialogs.module.css';

export default function HelpSheet({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Keys and help" width="44rem" onClose={onClose}>
      <div className={styles.help} tabIndex={0}>
        <dl>
          {Object.values(commands).map(({ label, keys }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dd>
            </div>
          ))}
        </dl>
        <div>
          <h3>Reading the diagram</h3>
          <p>
            It shows one clock cycle: what the registers hold, and what the logic makes of it before
            the next edge. <b data-role="data">Data</b>, <b data-role="key">key</b> and{' '}
            <b data-role="control">control</b> keep their colours everywhere. Paths in use are
            heavy, and a line through each multiplexer shows its chosen input. A circled plus is
            XOR, and <code>&lt;&lt;&lt;8</code> rotates left by eight bits. Click a wire to add it
            to the waveforms.
          </p>
          <h3>Waveforms</h3>
          <p>
            Click to move the cursor, and drag to pan. Pinch, or hold Ctrl and turn the wheel, to
            zoom. The spanner opens the tools: every signal of the RTL, formats, markers and search.
            In the list of signals, <kbd>↑</kbd> and <kbd>↓</kbd> select, with <kbd>Alt</kbd> they
            move, and <kbd>Delete</kbd> removes.
          </p>
          <h3>Difference</h3>
          <p>
            A second run has one bit flipped, or another key. Bits that differ from the first run
            are red and underlined, in the registers and in the waveforms.
          </p>
          <h3>Where the values come from</h3>
          <p>
            All come from SystemVerilog, compiled with Verilator and run in this tab. A separate
            model only checks the result. Nothing that you type is sent anywhere, but the link holds
            it, key included.
          </p>
        </div>
      </div>
    </Dialog>
  );
}
