// Any design on the gate engine. A user's core brings its circuit, and the catalogue's are stored.
import type { Design } from '../../designs/design';
import { loadRomFiller } from '../../designs/loadRomFiller';
import { storedCircuit } from '../../netlist/stored';
import { type GateCore, gateCore, loadGateCore } from './core';

export const gatesPath = ({ id }: Pick<Design, 'id'>): string => `cores/${id}.gates`;

/** `read` gives a file of public/. */
export async function onGates(
  design: Design,
  read: (path: string) => Promise<Uint8Array>,
): Promise<GateCore> {
  if (design.core?.kind === 'gates') return loadGateCore(design, design.core.circuit);
  const [file, fillRoms] = await Promise.all([read(gatesPath(design)), loadRomFiller(design)]);
  return gateCore(design, storedCircuit(file).circuit, fillRoms);
}
