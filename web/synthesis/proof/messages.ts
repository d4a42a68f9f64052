// Proves a core that takes whole messages: its text, its tag, and its verdict on a received tag.
import { frameKinds, type Frame, rateBytes } from '../../ciphers/bytes/frames';
import type { Design } from '../../designs/design';
import { at, range } from '../../lib/arrays';
import { toHex } from '../../lib/bits';
import { inWords } from '../../lib/text';
import type { Circuit } from '../../netlist/circuit';
import { type Bits, type Graph, low, not } from '../../netlist/graph';
import { constantBits, resized, xorWords } from '../../netlist/words';
import { provedMessages } from '../provedMessages';
import { cut } from './models/model';
import { Sponge } from './models/sponge';
import { answer, anyPowerUp, type Question, type Solver, type Values, type Verdict } from './prove';
import { limitOf, type Offer, type Stimulus } from './run';
import { SweepingGraph } from './sweep';

const blockBits = 8 * rateBytes;
const lengthBits = 5;

interface Block extends Offer {
  message: number;
  role: Frame['role'];
  bytes: Bits;
  /** What the core must give for it. */
  result?: Bits;
  /** Of a received tag: where it differs from the right one. */
  flaw?: Bits;
}

/** The messages of `provedMessages`, with variables for all of their bytes and lengths. */
export function anyMessages(
  graph: Graph,
  key: Bits,
  decrypt: boolean,
): { blocks: Block[]; variables: Bits } {
  const [blocks, variables]: [Block[], Bits] = [[], []];
  function draw(bits: number): Bits {
    const drawn = graph.variables(bits);
    variables.push(...drawn);
    return drawn;
  }
  const lengthsOf = (fullBlocks: number): Bits[] => [
    ...range(fullBlocks).map(() => constantBits(BigInt(rateBytes), lengthBits)),
    [...draw(lengthBits - 1), low],
  ];

  provedMessages.forEach(({ ad, text }, message) => {
    function offer(role: Block['role'], value: Bits, rest: Partial<Block> = {}): void {
      const { bytes = resized([], lengthBits), result } = rest;
      const label = [...constantBits(BigInt(frameKinds.indexOf(role)), 3), ...bytes];
      blocks.push({ ...rest, message, role, value, bytes, label, silent: !result });
    }

    const nonce = draw(blockBits);
    const sponge = new Sponge(graph, key, nonce);
    offer('nonce', nonce);
    for (const bytes of ad === undefined ? [] : lengthsOf(ad)) {
      const value = draw(blockBits);
      sponge.associate(value, bytes);
      offer('ad', value, { bytes });
    }
    for (const bytes of lengthsOf(text)) {
      const value = draw(blockBits);
      offer('text', value, { bytes, result: sponge.crypt(value, bytes, decrypt) });
    }
    const [tag, flaw] = [sponge.finish(), draw(blockBits)];
    // Every tag is the right one XOR some flaw. Put so, a right verdict depends on the flaw alone,
    // and the solver need not look into the rounds.
    const verdict = resized([not(graph.any(flaw))], blockBits);
    if (decrypt) offer('tag', xorWords(graph, tag, flaw), { result: verdict, flaw });
    else offer('tag', flaw, { result: tag });
  });
  return { blocks, variables };
}

/** The blocks of one message in words. */
function describe(blocks: Block[], decrypt: boolean, valueOf: Values): string {
  const hexOf = (role: Block['role']): string =>
    blocks
      .filter((block) => block.role === role)
      .map(({ value, bytes }) =>
        toHex(valueOf(value), blockBits).slice(
          0,
          role === 'tag' ? undefined : 2 * Number(valueOf(bytes)),
        ),
      )
      .join('');
  const [text, ad] = [hexOf('text'), hexOf('ad')];
  return inWords([
    text ? `the text ${text}` : 'an empty text',
    ...(ad ? [`the associated data ${ad}`] : []),
    ...(decrypt ? [`the tag ${hexOf('tag')}`] : []),
  ]);
}

function faultIn({ role, flaw }: Block, given: bigint, due: bigint): string {
  if (flaw && given <= 1n)
    return `the tag is ${due ? 'right, but refused' : 'wrong, but accepted'}`;
  const name = role === 'text' ? 'a block of text' : 'the tag';
  return `the result for ${name} is ${toHex(given, blockBits)}, not ${toHex(due, blockBits)}`;
}

/** For all keys, nonces, contents, unused bytes, received tags and power-up states. */
export function proveMessages(
  circuit: Circuit,
  design: Design,
  decrypt: boolean,
  solve: Solver,
): Promise<Verdict> {
  const graph = new SweepingGraph();
  const key = graph.variables(design.cipher.keyBits);
  const { blocks, variables } = anyMessages(graph, key, decrypt);
  graph.closeReference();
  const stimulus: Stimulus = {
    ...{ key, block: variables, offers: blocks, decrypt, roms: {} },
    powerUp: anyPowerUp(graph, circuit),
    unknown: () => graph.variable(),
  };
  const answered = blocks.filter(({ result }) => result);
  const expected = answered.flatMap(({ result = [] }) => result);

  const blame: Question['blame'] = (run, valueOf) => {
    const valuesOf = (results: Bits): bigint[] => cut(results, blockBits).map(valueOf);
    const [given, due] = [valuesOf(run?.result ?? expected), valuesOf(expected)];
    // If no result is wrong, the handshakes are, and the first message stands for all.
    const wrong = Math.max(
      0,
      due.findIndex((value, index) => value !== given[index]),
    );
    const { message } = at(answered, wrong);
    const own = blocks.filter((block) => block.message === message);
    return {
      block: valueOf(at(own, 0).value),
      message: `${describe(own, decrypt, valueOf)}, as message ${message + 1},`,
      fault: run
        ? faultIn(at(answered, wrong), at(given, wrong), at(due, wrong))
        : `not all results have come after ${limitOf(design, stimulus)} cycles`,
    };
  };
  return answer(circuit, design, { graph, stimulus, expected, blame }, solve);
}
