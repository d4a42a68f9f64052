import type { ReactNode } from 'react';
import { stateBitsOf } from '../../../ciphers/cipher';
import type { Stream } from '../../../designs/design';
import { originOf } from '../../../designs/papers';
import { meanCycles } from '../../../engine/runs/programRun';
import { ownPorts, type Signal } from '../../../engine/signals';
import { count } from '../../../lib/text';
import { EditLink } from '../../../ui/controls/EditLink';
import { Provenance } from '../../../ui/controls/Provenance';
import type { Snapshot } from '../session';
import styles from './panes.module.css';
import { BuiltProof, Proof } from './Proof';

const lifetimes = {
  resent: 'It comes again with every block.',
  kept: 'It is sent once and kept inside.',
  held: 'It is held at the port while in use.',
  fixed: 'It is fixed in ROM when the hardware is built.',
};

const words = ({ width, offsets }: Stream, shares = 1): string =>
  (offsets.length > 1
    ? `${offsets.length} transfers of ${count(width, 'bit')}`
    : `${width} bits at once`) + (shares > 1 ? `, in ${shares} shares` : '');

const pinName = ({ name, bits }: Signal): string => (bits > 1 ? `${name}[${bits - 1}:0]` : name);

export default function About({ snapshot: { session } }: { snapshot: Snapshot }): ReactNode {
  const { design, counts, run } = session;
  const perBlock = counts?.perBlock ?? meanCycles(run.facts);
  const { cipher, ports, cycles } = design;
  const parameters = Object.entries(design.parameters).map(([name, value]) => `.${name}(${value})`);
  const paper = originOf(design);
  return (
    <div className={styles.about}>
      <p>{design.summary}</p>
      <dl>
        <dt>Source</dt>
        <dd>
          {design.nameInPaper
            ? `${design.nameInPaper} in ${paper}.`
            : design.paper
              ? `Proposed, but not built, in ${paper}.`
              : design.built
                ? 'It is your own, from Build.'
                : design.protection
                  ? 'It is RoundScope’s own, and a classroom model.'
                  : 'It is from none of the papers.'}{' '}
          {design.reading}
        </dd>
        <dt>Per block</dt>
        <dd>
          {perBlock === undefined ? 'No end' : count(perBlock, 'cycle')}
          {cipher.aead && ` for ${cipher.blockBits / 8} more bytes of text`}
          {!counts &&
            perBlock !== undefined &&
            ` with your ${design.programmable ? 'program and ' : ''}inputs`}{' '}
          <Provenance origin="simulated" />
          {cycles.published !== undefined && (
            <>
              {' '}
              against {cycles.published.toLocaleString('en')}
              {cycles.place && ` in ${cycles.place}`}{' '}
              <Provenance
                origin="published"
                detail={`Stated in ${paper}, or implied by its throughput`}
              />
            </>
          )}
        </dd>
        {design.built?.adapted ? (
          <>
            <dt>Ports</dt>
            <dd className="mono">{ownPorts(run.facts.signals).map(pinName).join(', ')}</dd>
            <dt>Key</dt>
            <dd>
              {design.built.fixedKey === undefined
                ? lifetimes[ports.keyLifetime]
                : 'It is written into the core.'}
            </dd>
          </>
        ) : (
          <>
            {cipher.stateWords && (
              <>
                <dt>State</dt>
                <dd>
                  {stateBitsOf(cipher)} bits, in {count(cipher.stateWords.length, 'word')}.
                </dd>
              </>
            )}
            <dt>Block</dt>
            <dd>
              {words(ports.data, ports.shares)}.
              {cipher.aead &&
                ' Its label says whether it is a nonce, associated data, text or a tag.'}
            </dd>
            <dt>Key</dt>
            <dd>
              {words(ports.key, ports.shares)}. {lifetimes[ports.keyLifetime]}
            </dd>
          </>
        )}
        {ports.randomBits ? (
          <>
            <dt>Random</dt>
            <dd>{count(ports.randomBits, 'fresh bit')} in every cycle.</dd>
          </>
        ) : null}
        <dt>Proof</dt>
        <dd>{design.built ? <BuiltProof design={design} /> : <Proof design={design} />}</dd>
        <dt>RTL</dt>
        <dd>
          <span className="mono">
            {design.top}
            {parameters.length > 0 && ` #(${parameters.join(', ')})`}
          </span>{' '}
          <EditLink design={design} />
        </dd>
        <dt>Id</dt>
        <dd className="mono">{design.id}</dd>
      </dl>
    </div>
  );
}
