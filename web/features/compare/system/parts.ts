// What a mode and a core's ports need around the core. The parts are those of the wrappers in
// tests/fixtures/systems/, whose synthesis checks this estimate.
import { hasTag } from '../../../ciphers/bytes/byteMessage';
import { type Design, keyLifetimeOf, type Stream } from '../../../designs/design';
import type { Cost } from '../../../synthesis/schemas';
import { jobOf, type WorkMode } from '../workload/modes';

/** What the system is for. */
export interface Duty {
  mode: WorkMode;
  sends: boolean;
  receives: boolean;
  /** The chip has the key in a memory already, and can present it as the core needs it. */
  keyElsewhere: boolean;
}

/** So many lanes side by side, each with these gates of two inputs in a row. */
export interface Logic {
  lanes: number;
  xor?: number;
  mux?: number;
  and?: number;
}

export interface Part {
  name: string;
  /** Why it is needed. */
  reason: string;
  /** Flip-flops, each with an enable. */
  bits: number;
  logic: Logic[];
  /** How often its register is written or shifted in a call of the core. */
  moves?: number;
}

/** A core with its parts, in the unit of one flow. */
export interface System {
  core: number;
  parts: (Part & { area: number })[];
  /** For one message. */
  energy?: { core: Cost; partsPj: number };
}

/** A register that a narrow port reads goes round, so that it keeps its value. */
const ring = (bits: number, width: number): Logic[] =>
  width < bits ? [{ lanes: width, mux: 1 }] : [];

const turns = ({ offsets }: Stream): number => (offsets.length > 1 ? offsets.length : 0);

const sharesOf = ({ ports }: Design): number => ports.shares ?? 1;

/** What a masked core takes as a secret stays in shares outside it too. */
const inShares = (part: Part, shares: number): Part => ({
  ...part,
  bits: part.bits * shares,
  logic: part.logic.map((logic) => ({ ...logic, lanes: logic.lanes * shares })),
});

/** Why the key cannot be given once and forgotten, if it cannot. */
function whyKeyIsStored(design: Design, { mode, sends, receives }: Duty): string | undefined {
  const lifetime = keyLifetimeOf(design);
  if (lifetime === 'resent') return 'The core needs the key again with every block.';
  if (lifetime === 'held') return 'The key must stay at the core’s port.';
  const reverses = sends && receives && !jobOf(mode) && design.ports.directionWithKey;
  return reverses ? 'The core needs the key again when it changes direction.' : undefined;
}

function keyStore(design: Design, duty: Duty): Part[] {
  const reason = !duty.keyElsewhere && whyKeyIsStored(design, duty);
  if (!reason) return [];
  const bits = design.cipher.keyBits;
  const { key, keyLifetime } = design.ports;
  const moves = keyLifetime === 'resent' ? turns(key) : 0;
  const part = { name: 'Stored key', reason, bits, logic: ring(bits, key.width), moves };
  return [inShares(part, sharesOf(design))];
}

