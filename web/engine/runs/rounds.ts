import type { RoundValues } from '../../ciphers/cipher';
import type { Outcome, Unended } from '../job';
import {
  blockAtProbe,
  keyProbes,
  type RoundProbe,
  roundProbes,
  roundValuesAt,
  selectPorts,
} from '../probes';
import type { Frame, Selection } from '../samples';
import type { Signal, SignalTable } from '../signals';

/** A round of one block, as a probe in the RTL showed it. */
export interface RoundRow extends RoundValues {
  round: number;
  /** The last cycle of the round, and the unit that computed it. */
  cycle: number;
  unit: number;
  /** The probe does not know the round key, so `key` means nothing. */
  keyless?: true;
  /** Of the key-schedule step with the same number, if there is one. */
  constant?: bigint;
  /** Only for what may be wrong: this round as the reference model has it. */
  expected?: RoundValues;
}

/** What the reader asks of a Run. */
interface Scannable {
  signals: SignalTable;
  cycles: number;
  spanOf(block: number): Outcome | Unended | undefined;
  scanChanges(
    selection: Selection,
    watched: Signal[],
    cycles: [from: number, to: number],
    visit: (frame: Frame, cycle: number) => void,
  ): void;
}

/** The constants depend on neither key nor block, so the first expansion gives them all. */
function keyConstants(run: Scannable): bigint[] {
  const selection = selectPorts(keyProbes(run.signals));
  const probes = keyProbes(selection.signals);
  const constants: bigint[] = [];
  const first = run.spanOf(0);
  if (!probes.length || !first) return constants;
  const watched = probes.flatMap(({ busy, done, step }) => [busy, done, step]);
  run.scanChanges(selection, watched, [0, first.lastOut + 1], (frame) => {
    for (const { busy, done, step, constant } of probes) {
      if (!frame.readSmall(busy) || !frame.readSmall(done)) continue;
      constants[frame.readSmall(step)] ??= frame.read(constant);
    }
  });
  return constants;
}

export class RoundReader {
  private readonly constants: bigint[];
  private readonly selection: Selection;
  private readonly probes: RoundProbe[];

  constructor(private readonly run: Scannable) {
    this.constants = keyConstants(run);
    this.selection = selectPorts(roundProbes(run.signals));
    this.probes = roundProbes(this.selection.signals);
  }

  /** A labelled block's rounds may come before it is taken, or after its result. */
  private cyclesAround(block: number, span: Outcome | Unended): [from: number, to: number] {
    const { run } = this;
    if (!run.signals.has('data_label_i')) return [span.firstIn, span.lastOut + 1];
    const from = block ? run.spanOf(block - 1)?.firstIn : 0;
    return [from ?? 0, (run.spanOf(block + 1)?.lastOut ?? run.cycles - 1) + 1];
  }

  rowsOf(block: number): RoundRow[] {
    const span = this.run.spanOf(block);
    if (!span) return [];
    const rows: RoundRow[] = [];
    const watched = this.probes.flatMap((each) => [each.busy, each.done, each.block, each.round]);
    this.run.scanChanges(
      this.selection,
      watched,
      this.cyclesAround(block, span),
      (frame, cycle) => {
        this.probes.forEach((probe, unit) => {
          if (!frame.readSmall(probe.busy) || !frame.readSmall(probe.done)) return;
          if (blockAtProbe(frame, probe, block) !== block) return;
          const round = frame.readSmall(probe.round);
          // A duplicated core computes each round twice at once. The first copy stands for both.
          const latest = rows.at(-1);
          if (latest?.cycle === cycle && latest.round === round) return;
          const constant = this.constants[round];
          rows.push({
            ...roundValuesAt(frame, probe),
            round,
            cycle,
            unit,
            constant,
            ...(!probe.key && { keyless: true }),
          });
        });
      },
    );
    return rows;
  }
}
