// What the block reaches is data, what only the key reaches is key, and the rest is control.
import type { Net } from '../../../../netlist/yosys';
import type { Role } from '../../../../ui/roles';
import { casesOf, type Cell, isFixed, isMux } from './cells';
import type { Named } from './netlist';

const keyName = /key|secret|(^|_)k(\d|_|in$|$)/i;
const dataName = /dat|text|block|msg|^([dsx]_?)?in?$|^[pc]t/i;
const strobeName = /valid|ready|rdy|load|sel|len|mode|start|init|(^|_)(en|we|ld)(_|$)/i;

/** Serial cores take the key and the block through narrow ports, which only their names give away. */
function roleOfInput({ name, nets }: Named): Role {
  const wide = nets.length >= 8;
  if (!wide && strobeName.test(name)) return 'control';
  if (keyName.test(name)) return 'key';
  return (wide || dataName.test(name)) && !/rand/i.test(name) ? 'data' : 'control';
}

export const strongest = (roles: Role[]): Role =>
  roles.includes('data') ? 'data' : roles.includes('key') ? 'key' : 'control';

export function rolesOf(cells: Cell[], named: Named[], used: Set<Net>): (nets: Net[]) => Role {
  const readers = new Map<Net, Cell[]>();
  for (const cell of cells) {
    // A choice between constants is as secret as its select.
    const passesSelect = isMux(cell) && casesOf(cell).flat().every(isFixed);
    for (const { nets, steers } of cell.inputs) {
      if (steers && !passesSelect) continue;
      for (const net of nets) {
        if (readers.has(net)) readers.get(net)?.push(cell);
 else readers.set(net, [cell]);
      }
    }
  }

  function reach(start: Net[], barred = new Set<Net>()): Set<Net> {
    const [nets, passed] = [new Set(start), new Set<Cell>()];
    for (const net of nets) {
      for (const cell of readers.get(net) ?? []) {
        if (passed.has(cell)) continue;
        passed.add(cell);
        for (const output of cell.outputs.flat()) if (!barred.has(output)) nets.add(output);
      }
    }
    return nets;
  }

  const inputs = (role: Role): Net[] =>
    named
      .filter((wire) => !wire.scope && wire.port === 'input' && roleOfInput(wire) === role)
      .flatMap(({ nets }) => nets.filter((net) => used.has(net)));
  // Without a port of its own, the key comes through the block's port or lies in a ROM.
  const stored = inputs('key').length
    ? []
    : [
        ...named.filter((wire) => wire.register && roleOfInput(wire) === 'key').flatMap(({ nets }) => nets),
        ...cells.filter(({ name = '' }) => keyName.test(name)).flatMap(({ outputs }) => outputs.flat()),
      ];
  const data = reach(inputs('data'), new Set(stored));
  const key = reach([...inputs('key'), ...stored]);
  return (nets) => {
    if (nets.some((net) => data.has(net))) return 'data';
    return nets.some((net) => key.has(net)) ? 'key' : 'control';
  };
}
