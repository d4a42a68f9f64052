import { max } from 'd3-array';
import { Download } from 'lucide-react';
import { type ReactNode, useCallback, useMemo } from 'react';
import type { Cipher } from '../../../ciphers/cipher';
import { at, range } from '../../../lib/arrays';
import { onesIn } from '../../../lib/bits';
import { count } from '../../../lib/text';
import { downloadCsv } from '../../../ui/downloadCsv';
import { fillOf, shadeOf } from '../plots/cells';
import { HeatMap, Ramp } from '../plots/HeatMap';
import plots from '../plots/plots.module.css';
import layout from '../sheet/layout.module.css';
import { damageCsv } from './csv';
import type { Damage } from './damage';
import { type Effect, effects } from './effects';
import { looks } from './looks';
import { effectAt, resultAt } from './outcomes';
import { Legend } from './Shares';
import type { KeptSweep } from './sweep';

const mostColumns = 240;
const longestName = 17;
const red = 'var(--bad)';

/** A wrong result has degrees, up to this one. The other effects have shades from 0 down. */
const fullShade = 5;

const sweepFill = (shade: number): string =>
  shade > 0 ? fillOf(shade, red) : looks[at(effects, -shade)].fill;

type Tried = { effect: Effect; wrongBits: number } | undefined;

/** By column, and then by bit. */
function gridOf({ plan, parts = [] }: KeptSweep): Tried[][] {
  const grid = range(plan.tries).map((): Tried[] => []);
  for (const { order, outcomes } of parts) {
    for (const index of range(order.length / 2)) {
      const { bit } = at(plan.flipFlops, at(order, 2 * index));
      at(grid, at(order, 2 * index + 1) / (plan.stride ?? 1))[bit] = {
        effect: effectAt(outcomes, index),
        wrongBits: onesIn(resultAt(outcomes, index) ^ plan.clean.result),
      };
    }
  }
  return grid;
}

interface SweepProps {
  cipher: Cipher;
  damage: Damage;
  /** Of the fault's register. Until it is there, an empty map keeps its place. */
  sweep?: KeptSweep;
  onPick: (cycle: number, bit: number) => void;
}

export function SweepMap({ cipher, damage, sweep, onPick }: SweepProps): ReactNode {
  const grid = useMemo(() => (sweep ? gridOf(sweep) : []), [sweep]);
  const shadeAt = useCallback(
    (column: number, bit: number) => {
      const { effect = 'harmless', wrongBits = 0 } = grid[column]?.[bit] ?? {};
      if (effect !== 'wrong') return -effects.indexOf(effect);
      return Math.min(shadeOf(wrongBits / cipher.blockBits), fullShade);
    },
    [grid, cipher],
  );
  const { fault, registers, clean } = damage;
  const { stride = 1, tries = clean.lastOut + 1 } = sweep?.plan ?? {};
  const bits = registers.find(({ name }) => name === fault.register)?.bits ?? 1;

  function describe(column: number, bit: number): string {
    const tried = grid[column]?.[bit];
    const words = tried ? looks[tried.effect].words : 'not tried';
    const degree = tried?.effect === 'wrong' ? ` (${count(tried.wrongBits, 'wrong bit')})` : '';
    return `Bit ${bit} in cycle ${column * stride}: ${words}${degree}`;
  }

  return (
    <section className={layout.panel} aria-label="All faults in this register">
      <header>
        <h3>All faults in this register</h3>
      </header>
      {sweep ? <Legend counts={sweep.counts} /> : <p className={plots.legend}>No result yet</p>}
      <HeatMap
        label="The effect of a fault in each bit and cycle"
        height={Math.min(15, 5 + bits)}
        columns={tries}
        rows={bits}
        stride={stride}
        xTitle={
          stride > 1 ? `Cycle of the fault (one in ${stride} is tried)` : 'Cycle of the fault'
        }
        yTitle="Bit"
        shadeAt={shadeAt}
        fill={sweepFill}
        describe={describe}
        caption="Fainter means fewer wrong bits. Click a fault to follow it."
        marked={[Math.floor(fault.cycle / stride), fault.bit]}
        onPick={(column, bit) => onPick(column * stride, bit)}
      />
    </section>
  );
}

export function SpreadMap({
  id,
  seed,
  damage,
}: {
  id: string;
  seed: number;
  damage: Damage;
}): ReactNode {
  const { spread, fault, registers } = damage;
  const first = Math.max(0, fault.cycle - 1);
  const cycles = at(spread, 0).wrongBits.length - first;
  const stride = Math.ceil(cycles / mostColumns);
  const wrongAt = useCallback(
    (column: number, row: number) => {
      const start = first + column * stride;
      return max(at(spread, row).wrongBits.subarray(start, start + stride)) ?? 0;
    },
    [spread, first, stride],
  );
  const shadeAt = useCallback(
    (column: number, row: number) => shadeOf(wrongAt(column, row) / at(spread, row).bits),
    [spread, wrongAt],
  );
  const rowName = (row: number): string => {
    const { name } = at(spread, row);
    return name.length > longestName ? `…${name.slice(1 - longestName).replace(/^\./, '')}` : name;
  };

  return (
    <section className={layout.panel} aria-label="Through the registers">
      <header>
        <h3>Through the registers</h3>
        <Ramp colour={red} from="no bit wrong" to="all" />
        <button
          className="icon quiet"
          aria-label="Save the damage to the registers as CSV"
          title="Save as CSV"
          onClick={() => downloadCsv('damage.csv', damageCsv(id, seed, damage))}
        >
          <Download />
        </button>
      </header>
      <HeatMap
        label="The wrong bits of each register in each cycle"
        height={Math.min(22, 4.25 + 1.25 * spread.length)}
        columns={Math.ceil(cycles / stride)}
        rows={spread.length}
        first={first}
        stride={stride}
        xTitle="Cycle"
        yTitle="Register"
        rowName={rowName}
        shadeAt={shadeAt}
        fill={(shade) => fillOf(shade, red)}
        describe={(column, row) =>
          `${at(spread, row).name} in cycle ${first + column * stride}: ${count(wrongAt(column, row), 'wrong bit')}`
        }
        caption={`The fault reaches ${spread.length} of ${count(registers.length, 'register')}.`}
        marked={[Math.floor((fault.cycle - first) / stride), 0]}
      />
    </section>
  );
}
