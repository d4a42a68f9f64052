// What the block reaches is data, what only the key reaches is key, and the rest is control.
import type { Net } from '../../../../netlist/yosys';
import type { Role } from '../../../../ui/roles';
import { casesOf, type Cell, isFixed, isMux, type Named } from './cells';

const keyName = /key|secret|(^|_)k(\d|_|in$|$)/i;
const dataName = /dat|text|block|msg|^([dsx]_?)?in?$|^[pc]t/i;
const strobeName = /valid|ready|rdy|load|sel|len|mode|start|init|(^|_)(en|we|ld)(_|$)/i;

const holdsKey = (name: string): boolean => /key/i.test(name) && !/add|xor|mix|keyed/i.test(name);

/** Serial cores take the key and the block through narrow ports, which only their names give away. */
function roleOfInput({ name, nets }: Named): Role {
  const wide = nets.length >= 8;
  if (!wide && strobeName.test(name)) return 'control';
  if (keyName.test(name)) return 'key';
  return (wide || dataName.test(name)) && !/rand/i.test(name) ? 'data' : 'control';
}

export const strongest = (roles: Role[]): Role =>
  roles.includes('data') ? 'data' : roles.includes('key') ? 'key' : 'control';

export function rolesOf(cells: Cell[], named: Named[]): (nets: Net[]) => Role {
  const readers = new Map<Net, Cell[]>();
  for (const cell of cells) {
    // A choice between constants is as secret as its select.
    const passesSelect = isMux(cell) && casesOf(cell).flat().every(isFixed);
    for (const { nets, steers } of cell.inputs) {
      if (steers && !passesSelect) continue;
      for (const net of nets.filter((each) => !isFixed(each))) {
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

  const ports = (direction: string): Named[] =>
    named.filter(({ scope, port }) => !scope && port === direction);
  const inputs = (role: Role): Net[] =>
    ports('input')
      .filter((wire) => roleOfInput(wire) === role)
      .flatMap(({ nets }) => nets);
  const outputsOf = (some: Cell[]): Net[] => some.flatMap(({ outputs }) => outputs.flat());

  // The key may share a port or an S-box with the block, or lie in a ROM. Names then tell them apart.
  const secret = reach([...inputs('data'), ...inputs('key')]);
  const schedule = [
    ...named.filter(({ register, name }) => register && holdsKey(name)).flatMap(({ nets }) => nets),
    ...outputsOf(cells.filter(({ scope }) => holdsKey(scope))),
  ].filter((net) => secret.has(net));
  const roms = outputsOf(cells.filter(({ name = '' }) => holdsKey(name)));
  const apart = reach(inputs('data'), new Set([...schedule, ...roms]));
  const namesHold = ports('output').some(({ nets }) => nets.some((net) => apart.has(net)));
  const data = namesHold ? apart : reach(inputs('data'));
  const key = reach([...inputs('key'), ...schedule, ...roms]);
  return (nets) => {
    if (nets.some((net) => data.has(net))) return 'data';
    return nets.some((net) => key.has(net)) ? 'key' : 'control';
  };
}
