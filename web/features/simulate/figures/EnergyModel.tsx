import type { ReactNode } from 'react';
import type { Design } from '../../../designs/design';
import { energyOf, energyText, type StoredEnergy, typicalBlock } from '../../../results/energy';
import { problemOf } from '../../../results/synthesised/results';
import type { Cost, Costs } from '../../../synthesis/schemas';
import { Provenance } from '../../../ui/controls/Provenance';
import styles from './figures.module.css';
import { type Share, ShareBar } from './ShareBar';

/** The costs beside the heading's, without those that this core does not have. */
function otherCosts({ alone, streamed, newKey, idle, aead }: Costs): [string, Cost][] {
  const blocks: [string, Cost][] = aead
    ? [
        ['A message’s nonce, last block and tag', aead.message],
        ['A block of associated data', aead.adBlock],
      ]
    : alone.pj === streamed.pj
      ? []
      : [['A block alone, as in chaining', alone]];
  const others: [string, Cost][] = [
    ['A new key adds', newKey],
    ['An idle cycle', idle],
  ];
  return [...blocks, ...others.filter(([, { pj }]) => pj > 0)];
}

export function EnergyModel({
  design,
  energy,
  decrypt,
}: {
  design: Design;
  energy: StoredEnergy;
  decrypt: boolean;
}): ReactNode {
  const entry = energy[design.id];
  if (!entry) return null;
  const figures = energyOf(energy, design.id);
  if (!figures) return <p>The energy model has no figures for this core. {problemOf(entry)}</p>;
  const backwards = decrypt ? figures.decrypt : undefined;
  const costs = backwards ?? figures.encrypt;
  const { pj, glitchPj } = typicalBlock(costs);
  const share = (label: string, value: number, colour: string): Share => ({
    ...{ label, value, colour },
    text: energyText(value),
  });

  return (
    <section data-testid="energy-model">
      <h3>
        Energy model: {energyText(pj)} per block, {energyText(pj / design.cipher.blockBits)} per bit{' '}
        <Provenance origin="simulated" detail={entry.tool} />
      </h3>
      <ShareBar
        shares={[
          share('Clock and settled changes', pj - glitchPj, 'line-strong'),
          share('Glitches', glitchPj, 'series-3'),
        ]}
      />
      <details>
        <summary>
          {backwards ? 'Decrypting' : 'Encrypting'} a long stream of random blocks, in IHP’s 130 nm
          cells
        </summary>
        <table className={styles.folded}>
          <tbody>
            {otherCosts(costs).map(([label, cost]) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                <td>{energyText(cost.pj)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <p>
          The mapped gates run with their delays, and each change of a net is weighted by its load
          and its cell at 1.2 V. The model leaves out the clock tree, leakage and layout, so use it
          to compare cores, not to size a battery.
        </p>
      </details>
    </section>
  );
}
