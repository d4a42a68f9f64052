import { memo, type ReactNode } from 'react';
import { exampleOf } from '../../../designs/firmware/encode';
import { instructions, type Mnemonic } from '../../../designs/firmware/instructions';
import type { Tailoring } from '../../../designs/firmware/tailoring';
import { effects } from '../effects';
import styles from './program.module.css';

const directives = [
  ['name:', 'A label'],
  ['NAME = 8', 'A constant'],
  ['.table 0, 1, 2', 'Adds 1 and 2 to table 0'],
  ['.end', 'Stops here, not after the last line'],
  ['.round 0..7', 'A round ends, with its state here'],
  ['.begin, .key', 'Likewise the first state, and a round key'],
];

/** What this core can do, beside the text. */
export const ProgramHelp = memo(function ProgramHelp({ core }: { core: Tailoring }): ReactNode {
  const kept = (Object.keys(instructions) as Mnemonic[]).filter((name) => core.kept.includes(name));
  const rows = [...kept.map((name) => [exampleOf(name), effects[name]]), ...directives];
  return (
    <section className={styles.help} aria-label="Instructions of this core" tabIndex={0}>
      <p>
        Of {core.dataBytes} bytes of data RAM, the key starts at <code>KEY</code> = {core.keyAt}.
        The block starts at <code>BLOCK</code> = {core.blockAt}, and the result must replace it.
        Arithmetic and shifts set the flags C, N and Z; a branch clears them.
      </p>
      <dl>
        {rows.map(([example, effect]) => (
          <div key={example}>
            <dt className="mono">{example}</dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
});
