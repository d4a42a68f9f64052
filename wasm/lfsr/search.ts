// Finds the recipes of hdl/simon/simon_lfsr_pkg.sv, by trying every five-stage ring.
import { cross, min, range } from 'd3-array';
import { zSequences } from '../../web/ciphers/simon';
import { at } from '../../web/lib/arrays';
import { countOnes } from '../../web/lib/bits';

const stages = range(5);
const states = range(32);
const period = 31;

type Xor = [feeds: number, adds: number];

export interface Recipe {
  seed: number;
  /** The stages that are forced to the seed between blocks. */
  forced: number;
  xors: Xor[];
}

const bit = (state: number, stage: number): number => (state >> stage) & 1;

const step = (xors: Xor[], state: number): number =>
  xors.reduce(
    (next, [feeds, adds]) => next ^ (bit(state, adds) << feeds),
    (state >> 1) | (bit(state, 0) << 4),
  );

/** Whether stage 0 shows the sequence at the start of each round, for ever. */
function follows(xors: Xor[], seed: number, sequence: number[], cyclesPerRound: number): boolean {
  const orbit = [seed];
  for (let state = seed; orbit.length <= period;) orbit.push((state = step(xors, state)));
  const shown = (round: number): number => bit(orbit[(round * cyclesPerRound) % period] ?? 0, 0);
  return orbit[period] === seed && range(period).every((round) => shown(round) === sequence[round]);
}

/** Whether every state has become the seed after so many cycles between blocks. */
function settles({ seed, forced, xors }: Recipe, cycles: number): boolean {
  const next = (state: number): number => (seed & forced) | (step(xors, state) & ~forced);
  const settled = (state: number): boolean => range(cycles).reduce(next, state) === seed;
  return next(seed) === seed && states.every(settled);
}

const allXors = cross(stages, stages);
const rings = allXors.flatMap((one, index) => [
  [one],
  ...allXors.slice(index + 1).map((other) => [one, other]),
]);

/** An XOR takes more area than a forced stage, so fewer XORs always win. */
const cost = ({ xors, forced }: Recipe): number => xors.length * stages.length + countOnes(forced);

/** A ring has two rounds' time to settle, since no load is shorter. */
export function cheapestRecipes(z: number, cyclesPerRound: number): Recipe[] {
  // In z2, z3 and z4 a flip-flop beside the LFSR inverts every second bit.
  const sequence = [...at(zSequences, z)].map((digit, i) => Number(digit) ^ (z >= 2 ? i % 2 : 0));
  const working = cross(rings, states)
    .filter(([xors, seed]) => follows(xors, seed, sequence, cyclesPerRound))
    .flatMap(([xors, seed]) => states.map((forced) => ({ seed, forced, xors })))
    .filter((recipe) => settles(recipe, 2 * cyclesPerRound));
  const least = min(working, cost);
  return working.filter((recipe) => cost(recipe) === least);
}

/** As a row of the package has it. */
export function inVerilog({ seed, forced, xors }: Recipe): string {
  const stageBits = [seed, forced].map((bits) => `5'b${bits.toString(2).padStart(5, '0')}`);
  const [one, other = 'NoXor'] = xors.map((xor) => `6'o${xor.join('')}`);
  return `{${[...stageBits, one, other].join(', ')}}`;
}
