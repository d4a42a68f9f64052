import type { Problem } from '../problem';

/** The sources have the limits of a project, and gates and memories those of web/netlist/. */
export const readLimits = {
  /** For each front end. */
  seconds: 30,
  /** Of one generate loop. */
  generatePasses: 20_000,
  /** Of all loops in one process. */
  loopPasses: 70_000,
  netlistMegabytes: 200,
};

export const tooSlow: Problem = {
  severity: 'error',
  message: `Yosys was stopped after ${readLimits.seconds} seconds of reading.`,
  advice:
    'Look for a loop with very many passes, a module that instantiates itself, or a parameter that makes the design huge.',
};

export const tooLarge = (limit: string): Problem => ({
  severity: 'error',
  message: `The design is too large: the limit is ${limit}.`,
  advice: 'Choose the cipher core itself as the top, or make it smaller with its parameters.',
});
