// What is known of a user's core's area and clock. It is plain data, so it can be posted or stored.
import type { Figures as FlowFigures } from '../../../synthesis/schemas';
import type { SourcePlace } from '../problem';

export interface ModuleArea {
  /** The instance's path below the top, which is empty for the top itself. */
  path: string;
  /** Without the instances inside it, so that all add up to the total. */
  ge: number;
  flipFlops: number;
}

/** A named signal on the critical path. */
export interface PathStep {
  /** With its bit, if it has several: `x_q[3]`. */
  signal: string;
  kind: 'input' | 'register' | 'logic' | 'output';
  /** Missing for a signal that synthesis has merged into the gates round it. */
  timed?: {
    /** Since the clock edge. That of the last step includes the set-up time. */
    ns: number;
    /** Since the last step that has a time. */
    gates: number;
  };
  place?: SourcePlace;
}

/** Those of the catalogue's flows of the same names, in the same units: GE, LUTs, µm² and MHz. */
export interface FiguresByFlow {
  gates: Omit<FlowFigures<'gates'>, 'equivalence'> & { modules: ModuleArea[] };
  lut6: FlowFigures<'lut6'>;
  ihp: Omit<FlowFigures<'ihp'>, 'clock'> & {
    /** Missing if no path joins two registers, or if a latch leaves it open. A note says which. */
    clock?: number;
    path: PathStep[];
  };
}

export type CoreFlow = keyof FiguresByFlow;

export type Measured<F extends CoreFlow> =
  | {
      status: 'ok';
      figures: FiguresByFlow[F];
      /** With its version. */
      tool: string;
      method: string;
      /** What this core has that the catalogue's have not, and how it was counted. */
      notes: string[];
    }
  | { status: 'failed'; reason: string }
  | { status: 'timeout'; limitSeconds: number };

/** A flow is missing until it has its first result. */
export type Figures = { [F in CoreFlow]?: Measured<F> } & {
  /** Until then, more may come, and the gate equivalents may still fall. */
  finished: boolean;
};

export function figuresIn<F extends CoreFlow>(all: Figures, flow: F): FiguresByFlow[F] | undefined {
  const measured = all[flow] as Measured<F> | undefined;
  return measured?.status === 'ok' ? measured.figures : undefined;
}

/** In GE, LUTs, µm² and MHz. What could not be measured is null. */
export interface MainFigures {
  ge: number | null;
  flipFlops: number | null;
  lut6: number | null;
  ihp: { areaUm2: number | null; clock: number | null };
}

export function mainFigures(all: Figures): MainFigures {
  const [gates, ihp] = [figuresIn(all, 'gates'), figuresIn(all, 'ihp')];
  return {
    ge: gates?.ge ?? null,
    flipFlops: gates?.flipFlops ?? null,
    lut6: figuresIn(all, 'lut6')?.luts ?? null,
    ihp: { areaUm2: ihp?.areaUm2 ?? null, clock: ihp?.clock ?? null },
  };
}
