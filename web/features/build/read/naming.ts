// Gives the netlist's signals the names and traits that the source gives them, whichever front end read it.
import {
  type Attributes,
  type Net,
  netsOf,
  type YosysCell,
  type YosysModule,
  type YosysWire,
} from '../../../netlist/yosys';
import { diskName } from './places';
import { type BuiltScope, homeOf, type Scopes, signalsOf } from './scopes';
import { type Bounds, lengthOf } from './text/constants';
import { targetsIn } from './text/lists';
import { directionOf } from './text/syntax';
import { placeOf } from './text/tokens';

/** The names of an array's words, from the left. */
const wordsOf = (path: string, dimensions: Bounds[]): string[] =>
  dimensions.reduce(
    (paths, [left, right]) =>
      paths.flatMap((start) =>
        Array.from(
          { length: lengthOf([left, right]) },
          (_, step) => `${start}[${left + (left < right ? step : -step)}]`,
        ),
      ),
    [path],
  );

/** Slang makes one long wire of an array that is no memory, with the leftmost word highest. */
function splitArray(netnames: YosysModule['netnames'], path: string, words: string[]): void {
  const { bits, attributes: { init, ...attributes } = {} } = netnames[path] as YosysWire;
  const width = bits.length / words.length;
  Reflect.deleteProperty(netnames, path);
  words.forEach((word, index) => {
    const [start, end] = [index * width, (index + 1) * width];
    netnames[word] = {
      hide_name: 0,
      bits: bits.slice(bits.length - end, bits.length - start),
      attributes: { ...attributes, ...(init && { init: init.slice(start, end) }) },
    };
  });
}

function nameSignals({ netnames, memories = {}, ports }: YosysModule, scope: BuiltScope): void {
  const { block, prefix, constants, teaching } = scope;
  for (const [name, declarations] of signalsOf(block)) {
    const path = prefix + name;
    const traits: Attributes = {};
    let words = [path];
    for (const declaration of declarations) {
      const { file, line, column } = placeOf(declaration.name);
      traits.src = `${diskName(file)}:${line}.${column}`;
      const direction = directionOf(declaration);
      if (direction) traits.direction = direction;
      if (teaching || declaration.name.teaching) traits.teaching = '1';
      for (const [value, state] of constants.statesOf(declaration)) {
        traits[`enum_value_${value.toString(2)}`] = state;
      }
      const dimensions = declaration.unpacked.map((each) => constants.bounds(each));
      const count = dimensions.reduce((product, each) => product * lengthOf(each), 1);
      if (
        !dimensions.length ||
        !count ||
        Object.hasOwn(memories, path) ||
        Object.hasOwn(ports, path)
      )
        continue;
      const whole = Object.hasOwn(netnames, path) ? netnames[path] : undefined;
      if (whole ? whole.bits.length % count : count > 2 ** 16) continue;
      words = wordsOf(path, dimensions);
      if (whole) splitArray(netnames, path, words);
    }
    for (const word of words) {
      const signal = [netnames, memories].find((each) => Object.hasOwn(each, word))?.[word];
      if (signal) signal.attributes = { ...signal.attributes, ...traits };
    }
  }
}

/** A variable with `=` in a clocked block is a mere step of a calculation, unless it is read later. */
function unmarkSteps({ netnames, cells, ports }: YosysModule, scopes: BuiltScope[]): void {
  const steps = scopes.flatMap((scope) =>
    scope.block.assignments
      .filter(({ isBlocking, isInitial }) => isBlocking && !isInitial)
      .flatMap(({ left }) => targetsIn(left))
      .map(([name]) => netnames[homeOf(scope, name?.text ?? '').prefix + name?.text])
      .filter((wire) => wire?.attributes?.register),
  );
  if (!steps.length) return;
  const held = new Set(steps.flatMap((wire) => wire?.bits ?? []));
  const all = Object.values(cells);
  const drivers = new Map(
    all.flatMap((cell) => netsOf(cell, 'Y', 'Q').map((net) => [net, cell] as const)),
  );
  const inputsOf = ({ connections }: YosysCell): Net[] =>
    Object.entries(connections).flatMap(([pin, nets]) => (pin === 'Y' || pin === 'Q' ? [] : nets));
  // Read by the ports, by memories or by other registers, through any logic.
  const readers = all.filter(
    (cell) => !cell.connections.Y && !netsOf(cell, 'Q').some((net) => held.has(net)),
  );
  const read = new Set([
    ...Object.values(ports).flatMap(({ bits }) => bits),
    ...readers.flatMap(inputsOf),
  ]);
  const unvisited = new Set(all);
  for (const net of read) {
    const cell = drivers.get(net);
    if (cell && unvisited.delete(cell)) inputsOf(cell).forEach((input) => read.add(input));
  }
  for (const wire of steps)
    if (!wire?.bits.some((net) => read.has(net))) delete wire?.attributes?.register;
}

/** Changes the netlist in place. */
export function nameAfterSource(words: YosysModule, { all, shared }: Scopes): void {
  for (const scope of all) nameSignals(words, scope);
  unmarkSteps(words, all);

  // The variables of functions and the counters of loops are no signals.
  const prefixes = new Set(all.map(({ prefix }) => prefix));
  const routines = new Set(
    [...all.map(({ block }) => block), ...shared].flatMap((block) =>
      block.routines.map(({ name }) => name),
    ),
  );
  const counters = new Set(
    all.flatMap((scope) => scope.block.counters.map((name) => homeOf(scope, name).prefix + name)),
  );
  const isInRoutine = (name: string): boolean =>
    [...name.matchAll(/([^.]+)\./g)].some(
      ({ 0: step, 1: routine = '', index }) =>
        routines.has(routine) && !prefixes.has(name.slice(0, index) + step),
    );
  for (const [name, wire] of Object.entries(words.netnames)) {
    if (wire.hide_name || Object.hasOwn(words.ports, name)) continue;
    if (
      counters.has(name) ||
      /\$(func|fordecl_block|unnamed_block)\$/.test(name) ||
      isInRoutine(name)
    )
      wire.hide_name = 1;
  }
}
