// `logic f = a ^ b;` sets f once, at time 0. Yosys's own front end builds it as if it were an `assign`,
// and so would pass code that fails in a simulator. Slang leaves f without a value.
import { group } from 'd3-array';
import { type Circuit, nodesInUse } from '../../../netlist/circuit';
import { isConstant, nodeOf } from '../../../netlist/graph';
import type { Problem } from '../problem';
import { type Drive, drivesIn, pathOf } from './drivers';
import { type BuiltScope, homeOf, signalsOf } from './scopes';
import { placeOf, type Token } from './text/tokens';

/** A variable that is declared inside an `always` may be set anew in each pass. */
const isAtTimeZero = ({ assignment }: Drive): boolean =>
  Boolean(assignment?.isInitial) && (assignment?.process?.text ?? 'initial') === 'initial';

const readsSignal = ({ assignment, scope }: Drive): boolean =>
  Boolean(assignment?.right.some(({ text }) => signalsOf(homeOf(scope, text).block).has(text)));

/** A warning for each variable that matters, and that follows other signals by its first value alone. */
export function setOnceIn(circuit: Circuit, scopes: BuiltScope[]): Problem[] {
  if (!scopes.some(({ block }) => block.assignments.some(({ isInitial }) => isInitial))) return [];
  const suspects = [...group(scopes.flatMap(drivesIn), pathOf)].flatMap(([path, drives]) => {
    const drive = drives.every(isAtTimeZero) && drives.find(readsSignal);
    return drive ? { path, name: drive.target[0] as Token } : [];
  });
  if (!suspects.length) return [];

  const { wires, unknowns } = circuit;
  const used = nodesInUse(circuit);
  const unknown = new Set(unknowns);
  const follows = (path: string): boolean =>
    wires.some(
      ({ name, kind, bits }) =>
        name === path &&
        kind === 'wire' &&
        bits.some((bit) => !isConstant(bit) && !unknown.has(bit) && used[nodeOf(bit)]),
    );
  const names = new Set(suspects.filter(({ path }) => follows(path)).map(({ name }) => name));
  return [...names].map((name) => ({
    severity: 'warning',
    message: `${name.text} gets only an initial value, so in a simulator it does not follow what it reads.`,
    advice: `Declare it without a value, and write “assign ${name.text} = …;”.`,
    place: placeOf(name),
  }));
}
