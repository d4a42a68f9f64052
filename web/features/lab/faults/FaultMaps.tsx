import { max } from 'd3-array';
import { Download } from 'lucide-react';
import { type ReactNode, useCallback } from 'react';
import type { Cipher } from '../../../ciphers/cipher';
import { at } from '../../../lib/arrays';
import { count } from '../../../lib/text';
import { downloadCsv } from '../../../ui/downloadCsv';
import { damageCsv } from '../csv';
import { type Effect, effects } from '../experiments/faultRig';
import type { Damage, Sweep } from '../experiments/faults';
import { fillOf, shadeOf } from '../plots/cells';
import { HeatMap, Ramp } from '../plots/HeatMap';
import plots from '../plots/plots.module.css';
import layout from '../sheet/layout.module.css';

const mostColumns = 240;
const longestName = 17;
const red = 'var(--bad)';

/** The shade of each effect that has no degrees, and its words in the legend. */
const looks: Record<Effect, { shade: number; words: string }> = {
  harmless: { shade: 0, words: 'no harm' },
  mistimed: { shade: -1, words: 'right, but mistimed' },
  wrong: { shade: 5, words: 'wrong result' },
  hang: { shade: -2, words: 'hang' },
};

function sweepFill(shade: number): string {
  if (shade > 0) return fillOf(shade, red);
  return at(['var(--sunken)', 'var(--data)', 'var(--ink)'], -shade);
}

interface SweepProps {
  cipher: Cipher;
  damage: Damage;
  sweep?: Sweep;
  onPick: (cycle: number, bit: number) => void;
}

export function SweepMap({ cipher, damage: { fault }, sweep, onPick }: SweepProps): ReactNode {
  const shadeAt = useCallback(
    (column: number, bit: number) => {
      const tried = sweep?.columns[column];
      if (!tried) return 0;
      const effect = at(effects, at(tried.effects, bit));
      const share = at(tried.wrongBits, bit) / cipher.blockBits;
      return effect === 'wrong' ? Math.min(shadeOf(share), looks.wrong.shade) : looks[effect].shade;
    },
    [sweep, cipher],
  );
  if (sweep?.register !== fault.register) return null;
  const { columns, stride } = sweep;
  const tally = (effect: Effect): number =>
    columns.flatMap((column) => [...column.effects]).filter((each) => effects[each] === effect)
      .length;

  function describe(column: number, bit: number): string {
    const tried = columns[column];
    const effect = tried && at(effects, at(tried.effects, bit));
    const words = effect ? looks[effect].words : 'not tried yet';
    const degree = effect === 'wrong' ? `, in ${count(tried?.wrongBits[bit] ?? 0, 'bit')}` : '';
    return `Bit ${bit} in cycle ${column * stride}: ${words}${degree}`;
  }

  return (
    <section className={layout.panel} aria-label="All faults in this register">
      <header>
        <h3>All faults in this register</h3>
      </header>
      <p className={plots.legend}>
        {effects.map((effect) => (
          <span key={effect}>
            <i style={{ background: sweepFill(looks[effect].shade) }} />
            {tally(effect).toLocaleString('en')} {looks[effect].words}
          </span>
        ))}
      </p>
      <HeatMap
        label="The effect of a fault in each bit and cycle"
        height={Math.min(15, 5 + sweep.bits)}
        columns={sweep.columnCount}
        rows={sweep.bits}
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
