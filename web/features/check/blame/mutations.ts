// The few ways in which people get a formula wrong.
import { cross } from 'd3-array';
import { type Formula, formulaText, isOperator, numberTerm, type Term } from '../model/formula';
import type { Mistake } from '../verdict';

interface Rule {
  name: string;
  /** What someone may write in the place of a term. */
  change: (term: Term) => Term | false | undefined;
  /** It is often in a function or a constant that several places share. */
  shared?: boolean;
}

const isRotation = ({ op }: Term): boolean => op === 'rol' || op === 'ror';
const amountOf = (term: Term): number =>
  /^(ro|sh)[lr]$/.test(term.op) ? Number(term.args[1]?.op) : 0;
const withAmount = (term: Term, amount?: number): Term | undefined =>
  amount && amountOf(term) ? { ...term, args: term.args.with(1, numberTerm(amount)) } : undefined;

const renaming = (name: string, ops: Record<string, string>): Rule => ({
  name,
  shared: true,
  change: (term) => Object.hasOwn(ops, term.op) && { ...term, op: ops[term.op] ?? '' },
});

const reamounting = (name: string, amounts: Record<number, number>): Rule => ({
  name,
  shared: true,
  change: (term) => isRotation(term) && withAmount(term, amounts[amountOf(term)]),
});

const reversal = renaming('Rotations in the wrong direction', { rol: 'ror', ror: 'rol' });

const shifted = (name: string, by: number): Rule => ({
  name,
  change: (term) =>
    term.offset === undefined
      ? term.op === 'i' && { op: by > 0 ? '+' : '-', args: [term, numberTerm(Math.abs(by))] }
      : { ...term, offset: term.offset + by },
});

function rulesFor(amounts: number[], keyWords: number): Rule[] {
  const exchanges = cross(amounts, amounts)
    .filter(([a, b]) => a < b)
    .map(([a, b]) => reamounting('Two rotation amounts are exchanged', { [a]: b, [b]: a }));
  return [
    reversal,
    ...[{ rol: 'shl', ror: 'shr' }, { rol: 'shl' }, { ror: 'shr' }].map((ops) =>
      renaming('A shift for a rotation', ops as Record<string, string>),
    ),
    renaming('OR for AND', { '&': '|' }),
    renaming('XOR for AND', { '&': '^' }),
    renaming('XOR for an addition', { '+': '^', '-': '^' }),
    renaming('Addition and subtraction are exchanged', { '+': '-', '-': '+' }),
    renaming('OR for XOR', { '^': '|' }),
    renaming('An addition for XOR', { '^': '+' }),
    // At one place, an exchange is only a wrong amount.
    ...amounts.map((amount) => ({
      name: 'A rotation has the wrong amount',
      change: (term: Term) => isRotation(term) && withAmount(term, amount),
    })),
    ...exchanges,
    ...exchanges.map(({ change }) => ({
      name: 'The two rotations are exchanged',
      shared: true,
      change: (term: Term) => reversal.change(change(term) || term),
    })),
    // Only SPECK, whose rounds and schedule share two amounts, has others for another size.
    ...(amounts.length === 2
      ? [reamounting('The rotations of another block size', { 8: 7, 3: 2, 7: 8, 2: 3 })]
      : []),
    ...[0, 1].map((kept) => ({
      name: 'A term is missing',
      change: (term: Term) => isOperator(term) && term.args.length > 1 && term.args[kept],
    })),
    {
      name: 'A step is missing',
      change: (term) => (term.op === '~' || !isOperator(term)) && term.args[0],
    },
    ...[1, -1].map((by) => shifted('An index is off by one', by)),
    shifted('An index is that of the new key', keyWords),
    ...[1, -1].map((by) => ({
      name: 'An amount is off by one',
      change: (term: Term) => withAmount(term, amountOf(term) + by),
    })),
    ...cross(amounts.length === 2 ? amounts : [], [1, -1], (amount, by) =>
      reamounting('An amount is off by one', { [amount]: amount + by }),
    ),
    renaming('A word is overwritten before it is used', { x: 'new_x', y: 'new_y' }),
    renaming('An old value for a new one', { new_x: 'x', new_y: 'y' }),
    renaming('x and y are exchanged', { x: 'y', y: 'x' }),
  ];
}

const termsIn = (term: Term): Term[] => [term, ...term.args.flatMap(termsIn)];

export interface Mutant extends Mistake {
  round: Formula[];
  schedule: Formula[];
}

/** Each rule at each place, and the shared ones at all places of the rounds, the schedule, or both. */
export function mutantsOf(round: Formula[], schedule: Formula[], keyWords: number): Mutant[] {
  const [inRound = [], inSchedule = []] = [round, schedule].map((formulas) =>
    formulas.flatMap(({ value }) => termsIn(value)),
  );
  const all = [...inRound, ...inSchedule];
  const right = [...round, ...schedule].map(formulaText);
  const mutants = new Map<string, Mutant>();

  function add({ name, change }: Rule, places: Term[]): void {
    const rewritten = (term: Term): Term => {
      const inside = { ...term, args: term.args.map(rewritten) };
      return (places.includes(term) && change(inside)) || inside;
    };
    const wrong = [...round, ...schedule].map((each) => ({
      ...each,
      value: rewritten(each.value),
    }));
    const texts = wrong.map(formulaText);
    const changed = [...texts.keys()].filter((index) => texts[index] !== right[index]);
    if (!changed.length || mutants.has(`${texts}`)) return;
    const parts = new Set(
      changed.map((index) => (index < round.length ? 'the rounds' : 'the key schedule')),
    );
    const quoted = (list: string[]): string =>
      changed.map((index) => `\`${list[index]}\``).join(' and ');
    const detail = `This is in ${[...parts].join(' and ')}. It computes ${quoted(texts)}, and the cipher has ${quoted(right)}.`;
    mutants.set(`${texts}`, {
      name,
      detail,
      round: wrong.slice(0, round.length),
      schedule: wrong.slice(round.length),
    });
  }

  const amounts = [...new Set(all.filter(isRotation).map(amountOf))];
  for (const rule of rulesFor(amounts, keyWords)) {
    const groups = rule.shared ? [inRound, inSchedule, all] : [];
    for (const places of [...groups, ...all.filter(rule.change).map((term) => [term])])
      add(rule, places);
  }
  return [...mutants.values()];
}
