// A core that works under one key alone: by design, or because it fails to load its key.
import { isConstant } from '../../../netlist/graph';
import type { Wire } from '../../../netlist/wire';
import { plainName, roleNames } from '../../check/signals/names';
import type { Fit, Rtl } from '../stages';

const isOfKey = ({ name }: Wire): boolean => roleNames.key.test(plainName(name));

/** The inner port through which a constant goes in for the key. */
export function tieOf({ circuit }: Rtl, { cipher }: Fit): Wire | undefined {
  const { wires, inputs } = circuit;
  // A serial key comes through a pin that is named as the top's, in a module that is named for keys.
  const takesKey = ({ name, bits }: Wire): boolean =>
    bits.length === cipher.keyBits || bits.length === inputs[name.replace(/.*\./, '')]?.length;
  return wires.find(
    (wire) =>
      wire.port === 'input' && wire.bits.every(isConstant) && isOfKey(wire) && takesKey(wire),
  );
}

/** The top's input that is meant for a key, if it has one. */
export const keyPortOf = ({ circuit }: Rtl): Wire | undefined =>
  circuit.wires.find((wire) => Object.hasOwn(circuit.inputs, wire.name) && isOfKey(wire));

/** Whether the source means its key to be fixed: it ties the key off, or has no port for one. */
export function isTiedOff(rtl: Rtl, fit: Fit): boolean {
  if (fit.fixedKey === undefined) return false;
  // The contract has a port for a key even where the key is in a ROM.
  const takesNone = !fit.adapted || !keyPortOf(rtl);
  return Boolean(tieOf(rtl, fit)) || (takesNone && fit.ports.keyLifetime === 'fixed');
}
