import { simon64_128 as cipher, simon64_128Round } from '../../ciphers/simon';
import { type Design, type KeyLifetime, parallelPorts, sizeParameters } from '../design';

const { name, rounds } = cipher;

type Hardware = Omit<Design, 'id' | 'architecture' | 'summary' | 'cycles'>;

/** A complete design: it encrypts and decrypts, and takes a whole key and block at once. */
const complete = (
  top: string,
  view: string,
  keyLifetime: KeyLifetime,
  parameters: Record<string, number> = {},
): Hardware => ({
  cipher,
  paper: 'wetzels-2016',
  decrypts: true,
  top,
  view,
  parameters: { ...sizeParameters(cipher), ...parameters },
  ports: parallelPorts(cipher, keyLifetime),
});

const cacheRouted = (InnerRegisters: number): Hardware =>
  complete('simon_iter_cache', 'simonCacheRouted', 'held', { InnerRegisters });

const ramRouted = (keyLifetime: KeyLifetime, Separate: number): Hardware =>
  complete('simon_iter_ram', 'simonRamRouted', keyLifetime, { Separate });

const unrolled = (
  Pipelined: number,
  InnerRegisters: number,
): Hardware & Pick<Design, 'cycles'> => ({
  ...complete('simon_unrolled', 'simonUnrolled', 'held', { Pipelined, InnerRegisters }),
  cycles: { published: 1, atMost: 1 },
  feedForward: true,
  steadySignal: 'key',
  ...(Pipelined
    ? { stageLoop: 'g_round', steadyRegister: 'g_pipelined.decrypt_q' }
    : { longChain: true }),
});

const dummyOnce =
  'The core runs the dummy encryption before a decryption by itself, once per key; the authors’ code needs one for every decryption.';
const drains = 'A change of key or direction waits until the pipeline is empty.';

const innerRound = (registers: number, parameter: string, place: string): Design => ({
  ...cacheRouted(registers),
  id: `${name}-inner${registers}`,
  architecture: 'Inner-round pipeline',
  parameter,
  summary: `One round per cycle, cut at the falling edge after ${place}.`,
  nameInPaper: `inner-k${registers}`,
  reading: `The paper gives no results for this design. ${dummyOnce}`,
  cycles: { atMost: rounds + 1 },
});

export const wetzelsDesigns: Design[] = [
  {
    id: `${name}-round`,
    cipher: simon64_128Round,
    architecture: 'Round function',
    summary: 'One round as plain logic: a building block, not a cipher.',
    paper: 'wetzels-2016',
    nameInPaper: 'round-function',
    decrypts: false,
    component: true,
    cycles: { published: 1, atMost: 1 },
    top: 'simon_component',
    parameters: { WordBits: cipher.wordBits },
    ports: parallelPorts(simon64_128Round, 'resent'),
    view: 'simonComponent',
  },
  {
    ...cacheRouted(0),
    id: `${name}-iter-cache`,
    architecture: 'Iterative, cache routing',
    summary: 'One round per cycle, keyed from the key window; a RAM saves the keys for decryption.',
    nameInPaper: 'iterative-integrated-cache',
    reading: dummyOnce,
    cycles: { published: rounds, atMost: rounds },
  },
  {
    ...ramRouted('held', 0),
    id: `${name}-iter-ram`,
    architecture: 'Iterative, RAM routing',
    summary: 'One round per cycle; each key reaches the round through a RAM.',
    nameInPaper: 'iterative-integrated-ram',
    reading: `The paper’s throughput leaves out the load cycle. ${dummyOnce}`,
    cycles: { published: rounds, atMost: rounds + 1 },
  },
  {
    ...ramRouted('kept', 1),
    id: `${name}-iter-separate`,
    architecture: 'Iterative, separate expansion',
    summary: 'One round per cycle, after a phase of its own has filled the key RAM.',
    nameInPaper: 'iterative-separate-ram',
    reading:
      'The paper’s throughput leaves out the load cycle. The core keeps an expanded key; the authors’ code expands it again for every block.',
    cycles: { published: rounds, atMost: rounds + 1 },
  },
  {
    ...unrolled(0, 0),
    id: `${name}-unroll${rounds}`,
    architecture: 'Fully unrolled',
    summary: `All ${rounds} rounds and the key schedule as plain logic, in one long cycle.`,
    nameInPaper: 'full-unroll',
    reading: 'It has no registers, as in the paper’s table; the authors’ code registers the key.',
  },
  innerRound(1, '1 register', 'y ^ k'),
  innerRound(2, '2 registers', 'y ^ k and f(x)'),
  {
    ...unrolled(1, 0),
    id: `${name}-outer`,
    architecture: 'Outer-round pipeline',
    summary: `${rounds} stages of one round, a block per cycle; the key schedule is plain logic.`,
    nameInPaper: 'outer-pipeline',
    reading: drains,
  },
  {
    ...unrolled(1, 2),
    id: `${name}-mixed`,
    architecture: 'Mixed pipeline',
    summary: 'The outer-round pipeline, with two falling-edge registers inside every round.',
    nameInPaper: 'mixed-pipeline',
    reading: `The inner registers add half a cycle of latency, where the paper counts a whole one. ${drains}`,
  },
  {
    ...complete('simon_interleaved', 'simonInterleaved', 'kept'),
    id: `${name}-interleaved`,
    architecture: 'Interleaved',
    summary: 'A round in two stages on the rising edge, with two blocks in flight.',
    reading: 'The paper leaves a working inner-round pipeline to future work. This design is ours.',
    // Two blocks share the two cycles of each round.
    cycles: { atMost: rounds },
  },
];
