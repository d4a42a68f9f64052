import type { Net } from '../../../../netlist/yosys';
import type { Figure } from '../sketch';
import type { Pin } from './cells';

/** A figure before it is wired, with words of nets at its pins. */
export interface Block extends Omit<Figure, 'inlets' | 'outlets'> {
  inputs: Pin[];
  outputs: Pin[];
  /** Blocks that share this do the same to different bits. */
  kin?: string;
  /** Blocks that share this are made by one loop, and may follow each other. */
  family?: string;
  /** How many it stands for. */
  count?: number;
  /** It hides how the bits at its pins are arranged. */
  loose?: boolean;
}

export const word = (nets: Net[], name = ''): Pin => ({ name, nets });
export const netsAt = (pins: Pin[]): Net[] => pins.flatMap(({ nets }) => nets);

/** Parts of up to so many bits are likely to be slices of one wide part. */
export const narrow = 8;
