import { readFile } from 'node:fs/promises';
import { type Design, designName } from '../../designs/design';
import { bundledSources } from '../../designs/hdl';
import type { SourceMap } from '../../engine/sourceMap';
import { located, mapsPath, type StoredMaps, unpacked } from '../../engine/storedMaps';
import { lastResult } from '../../features/lab/crew/crew';
import { type Locate, locatorFor } from '../../features/lab/probing/origins';
import type { ProbingSettings } from '../../features/lab/probing/settings';
import { type Probing, probing } from '../../features/lab/probing/study';
import {
  bitsText,
  coverageInWords,
  headline,
  parityInWords,
  plainPinsNote,
  scoreInWords,
  seenText,
  tracesForAll,
  untestedSignals,
} from '../../features/lab/probing/words';
import { count, inWords } from '../../lib/text';
import { readValue } from '../inputs';
import { harmless, printLines } from '../output';
import { siteFile } from '../site';
import { runStudy } from './study';
import { keyOf, onSubject, type SubjectOptions } from './subject';

type Options = SubjectOptions & Omit<ProbingSettings, 'key' | 'fixed'> & { fixed?: string };

const mostPrinted = 8;

async function locatorOf(design: Design): Promise<Locate> {
  const sources = bundledSources(design);
  if (design.core) {
    const text = await design.built?.sourceMap?.text();
    return locatorFor(JSON.parse(text ?? '[]') as SourceMap, sources);
  }
  const stored = JSON.parse(await readFile(siteFile(mapsPath(design)), 'utf8')) as StoredMaps;
  return locatorFor(located(unpacked(stored, design.id), sources), sources);
}

function jsonOf(result: Probing, locate: Locate): object {
  const { leaks, worst, signals, ...rest } = result;
  function placed({ signal, bit = 0 }: { signal: string; bit?: number }): object {
    const { file = null, line = null } = locate(signal) ?? {};
    return { net: signal, bit, file, line };
  }
  return {
    leaks,
    worst: worst
      ? {
          ...placed(worst),
          ...{ cycle: worst.cycle, minusLog10P: worst.minusLog10P, feeds: Boolean(worst.feeds) },
          ...{ g: worst.g, degrees: worst.degrees },
          sees: worst.sees.map(({ signal, bit = 0, cycle }) => ({ net: signal, bit, cycle })),
          ...{ groupSizes: worst.groupSizes, patterns: worst.patterns, parity: worst.parity },
        }
      : null,
    ...rest,
    leakingNets: signals.flatMap(({ worst: probe, leaking }) =>
      leaking && probe
        ? { ...placed(probe), cycle: probe.cycle, minusLog10P: probe.minusLog10P, probes: leaking }
        : [],
    ),
    untestedNets: untestedSignals(result).map(({ signal, tooWide, untestedBits }) => ({
      net: signal,
      probes: tooWide,
      bits: untestedBits,
    })),
  };
}

function leakLines({ leaks, worst }: Probing, settings: ProbingSettings, locate: Locate): string[] {
  if (!leaks || !worst) return [];
  const origin = locate(worst.signal);
  return [
    ...(origin ? [`  ${origin.file}:${origin.line}: ${origin.text}`] : []),
    `The probe there sees ${inWords(worst.sees.map((bit) => seenText(bit, worst)))}.`,
    parityInWords(worst, settings),
  ];
}

function untestedLines(result: Probing): string[] {
  const [signals, enough] = [untestedSignals(result), tracesForAll(result)];
  const rest = signals.length - mostPrinted;
  return [
    ...signals
      .slice(0, mostPrinted)
      .map(
        ({ signal, tooWide, untestedBits = [0, 0] }) =>
          `  ${signal}: ${count(tooWide, 'probe')} of ${bitsText(untestedBits)} bits`,
      ),
    ...(rest > 0 ? [`  --json lists ${count(rest, 'more signal')}.`] : []),
    ...(enough && !result.leaks ? [`--traces ${enough} would test them all.`] : []),
  ];
}

export const probe = (names: string[], options: Options): Promise<void> =>
  onSubject(names, options, async (design) => {
    const { traces, glitches, transitions, masks, against, seed, fixed } = options;
    const settings = {
      ...{ traces, glitches, transitions, masks, against, seed, key: keyOf(design, options) },
      fixed: fixed === undefined ? 0n : readValue('The fixed block', fixed, design.cipher, 'block'),
    };
    const result = await lastResult(runStudy(probing, design, settings, options));
    const locate = await locatorOf(design);
    if (options.json) return printLines(JSON.stringify(jsonOf(result, locate)));
    const note = plainPinsNote(design, result);
    const lines = [
      `${designName(design)}: ${headline(result, settings)}.`,
      ...leakLines(result, settings, locate),
      ...(note ? [note] : []),
      scoreInWords(result),
      coverageInWords(result),
      ...untestedLines(result),
      'The probes are a classroom model on a simulated core, with the gates of its RTL and no delays.',
    ];
    await printLines(...lines.map(harmless));
  });
