// After each clock edge, Verilator works out all logic behind every register again. Behind one that
// seldom changes, such as the direction of a pipeline, the bulk build does so only when it has.
import { codesOf, gather, type Statement, statementsOf } from './statements';

/** Part of the hash of each core with such a register. Raise it when other logic would be skipped. */
export const skippingVersion = 1;

/** The body of a clocked function, in which what follows from this member alone waits for it to change. */
export function skipWhileSteady(body: string, register: string): string {
  const statements = statementsOf(body);
  const writers = (name: string): Statement[] =>
    statements.filter(({ written }) => written.has(name));
  // Other registers take the old value, so whatever reads it after its update is plain logic.
  const update = writers(register).at(-1);
  if (!update) return body;
  const steady = new Set([register]);
  const behind = statements.slice(statements.indexOf(update) + 1).filter(({ code }) => {
    const [, target = '', value = ''] = /^(?:vlSelfRef\.)?(\w+) = ([^;]*);$/.exec(code) ?? [];
    const changing = value.match(/\w+/g)?.filter((name) => writers(name).length) ?? [];
    const follows = changing.length > 0 && changing.every((name) => steady.has(name));
    if (follows && writers(target).length === 1) steady.add(target);
    return steady.has(target);
  });
  const { before, after } = gather(statements, new Set(behind));
  return [
    `const auto previous = vlSelfRef.${register};`,
    ...codesOf(before),
    `if (previous != vlSelfRef.${register}) { ${codesOf(behind).join(' ')} }`,
    ...codesOf(after),
  ].join('\n');
}
