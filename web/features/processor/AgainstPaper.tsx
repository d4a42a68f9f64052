import { memo, type ReactNode } from 'react';
import { exampleOf } from '../../designs/firmware/encode';
import { extensionMnemonics } from '../../designs/firmware/instructions';
import type { TailoredCipher } from '../../designs/firmware/tailoring';
import { Provenance } from '../../ui/controls/Provenance';
import { effects } from './effects';
import type { Loaded } from './processor';
import { figuresOf, type Profile } from './profile';
import { type ProgramFigures, publishedPrograms } from './published';
import styles from './workspace.module.css';

const rows: [keyof ProgramFigures, string][] = [
  ['programBytes', 'Program bytes'],
  ['dataBytes', 'Data bytes'],
  ['tableBytes', 'Table bytes'],
  ['cycles', 'Cycles per block'],
  ['cyclesPerByte', 'Cycles per byte'],
];

export const AgainstPaper = memo(function AgainstPaper(props: {
  loaded: Loaded;
  profile: Profile;
}): ReactNode {
  const { core, program, edited } = props.loaded;
  if (!props.profile.ended)
    return <p className={styles.report}>A block that has not ended has no figures to compare.</p>;
  const ours = figuresOf(props.loaded, props.profile);
  const theirs = publishedPrograms[core.cipher.name as TailoredCipher];
  const used = extensionMnemonics.filter((name) =>
    program.lines.some(({ mnemonic }) => mnemonic === name),
  );
  return (
    <div className={styles.report}>
      <table className={styles.figures}>
        <thead>
          <tr>
            <td />
            <th>
              {edited ? 'Your program' : 'Our program'} <Provenance origin="simulated" />
            </th>
            <th>
              Table III <Provenance origin="published" detail="Diehl et al. 2017, Table III" />
            </th>
            <th>
              Ratio <Provenance origin="derived" />
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([figure, name]) => (
            <tr key={figure}>
              <th scope="row">{name}</th>
              <td>{ours[figure].toLocaleString('en')}</td>
              <td>{theirs[figure].toLocaleString('en')}</td>
              <td>{theirs[figure] ? (ours[figure] / theirs[figure]).toFixed(2) : '–'}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted small">
        Table III is from Diehl et al. 2017. Its cycles exceed those of Table VI by two for each
        byte of the block, probably for moving it in and out. Here, data bytes are those that this
        block writes, and cycles include moving the key, the block and the result.
      </p>
      <p>{used.length ? 'The program uses these extensions:' : 'The program uses no extension.'}</p>
      <dl>
        {used.map((name) => (
          <div key={name}>
            <dt className="mono">{exampleOf(name)}</dt>
            <dd>{effects[name]}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
});
