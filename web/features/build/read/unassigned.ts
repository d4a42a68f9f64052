// slang ties a variable that is never assigned to x, so only the text shows that nothing drives it.
import type { Flaw } from '../../../netlist/flaw';
import type { YosysModule } from '../../../netlist/yosys';
import type { Problem } from '../problem';
import type { Drivers } from './drivers';
import { explainFlaw } from './flaws';
import { type BuiltScope, signalsOf } from './scopes';
import { directionOf } from './text/syntax';
import { placeOf, type Token } from './text/tokens';

/** A warning for each variable that is used and never assigned, once for all instances of its module. */
export function unassignedIn(
  { netnames }: YosysModule,
  scopes: BuiltScope[],
  drivers: Drivers,
): Problem[] {
  const counters = new Set(scopes.flatMap(({ block }) => block.counters));
  const unbuilt = [...new Set(scopes.flatMap((scope) => scope.unbuilt))];
  const isBuilt = (token: Token): boolean => !unbuilt.some(({ tokens }) => tokens.includes(token));
  const found = new Map<Token, Problem>();
  for (const { block, prefix } of scopes) {
    for (const [name, declarations] of signalsOf(block)) {
      const signal = prefix + name;
      if (!netnames[signal]?.bits.every((net) => net === 'x')) continue;
      const declared = declarations.at(-1)?.name;
      const isInput = declarations.some((each) => directionOf(each) === 'input');
      if (!declared || found.has(declared) || isInput || counters.has(name)) continue;
      if (drivers.isAssigned(signal)) continue;
      const mentions = block.tokens.filter((token) => token.text === name && isBuilt(token));
      if (mentions.length <= declarations.length) continue;
      const flaw: Flaw = { kind: 'undriven', signals: [signal], sources: [] };
      found.set(declared, { ...explainFlaw(flaw, drivers), place: placeOf(declared) });
    }
  }
  return [...found.values()];
}
