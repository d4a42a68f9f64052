// What a worker of the Lab can be set to do.
import type { Design } from '../../../designs/design';
import type { GateCore } from '../../../engine/gates/core';
import type { Core } from '../../../engine/machine';

export interface Loader {
  /** On the engine that steps it, with its probes. */
  core(design: Design): Promise<Core>;
  /** On the gate engine, for 128 runs at a time. */
  gates(design: Design): Promise<GateCore>;
}

/**
 * Gets ready for some settings, and then carries out orders. An order should take a few hundredths of
 * a second, and must not take many seconds, or the page gives its worker up.
 */
export type Job<Settings, Order, Part> = (
  settings: Settings,
  load: Loader,
) => Promise<(order: Order) => Part>;
