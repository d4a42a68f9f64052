import { mainFigures } from '../../features/build/measure/figures';
import { measureCore } from '../../features/build/measure/measure';
import { headlineWithCipher } from '../../features/check/verdict';
import { printLines, tell } from '../output';
import { cyclesLine } from './checkCore';
import { buildSources, type SourceOptions } from './sources';

const flows = ['gates', 'lut6', 'ihp'] as const;

export async function measure(paths: string[], options: SourceOptions): Promise<void> {
  const built = await buildSources(paths, options);
  if (!built) return;
  const { yosys, rtl, verdict } = built;
  if (verdict?.verdict === 'wrong')
    tell(
      `roundscope: warning: These are the figures of a wrong core. ${headlineWithCipher(verdict)}`,
    );

  const all = await measureCore(yosys, rtl);
  const notes = new Set<string>();
  for (const flow of flows) {
    const measured = all[flow];
    if (measured?.status === 'ok') for (const note of measured.notes) notes.add(note);
    else if (measured) {
      const reason =
        measured.status === 'failed'
          ? measured.reason
          : `It was stopped after ${measured.limitSeconds} seconds.`;
      tell(`roundscope: warning: The ${flow} flow gave no figures. ${reason}`);
    }
  }
  if (!flows.some((flow) => all[flow]?.status === 'ok')) process.exitCode = 2;

  const figures = mainFigures(all);
  const cycles = verdict?.cycles ?? null;
  if (options.json)
    return printLines(JSON.stringify({ ...figures, cycles, top: rtl.top, notes: [...notes] }));
  const row = (label: string, value: number | null, unit = ''): string =>
    `  ${label.padEnd(22)}${value === null ? 'none' : `${value.toLocaleString('en', { maximumFractionDigits: 1 })} ${unit}`}`.trimEnd();
  await printLines(
    `Synthesised figures of ${rtl.top}:`,
    row('Area', figures.ge, 'GE'),
    row('Flip-flops', figures.flipFlops),
    row('6-input LUTs', figures.lut6),
    row('Area in IHP 130 nm', figures.ihp.areaUm2, 'µm²'),
    row('Clock in IHP 130 nm', figures.ihp.clock, 'MHz'),
    ...(cycles ? [cyclesLine(cycles)] : []),
    ...notes,
  );
}