function blockModeParts(design: Design, { mode, sends, receives }: Duty): Part[] {
  const { ports, cipher } = design;
  const bits = cipher.blockBits;
  const lanes = Math.max(ports.data.width, ports.result.width);
  const turning = ring(bits, ports.data.width);
  const carried = ports.data.width < bits ? 1 : 0;
  const read = turns(ports.data);
  const rewritten = read + ports.result.offsets.length;
  const secret = (part: Part): Part => inShares(part, sharesOf(design));

  // The carries are a chain of their own.
  const increment = [
    { lanes, xor: 1, mux: 1 },
    { lanes, and: 1 },
  ];
  // Doubling twice touches six bits, which a narrow port must find by the number of the word.
  const reduction = { lanes: 6, xor: 1, and: 1 + Math.ceil(Math.log2(ports.data.offsets.length)) };
  const subkey = secret({
    name: 'Subkey',
    reason: 'CMAC keeps E(0), and doubles it once or twice for the last block.',
    bits: bits + 2 * carried,
    logic: [...turning, { lanes, mux: 1 }, reduction],
    moves: read,
  });
  const macInput = { lanes, and: 3, xor: 2 };
  const gates = (reason: string, ...logic: Logic[]): Part =>
    secret({ name: 'XORs and muxes', reason, bits: 0, logic });

  switch (mode) {
    case 'ecb':
      return [];
    case 'cbc':
      return [
        {
          name: 'Chaining register',
          reason: 'It holds the IV, and then the last ciphertext.',
          bits,
          logic: [...turning, { lanes, mux: 1 }],
          moves: rewritten,
        },
        gates(
          'The chain is added to each block.',
          ...(sends ? [{ lanes, xor: 1, and: Number(receives) }] : []),
          ...(receives ? [{ lanes, xor: 1, and: Number(sends) }] : []),
        ),
      ];
    case 'ctr':
      return [
        {
          name: 'Counter',
          reason: 'It is loaded with the nonce, and counts the blocks.',
          bits: bits + carried,
          logic: increment,
          moves: read,
        },
        gates('The key stream is added to the text.', { lanes, xor: 1 }),
      ];
    case 'cmac':
      return [
        secret({
          name: 'Chaining register',
          reason: 'It holds the last result.',
          bits,
          logic: [],
          moves: rewritten,
        }),
        subkey,
        gates('Text, chain and subkey are added up for the core.', macInput),
      ];
    case 'ctr-cmac':
      return [
        secret({
          name: 'Chain and counter',
          reason: 'One register serves CMAC and CTR in turn.',
          bits: bits + carried,
          logic: increment,
          moves: rewritten,
        }),
        subkey,
        secret({
          name: 'Tag register',
          reason: 'It sums the CMACs of the nonce, the associated data and the ciphertext.',
          bits,
          logic: [],
        }),
        gates('They make the core’s input, the text and the tag.', macInput, {
          lanes,
          xor: 1,
          mux: 1,
          and: 1,
        }),
      ];
  }
}

function tagCheck({ cipher, ports }: Design, { mode, receives }: Duty): Part[] {
  if (cipher.aead || !hasTag(mode) || !receives) return [];
  const reason = 'The receiver compares the tags.';
  return [
    { name: 'Tag check', reason, bits: 1, logic: [{ lanes: ports.result.width, xor: 1, and: 1 }] },
  ];
}

/** The flip-flops of each mode's state machine. */
const stateBits: Record<WorkMode, number> = { ecb: 0, ctr: 1, cbc: 1, cmac: 3, 'ctr-cmac': 5 };

/** A cipher with its own mode only has to be told which kind of block comes. */
const ownModeStateBits = 3;

function control({ cipher, ports }: Design, { mode }: Duty, storesKey: boolean): Part[] {
  const state = cipher.aead ? ownModeStateBits : stateBits[mode];
  // Bare blocks pass straight between the buffer and the core.
  if (!state && !storesKey) return [];
  const streams = [ports.data, ports.result, ...(storesKey ? [ports.key] : [])];
  const countBits = Math.ceil(Math.log2(Math.max(...streams.map(({ offsets }) => offsets.length))));
  const counter = {
    name: 'Word counter',
    reason: 'The core’s ports take a word at a time.',
    bits: countBits,
    logic: [
      { lanes: countBits, xor: 1, and: 2 },
      { lanes: countBits, and: 2 },
    ],
  };
  const bits = Math.max(state, 1);
  const machine = {
    name: 'Control',
    reason: 'It orders the calls of the core.',
    bits,
    logic: [{ lanes: 3 * bits, and: 2 }],
  };
  return countBits ? [counter, machine] : [machine];
}

/** The message's buffer, which also pads, and the sources of nonces and random bits are left out. */
export function systemParts(design: Design, duty: Duty): Part[] {
  const key = keyStore(design, duty);
  return [
    ...key,
    ...(design.cipher.aead ? [] : blockModeParts(design, duty)),
    ...tagCheck(design, duty),
    ...control(design, duty, key.length > 0),
  ];
}
