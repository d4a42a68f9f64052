import type { ComponentType, ReactNode } from 'react';
import type { Cipher, RoundValues } from '../../ciphers/cipher';
import type { Design } from '../../designs/design';
import type { Unended } from '../../engine/job';
import type { Moment } from '../../engine/runs/moment';
import type { RoundRow } from '../../engine/runs/rounds';
import type { Frame } from '../../engine/samples';
import type { SignalTable } from '../../engine/signals';
import type { RemoteRun } from '../../engine/worker/remoteRun';
import type { Role } from '../roles';
import type { Diagram } from './model';

export type { Moment };

export interface SignalRow {
  label: string;
  signal: string;
  role: Role;
}

/** How the page presents one family of designs. See docs/contributing/views.md. */
export interface View {
  diagram: Diagram;
  /** One sentence on what this cycle does. It must not give the value of a `hidden` signal. */
  narrate: (moment: Moment, hidden?: ReadonlySet<string>) => string;
  registers: SignalRow[];
  /** How many the list leaves out, if it is not a choice made by hand. */
  moreRegisters?: number;
  /** They must not depend on the unit that is open. */
  waves: SignalRow[];
  /** These stand above the waves. Without them, the page adds the contract's handshakes below. */
  ports?: SignalRow[];
  /** The rows of the stage-by-cycle chart, for designs that hold several blocks at once. */
  stages?: { label: string; unit: number }[];
  /** For a processor: the signal that is high in the first cycle of each instruction. */
  instructionStart?: string;
  /** For a processor: follows the narration where the program goes wrong. It gives values away. */
  remark?: (moment: Moment, rounds: RoundRow[], unended?: Unended) => string;
  /** For a processor: whether the program marks a value of a round. If not, the probe's is void. */
  shows?: (side: keyof RoundValues, round: number) => boolean;
  /** Fills the diagram's pane, for a design that needs more there than a drawing. */
  Workspace?: ComponentType<WorkspaceProps>;
}

/** What a workspace can show beside a program's listing. */
export const sides = ['processor', 'cycles', 'paper'] as const;
export type Side = (typeof sides)[number];

export interface WorkspaceProps {
  /** The diagram, to be placed somewhere inside. */
  drawing: ReactNode;
  run: RemoteRun;
  moment: Moment;
  previous?: Frame;
  side: Side;
  onSide: (side: Side) => void;
  onCursor: (sample: number) => void;
}

export interface ViewContext<C extends Cipher = Cipher> {
  design: Design<C>;
  signals: SignalTable;
  /** The round unit that is open, by its index among the round probes. */
  unit: number;
  /** The user's program, if it is not the processor's own. */
  program?: string;
}

export type ViewMaker = (context: ViewContext) => View;
