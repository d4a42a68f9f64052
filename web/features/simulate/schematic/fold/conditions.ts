// Writes out when a mux takes an input, much as the source does: `busy & round == 43`.
import type { Net } from '../../../../netlist/yosys';
import { shortName } from '../../../../ui/diagrams/bindings';
import { isFixed, pinOf } from './cells';
import type { Way } from './choices';
import { constantName, offsetIn, sliceName, trimmed } from './rearrangement';
import type { Scope } from './scope';

export const signs: Record<string, string> = {
  ...{ add: '+', sub: '-', mul: '*', div: '/', mod: '%', pow: '**', xor: '^', xnor: '~^' },
  ...{ and: '&', logic_and: '&', or: '|', logic_or: '|' },
  ...{ eq: '==', eqx: '==', ne: '!=', nex: '!=', lt: '<', le: '<=', gt: '>', ge: '>=' },
  ...{ shl: '<<', sshl: '<<', shr: '>>', sshr: '>>', shift: '>>' },
};

const deepest = 3;

const enclosed = (term: string): string => (term.includes(' ') ? `(${term})` : term);

function negated(term: string): string {
  if (/^\S+ [=!]= \S+$/.test(term))
    return term.replace(/[=!]=/, (sign) => (sign === '==' ? '!=' : '=='));
  return /^!\S+$/.test(term) ? term.slice(1) : `!${enclosed(term)}`;
}

export function termOf(scope: Scope, word: Net[], depth = 0): string {
  if (word.every(isFixed)) return constantName(word);
  const nets = trimmed(word);
  const wire = scope.wireOf(nets) ?? scope.wireWith(nets[0] ?? '');
  const low = wire ? offsetIn(wire.nets, nets) : -1;
  if (wire && low >= 0)
    return (
      shortName(wire.name) + (nets.length < wire.nets.length ? sliceName(low, nets.length) : '')
    );

  const cell = scope.netlist.drivers.get(nets[0] ?? '');
  const isWhole = cell && offsetIn(cell.outputs.flat(), nets) === 0;
  if (cell && isWhole && depth < deepest && cell.scope === scope.path) {
    const [a, b] = [pinOf(cell, 'A'), pinOf(cell, 'B')];
    const term = (operand: Net[]): string => termOf(scope, operand, depth + 1);
    const compared = (constant: Net[]): string => {
      const states = scope.netlist.wires.find(
        ({ name }) => name === scope.wireOf(trimmed(a))?.signal,
      )?.states;
      return states?.[Number(constantName(constant))] ?? enclosed(term(constant));
    };
    const sign = signs[cell.type];
    if (sign)
      return `${enclosed(term(a))} ${sign} ${sign.endsWith('=') ? compared(b) : enclosed(term(b))}`;
    if (cell.type.endsWith('not') && a.length === 1) return negated(term(a));
    if (cell.type === 'logic_not') return `${enclosed(term(a))} == ${compared([])}`;
    if (cell.type === 'reduce_or' && a.length < 4)
      return a.map((net) => enclosed(term([net]))).join(' | ');
  }
  return `f(${scope.namesBehind(nets).join(',')})`;
}

/** The labels of a `case` that it has passed go without saying, and so do the `known` selects. */
export function conditionOf(scope: Scope, { selects, sides, cases }: Way, known: Net[]): string {
  const terms = selects.flatMap((select, depth) => {
    if (known.includes(select) || (!sides[depth] && cases.includes(select))) return [];
    const term = termOf(scope, [select]);
    return sides[depth] ? term : negated(term);
  });
  const parts =
    terms.length > 1 ? terms.map((term) => (/ \| /.test(term) ? `(${term})` : term)) : terms;
  return parts.join(' & ') || 'else';
}
