// Draws a tree of muxes as one.
import { groups } from 'd3-array';
import type { Net } from '../../../../netlist/yosys';
import { type Block, word } from './block';
import { casesOf, type Cell, isMux, pinOf } from './cells';
import { decidingSelects, type Way, waysTo } from './choices';
import { conditionOf, termOf } from './conditions';
import type { Scope } from './scope';

const mostInputs = 10;

const ifFew = (ways?: Way[]): Way[] | undefined =>
  ways && new Set(ways.map(({ nets }) => String(nets))).size <= mostInputs ? ways : undefined;

export class Muxes {
  /** Nets that something other than the scope's registers and muxes reads. */
  private readonly operands = new Set<Net>();

  constructor(
    private readonly scope: Scope,
    /** Writes the condition at each input, in place of one caption. */
    private readonly spelledOut: boolean,
  ) {
    for (const cell of scope.netlist.cells) {
      if (cell.scope === scope.path && (isMux(cell) || cell.type === 'register')) continue;
      if (scope.holderOf(cell) === undefined) continue;
      for (const { nets } of cell.inputs) nets.forEach((net) => this.operands.add(net));
    }
  }

  /** A mux whose output logic reads is not part of a tree, nor is a named one unless `named`. */
  waysTo(nets: Net[], named: boolean, root?: Cell): Way[] | undefined {
    const { scope, operands } = this;
    const isHidden = (net: Net): boolean => !operands.has(net) && (named || !scope.wireWith(net));
    const verdicts = new Map<Cell | undefined, boolean>([[root, true]]);
    function opens(cell: Cell): boolean {
      const verdict =
        verdicts.get(cell) ??
        (isMux(cell) && cell.scope === scope.path && cell.outputs.flat().every(isHidden));
      verdicts.set(cell, verdict);
      return verdict;
    }
    return ifFew(waysTo(scope.netlist, nets, opens));
  }

  /** One input for each different word that the ways lead to. */
  ofWays(ways: Way[]): Omit<Block, 'role' | 'outputs'> {
    const { scope, spelledOut } = this;
    const [first] = ways;
    // What all ways have in common is a register's enable, and goes without saying.
    const known = (first?.selects ?? []).filter((select, depth) =>
      ways.every(
        ({ selects, sides }) => selects[depth] === select && sides[depth] === first?.sides[depth],
      ),
    );
    const inputs = groups(ways, ({ nets }) => String(nets)).map(([, same]) => ({
      nets: (same[0] as Way).nets,
      when: scope.netlist.logic.any(same.map(({ when }) => when)),
      says: [...new Set(same.map((way) => conditionOf(scope, way, known)))].join(' | '),
    }));
    return {
      kind: 'mux',
      title: spelledOut ? '' : scope.namesBehind(decidingSelects(ways)).join(' '),
      hint: inputs.map(({ nets, says }) => `${termOf(scope, nets)} when ${says}`).join('\n'),
      inputs: inputs.map(({ nets, says }) => word(nets, spelledOut ? says : '')),
      choices: inputs.map(({ when }) => when),
    };
  }

  /** With too many inputs it is a box. */
  ofCell(cell: Cell): Omit<Block, 'role' | 'outputs'> {
    const output = cell.outputs.flat();
    const ways =
      this.waysTo(output, false, cell) ??
      ifFew(waysTo(this.scope.netlist, output, (mux) => mux === cell));
    if (ways) {
      const mux = this.ofWays(ways);
      return { ...mux, kin: `${cell.kin} ${mux.choices?.join()}` };
    }
    const hint = `Selected by ${this.scope.namesBehind(pinOf(cell, 'S')).join(', ')}`;
    return {
      kind: 'box',
      title: 'select',
      hint,
      inputs: [word(casesOf(cell).flat())],
      loose: true,
    };
  }
}
