// What the workbench has found out about the designs that it built. Like them, it lasts for a visit.
import { type Design, designKey } from '../designs/design';
import type { Figures, Synthesis } from '../synthesis/schemas';

/** Those of the catalogue's flows of the same names, less what a user's core may lack. */
export interface BuiltFigures {
  gates: Omit<Figures<'gates'>, 'equivalence'>;
  lut6: Figures<'lut6'>;
  ihp: Omit<Figures<'ihp'>, 'clock'> & { clock?: number };
}

export const builtFlows = ['gates', 'lut6', 'ihp'] as const;
export type BuiltFlow = (typeof builtFlows)[number];

export type Measured<Found> =
  | {
      status: 'ok';
      figures: Found;
      /** With its version. */
      tool: string;
      method: string;
      /** What this core has that the catalogue's have not, and how it was counted. */
      notes: string[];
    }
  | { status: 'failed'; reason: string }
  | { status: 'timeout'; limitSeconds: number };

/** Each is missing until it is known. */
export interface BuiltResults {
  verdict?: {
    verdict: 'right' | 'wrong' | 'unknown';
    headline: string;
    cycles?: { perBlock: number; latency: number; dependsOnData: boolean };
  };
  figures?: { [F in BuiltFlow]?: Measured<BuiltFigures[F]> } & { finished: boolean };
  proof?: { status: 'proved' | 'refuted' | 'undecided'; statement: string };
}

/** By `designKey`. */
export type AllBuiltResults = ReadonlyMap<string, BuiltResults>;

let all: AllBuiltResults = new Map();
const watchers = new Set<() => void>();

/** The same map until something is noted. */
export const allBuiltResults = (): AllBuiltResults => all;

/** Gives the function that ends the watch. */
export function watchBuiltResults(onChange: () => void): () => void {
  watchers.add(onChange);
  return () => watchers.delete(onChange);
}

/**
 * Adds to what is known of a design, as `addDesign` gave it back. The workbench's `CoreVerdict`,
 * `Figures` and `Proof` fit as they are.
 */
export function noteResults(design: Design, news: BuiltResults): void {
  const key = designKey(design);
  const revisionOf = (each: string): number => Number(each.split('@')[1]);
  const isEarlier = (each: string): boolean =>
    each.startsWith(`${design.id}@`) && revisionOf(each) < revisionOf(key);
  const kept = [...all].filter(([each]) => !isEarlier(each));
  all = new Map([...kept, [key, { ...all.get(key), ...news }]]);
  watchers.forEach((onChange) => onChange());
}

/** Whether it is a built design that never finished a block. */
export function givesNoResult(design: Design): boolean {
  const { verdict } = all.get(designKey(design)) ?? {};
  return Boolean(verdict && !verdict.cycles);
}

export interface Doubt {
  title: 'wrong' | 'not known to be right';
  reason: string;
}

/** Why a built design may not be ranked among the ciphers, unless it has been found right. */
export function doubtAbout(design: Design, known = all): Doubt | undefined {
  const { verdict, proof } = known.get(designKey(design)) ?? {};
  // Backquotes mark names, but a reason also goes into tables and files.
  const plain = (text = 'It has not been tried.'): string => text.replaceAll('`', '');
  if (verdict?.verdict === 'wrong') return { title: 'wrong', reason: plain(verdict.headline) };
  if (proof?.status === 'refuted') return { title: 'wrong', reason: plain(proof.statement) };
  if (!design.built || verdict?.verdict === 'right') return undefined;
  return { title: 'not known to be right', reason: plain(verdict?.headline) };
}

/** The catalogue's results, and those of the built ones among these designs. */
export function withBuilt(
  synthesis: Synthesis,
  designs: Design[],
  known: AllBuiltResults,
): Synthesis {
  const entriesOf = (flow: BuiltFlow): [string, unknown][] =>
    designs.flatMap((design) => {
      const measured = known.get(designKey(design))?.figures?.[flow];
      return measured ? [[design.id, { hash: '', tool: '', ...measured }]] : [];
    });
  const flows = builtFlows.map((flow) => [
    flow,
    { ...synthesis[flow], ...Object.fromEntries(entriesOf(flow)) },
  ]);
  return { ...synthesis, ...Object.fromEntries(flows) };
}
