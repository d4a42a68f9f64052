import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { bytesOfLabel } from '../../../ciphers/bytes/frames';
import { type Cipher, stateBitsOf, stepsTitle } from '../../../ciphers/cipher';
import { noRoundsNote } from '../../../engine/probes';
import { at, range } from '../../../lib/arrays';
import { bitOf, toHex } from '../../../lib/bits';
import { Swatch } from '../../../ui/charts/Marker';
import type { MarkStyle } from '../../../ui/charts/shapes';
import { Provenance } from '../../../ui/controls/Provenance';
import shared from '../Compare.module.css';
import type { Lane, Standing } from './lane';
import { linkAt } from './laneLink';
import styles from './race.module.css';

interface Props {
  lane: Lane;
  name: string;
  look: MarkStyle;
  cycle: number;
  standings: Standing[];
  byRound: boolean;
}

/** A result is a block, which in a sponge is narrower than the state. */
const widthIn = (cipher: Cipher, standing?: Standing): number =>
  standing?.stage === 'done' ? cipher.blockBits : stateBitsOf(cipher);

function Bits({ value = 0n, bits }: { value?: bigint; bits: number }): ReactNode {
  const columns = bits % 32 ? 24 : 32;
  const cells = (set: number): string =>
    range(bits)
      .filter((place) => bitOf(value, bits - 1 - place) === set)
      .map((place) => `M${10 * (place % columns)},${10 * Math.floor(place / columns)}h9v9h-9z`)
      .join('');
  return (
    <svg className={styles.bits} viewBox={`0 0 320 ${(10 * bits) / columns}`} aria-hidden>
      <path d={cells(0)} />
      <path d={cells(1)} />
    </svg>
  );
}

export function LaneState({ lane, name, look, cycle, standings, byRound }: Props): ReactNode {
  const { cipher } = lane.design;
  const oldest = standings.find(({ stage }) => stage !== 'done') ?? standings.at(-1);
  const probed = at(lane.blocks, 0).rounds.length > 0;
  // A sponge has one state, which goes on working after a block is in or its result is out.
  const shown = lane.bytes
    ? { value: standings.findLast(({ last }) => last)?.last?.after, bits: stateBitsOf(cipher) }
    : { value: oldest?.value, bits: widthIn(cipher, oldest) };
  const current = lane.bytes
    ? (standings.findLast(({ stage }) => stage !== 'waiting') ?? oldest)
    : oldest;
  const inFlight = standings.filter(({ stage }) => stage === 'in' || stage === 'rounds').length;

  function status({ stage, last }: Standing, index: number): ReactNode {
    if (stage === 'done') {
      if (at(lane.message.blocks, index).silent) return 'taken in';
      return at(lane.blocks, index).correct ? (
        <span className={shared.good}>
          result <Check role="img" aria-hidden={false} aria-label="agrees with the model" />
        </span>
      ) : (
        <span className={shared.bad}>differs from the model</span>
      );
    }
    if (stage === 'waiting') return 'waiting';
    if (!last) return probed ? 'input' : 'in the core';
    return byRound ? `cycle ${last.cycle}` : `after ${stepsTitle(cipher, last.round)}`;
  }

  /** A sponge's state is wider than a row, so its rows say what they carry, and show only results. */
  function valueOf({ stage, value }: Standing, index: number): string {
    const { role, silent, label } = at(lane.message.blocks, index);
    const hex = value === undefined ? '' : toHex(value, cipher.blockBits);
    if (!role) return hex;
    if (role === 'text' && !bytesOfLabel(label)) return 'padding';
    if (stage !== 'done' || silent) return role;
    if (role === 'tag')
      return lane.message.decrypt ? `tag ${value ? 'right' : 'wrong'}` : `tag ${hex}`;
    return hex;
  }

  const shareOf = ({ rounds, stage }: Standing, index: number): number => {
    const all = at(lane.blocks, index).rounds.length;
    return all ? rounds / all : Number(stage === 'done');
  };

  return (
    <section className={shared.panel} aria-label={name}>
      <h2 className={styles.name}>
        <Swatch {...look} /> {name}
      </h2>
      <p className="small muted">
        {!byRound && !lane.bytes && `${inFlight} in the core. `}
        <a href={linkAt(lane, Math.min(cycle, lane.cycles - 1))}>
          Open this cycle in Simulate
        </a>{' '}
        <Provenance origin="simulated" />
      </p>
      {probed ? (
        <Bits {...shown} />
      ) : (
        <p className="small muted">
          {noRoundsNote(lane.design)} {byRound && 'It races by cycle and by time.'}
        </p>
      )}
      <ol className={styles.blocks} data-wide={cipher.blockBits > 64}>
        {(probed || !byRound) &&
          standings.map((standing, index) => (
            <li key={index} aria-current={standing === current}>
              <span className="muted">{index + 1}</span>
              <code>{valueOf(standing, index)}</code>
              <span>{status(standing, index)}</span>
              <i
                style={{
                  width: `${100 * shareOf(standing, index)}%`,
                }}
              />
            </li>
          ))}
      </ol>
    </section>
  );
}
