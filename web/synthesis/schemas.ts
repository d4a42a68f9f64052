// The shape of each file in public/data/synthesis/, and of public/data/proofs.json.
import * as z from 'zod/mini';

const count = z.int().check(z.nonnegative());
const amount = z.number().check(z.nonnegative());
const text = z.string().check(z.minLength(1));
const cells = z.record(z.string(), count);

const answer = z.enum(['proved', 'refuted', 'timeout']);
export type Answer = z.infer<typeof answer>;

const gates = z.object({
  ge: amount,
  /** These two add up to `ge`. The mux of a scan or enable flip-flop is part of the flip-flop. */
  flipFlopGe: amount,
  logicGe: amount,
  flipFlops: count,
  /**
   * Flip-flops that the block reaches, that only the key reaches, and that neither does. Absent
   * where these mix, as in a processor.
   */
  roles: z.optional(z.object({ data: count, key: count, control: count })),
  /** By the names of `cellAreas`. */
  cells,
  /** Whether the netlist that was counted does what the RTL does. */
  equivalence: answer,
});

const xilinx = z.object({
  /** The sum of the next three. This is the figure to set against a paper's. */
  luts: count,
  logicLuts: count,
  shiftRegisterLuts: count,
  ramLuts: count,
  flipFlops: count,
  /** In blocks of 18 kbit; one of 9 kbit is a half. */
  blockRams: amount,
  cells,
});

/** In MHz, with a register on every port. */
const clocks = <T extends z.ZodMiniType>(
  mhz: T,
): { clock: T; settledKeyClock: z.ZodMiniOptional<T> } => ({
  /** Over all paths, so the key may change in any cycle. */
  clock: mhz,
  /** Without the paths from the key port. Only where the key schedule is plain logic. */
  settledKeyClock: z.optional(mhz),
});

const ihp = z.object({
  areaUm2: amount,
  flipFlopAreaUm2: amount,
  /** In this library's own NAND2, so not comparable with the papers' gate equivalents. */
  nand2Equivalents: amount,
  flipFlops: count,
  /** The library's name for the wire model that it selects for `enclosingAreaUm2`. */
  wireModel: text,
  /** The stretch of the core that its longest data wire spans. */
  enclosingAreaUm2: amount,
  ...clocks(amount),
});

const spread = z.object({ median: amount, min: amount, max: amount });

const ecp5 = z.object({
  device: text,
  seeds: count,
  /** These include the registers on the ports. */
  luts: count,
  flipFlops: count,
  blockRams: count,
  ...clocks(spread),
});

const proof = z.discriminatedUnion('proved', [
  z.object({ proved: z.literal(true), directions: z.array(z.enum(['encrypt', 'decrypt'])) }),
  z.object({ proved: z.literal(false), counterexample: text }),
]);

/** In pJ. `glitchPj` is the part that gates without delays would not spend. */
const cost = z.object({ pj: amount, glitchPj: amount });
export type Cost = z.infer<typeof cost>;

/** Each cost includes the clock over the cycles that the work takes. */
const costs = z.object({
  /** A block that has the core to itself, as in chaining. In a sponge it is the empty message. */
  alone: cost,
  /** A block in a long stream, which fills a pipeline. */
  streamed: cost,
  /** What a new key adds. It is 0 if the key is fixed, or comes with every block. */
  newKey: cost,
  /** A cycle with nothing on offer and the clock running. */
  idle: cost,
  /**
   * A sponge's costs: for a message's nonce, last block of text and tag; for a block of associated
   * data, the padded one too; and for a full block of text.
   */
  aead: z.optional(z.object({ message: cost, adBlock: cost, textBlock: cost })),
});
export type Costs = z.infer<typeof costs>;

const energy = z.object({
  /** The flip-flops' clock in each cycle, in pJ, while half of them hold a 1. */
  clockPj: amount,
  encrypt: costs,
  decrypt: z.optional(costs),
});

const flowSchemas = { gates, lut6: xilinx, lut4: xilinx, ihp, ecp5 };
const figureSchemas = { ...flowSchemas, energy, proof };

export type FlowId = keyof typeof flowSchemas;
/** Energy and proofs give no area, but are run, hashed and stored as a flow is. */
export type TaskId = keyof typeof figureSchemas;
export type Figures<F extends TaskId> = z.infer<(typeof figureSchemas)[F]>;
export type Spread = z.infer<typeof spread>;

export const flowIds = Object.keys(flowSchemas) as FlowId[];

export type Outcome<F extends TaskId> =
  | { status: 'ok'; figures: Figures<F> }
  | { status: 'failed'; reason: string }
  | { status: 'timeout'; limitSeconds: number };

/** `hash` covers all that the flow reads; `tool` names each tool with its version. */
export type Entry<F extends TaskId> = { hash: string; tool: string } & Outcome<F>;

/** By design id. */
export type Entries<F extends TaskId> = Record<string, Entry<F>>;
export type Synthesis = { [F in FlowId]: Entries<F> };

export function entriesSchema(flow: TaskId): z.ZodMiniType {
  const origin = { hash: text, tool: text };
  return z.record(
    z.string(),
    z.discriminatedUnion('status', [
      z.object({ ...origin, status: z.literal('ok'), figures: figureSchemas[flow] }),
      z.object({ ...origin, status: z.literal('failed'), reason: text }),
      z.object({ ...origin, status: z.literal('timeout'), limitSeconds: amount }),
    ]),
  );
}
