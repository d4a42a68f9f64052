import { type Cell, cellAreas } from '../cells';

const gates: [Cell, string][] = [
  ['INV', '!A'],
  ['BUF', 'A'],
  ['NAND', '!(A&B)'],
  ['NOR', '!(A|B)'],
  ['AND', 'A&B'],
  ['OR', 'A|B'],
  ['XOR', 'A^B'],
  ['XNOR', '!(A^B)'],
  ['MUX', '(A&!S)|(B&S)'],
];
const flipFlops: [Cell, string][] = [
  ['DFF', 'D'],
  ['ENABLE_DFF', '(D&E)|(IQ&!E)'],
];

/** The formula of each output of a cell that stores nothing. */
export const formulasOf = (type: string): Record<string, string> =>
  type === 'FULL_ADDER'
    ? { S: 'A^B^C', K: '(A&B)|(C&(A^B))' }
    : Object.fromEntries(
        gates.filter(([name]) => name === type).map(([, formula]) => ['Y', formula]),
      );

const inputs = (formula: string): string =>
  [...new Set(formula.match(/\b[A-S]\b/g))]
    .map((pin) => `pin(${pin}) { direction: input; }`)
    .join(' ');

const cell = (name: Cell, body: string): string =>
  `cell(${name}) { area: ${cellAreas[name]}; ${body} }`;

/** The cells that Yosys and ABC may choose from, as a Liberty file. */
export const liberty = `library(beaulieu) {
${gates.map(([name, formula]) => cell(name, `${inputs(formula)} pin(Y) { direction: output; function: "${formula}"; }`)).join('\n')}
${flipFlops.map(([name, next]) => cell(name, `ff(IQ, IQN) { clocked_on: "C"; next_state: "${next}"; } ${inputs(`C ${next}`)} pin(Q) { direction: output; function: "IQ"; }`)).join('\n')}
}`;
