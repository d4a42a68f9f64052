import type { ReactNode } from 'react';
import { stateWordsOf, wordOf } from '../../../ciphers/cipher';
import { signalNamed } from '../../../engine/signals';
import { onesIn } from '../../../lib/bits';
import type { SignalRow } from '../../../ui/diagrams/view';
import { formatValue, valueLength } from '../../../ui/values';
import type { Snapshot } from '../session';
import { showSignal, useSimulate } from '../store';
import { BitGrid, hexWidth } from './BitGrid';
import styles from './bits.module.css';
import { BitTrace, earlierRound } from './BitTrace';

const leastBitsForGrid = 8;

export function Registers({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { session, moment, previous, second, unit } = snapshot;
  const selected = useSimulate((state) => state.signal);
  const traced = useSimulate((state) => state.traced);
  const made = earlierRound(snapshot);

  const { registers, moreRegisters } = session.viewOf(unit);
  const rows = registers.map((row) => {
    const shape = signalNamed(moment.frame.signals, row.signal);
    const value = moment.frame.read(shape);
    const flipped = value ^ (previous?.read(shape) ?? value);
    return {
      ...row,
      shape,
      value,
      flipped,
      differing: value ^ (second?.read(shape) ?? value),
      grid: row.role !== 'control' && shape.bits >= leastBitsForGrid,
    };
  });

  const nameButton = ({ label, signal, role }: SignalRow): ReactNode => (
    <button
      className={styles.name}
      title={signal}
      aria-pressed={signal === selected}
      onClick={() => showSignal(signal, role)}
    >
      {label}
    </button>
  );

  return (
    <div className={styles.registers}>
      <div className={styles.words} data-second={Boolean(second)}>
        {rows
          .filter((row) => row.grid)
          .map((row) => {
            // A register can be traced while it holds a word that the last round made.
            const word = stateWordsOf(session.design.cipher).find(
              (each) =>
                made &&
                row.role === 'data' &&
                each.bits === row.shape.bits &&
                wordOf(made.after, each) === row.value,
            );
            const chosen = traced?.earlier && traced.word === word?.name ? traced.bit : undefined;
            return (
              <div key={row.label} data-role={row.role} data-register={row.label}>
                {nameButton(row)}
                <span className={styles.hex} style={hexWidth(row.shape.bits)}>
                  {formatValue(row.value, row.shape, row.role)}
                </span>
                <BitGrid
                  label={row.label}
                  value={row.value}
                  bits={row.shape.bits}
                  flipped={row.flipped}
                  differing={row.differing}
                  marked={chosen === undefined ? 0n : 1n << BigInt(chosen)}
                  chosen={chosen}
                  onChoose={
                    word &&
                    ((bit) =>
                      useSimulate.setState({ traced: { word: word.name, bit, earlier: true } }))
                  }
                />
                {second && (
                  <span className={styles.differs} title="Bits that differ in the second run">
                    {row.differing !== 0n && `≠${onesIn(row.differing)}`}
                  </span>
                )}
              </div>
            );
          })}
      </div>
      <div className={styles.flags}>
        {rows
          .filter((row) => !row.grid)
          .map((row) => (
            <span key={row.label} data-role={row.role} data-register={row.label}>
              {nameButton(row)}
              <span
                className={styles.flag}
                data-flipped={row.flipped !== 0n}
                style={{ minWidth: `${valueLength(row.shape, row.role)}ch` }}
              >
                {formatValue(row.value, row.shape, row.role)}
              </span>
              {row.differing !== 0n && (
                <span className={styles.differs} title="In the second run">
                  ≠{formatValue(row.value ^ row.differing, row.shape, row.role)}
                </span>
              )}
            </span>
          ))}
        <span className={styles.legend}>
          {moreRegisters ? `${moreRegisters} more under Signals ` : ''}• flipped at the last edge
          {second && '; underlined: differs'}
        </span>
      </div>
      <BitTrace snapshot={snapshot} />
    </div>
  );
}
