// What a challenge holds, and a first look at it.
import { extent } from 'd3-array';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Cipher, cipherTitle } from '../../../ciphers/cipher';
import { at, range } from '../../../lib/arrays';
import { toHex } from '../../../lib/bits';
import { count } from '../../../lib/text';
import { Provenance } from '../../../ui/controls/Provenance';
import { download } from '../../../ui/download';
import { sizeInWords } from '../capture/sizeInWords';
import type { HeldTraces } from '../cpa/source';
import type { FaultyPair } from '../dfa/evidence';
import { Lines, Plot } from '../plots/Plot';
import layout from '../sheet/layout.module.css';
import styles from './challenge.module.css';
import type { Challenge } from './format';
import type { Opened } from './store';

const [shownTraces, shownCycles, shownFaults] = [12, 400, 5];

export function contentsInWords({ about, cipher, held, faults }: Challenge): string {
  const from = `${cipherTitle(cipher)}, on the core ${about.core}`;
  if (!held) return `${count(faults.length, 'fault')} in ${from}. ${about.faults ?? ''}`;
  const noise = about.noise === undefined ? '' : ` and noise of ${count(about.noise, 'bit flip')}`;
  return `${count(held.count, 'trace')} of ${from}, with ${count(held.cycles, 'sample')} each${noise}.`;
}

function FirstTraces({ held }: { held: HeldTraces }): ReactNode {
  const cycles = Math.min(held.cycles, shownCycles);
  const traces = range(Math.min(held.count, shownTraces)).map((trace) =>
    range(cycles).map((cycle) => at(held.power, trace * held.cycles + cycle)),
  );
  const [low = 0, high = 0] = extent(traces.flat());
  const title = `Power of the first ${count(traces.length, 'trace')}, in bit flips`;
  return (
    <Plot
      label={title}
      height={11}
      x={{ title: 'Cycle', domain: [0, Math.max(1, cycles - 1)], kind: 'whole' }}
      y={{ title, domain: [low - 1, high + 1] }}
    >
      {({ x, y }) => {
        const runs = traces.map((samples) =>
          samples.map((sample, cycle): [number, number] => [x(cycle), y(sample)]),
        );
        return (
          <>
            <Lines data-line="wrong" runs={runs.slice(1)} />
            <Lines data-line="trace" runs={runs.slice(0, 1)} />
          </>
        );
      }}
    </Plot>
  );
}

function FirstFaults({ faults, cipher }: { faults: FaultyPair[]; cipher: Cipher }): ReactNode {
  const hex = (value: bigint): string => toHex(value, cipher.blockBits);
  return (
    <div className={styles.scroller} tabIndex={0} role="group" aria-label="The first faults">
      <table>
        <thead>
          <tr>
            <th>Fault</th>
            <th>Right ciphertext</th>
            <th>Faulty ciphertext</th>
            <th>Difference</th>
          </tr>
        </thead>
        <tbody className="mono">
          {faults.slice(0, shownFaults).map(({ right, faulty }, index) => (
            <tr key={index}>
              <td>{index + 1}</td>
              <td>{hex(right)}</td>
              <td>{faulty === undefined ? 'no result' : hex(faulty)}</td>
              <td>{faulty !== undefined && hex(right ^ faulty).replaceAll('0', '·')}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export const saveFile = ({ name, file }: Opened): void =>
  download(name, file, 'application/octet-stream');

/** `isBrief` leaves the room to an attack's findings. */
export function Contents({ opened, isBrief }: { opened: Opened; isBrief: boolean }): ReactNode {
  const { challenge, name, file, sample } = opened;
  const { about, cipher, held, faults } = challenge;
  return (
    <section className={`${layout.panel} ${styles.contents}`} aria-label="The challenge">
      <header>
        <h3>
          {about.title || name} <Provenance origin="simulated" />
        </h3>
        {sample && (
          <button onClick={() => saveFile(opened)}>
            <Download />
            Save for a notebook ({sizeInWords(file.size)})
          </button>
        )}
      </header>
      <p>{contentsInWords(challenge)}</p>
      {!isBrief && (held ? <FirstTraces held={held} /> : <FirstFaults {...{ faults, cipher }} />)}
    </section>
  );
}
