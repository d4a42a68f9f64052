// How a message reaches a core with `data_label_i`: docs/guide/ascon.md has the contract.
import { range } from '../../lib/arrays';

export const rateBytes = 16;

/** In the order of their numbers, which are the low three bits of a label. */
export const frameKinds = ['nonce alone', 'nonce', 'ad', 'text', 'tag'] as const;
export type FrameKind = (typeof frameKinds)[number];

export const kindOfLabel = (label = 0): FrameKind | undefined => frameKinds[label & 7];
export const bytesOfLabel = (label = 0): number => label >> 3;

export interface Frame {
  role: Exclude<FrameKind, 'nonce alone'>;
  label: number;
  silent: boolean;
}

const frame = (role: Frame['role'], bytes = 0): Frame => ({
  role,
  label: (bytes << 3) | frameKinds.indexOf(role),
  silent: role === 'nonce' || role === 'ad',
});

/** The last block is short, if need be empty, because it holds the padding. */
const padded = (role: Frame['role'], bytes: number): Frame[] => [
  ...range(Math.floor(bytes / rateBytes)).map(() => frame(role, rateBytes)),
  frame(role, bytes % rateBytes),
];

export const framesOf = (adBytes: number, textBytes: number): Frame[] => [
  frame('nonce'),
  ...(adBytes ? padded('ad', adBytes) : []),
  ...padded('text', textBytes),
  frame('tag'),
];
