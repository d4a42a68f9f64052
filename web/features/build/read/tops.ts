// Which module is the core: the outermost one that is neither a bench nor a wrapper.
import { sort, sum } from 'd3-array';
import { type Definition, type Library, sharedConstants } from './library';
import { Constants } from './text/constants';
import { directionOf, instancesIn, type Unit } from './text/syntax';

/** Only such a name may go into a command. */
export const isPlainName = (name: string): boolean => /^[a-z_][\w$]*$/i.test(name);

const blockSizes = [32, 48, 64, 96, 128];
const wrapperNames = /^tt_um_|wrap|board|basys|nexys|de\d+_|fpga|chip|demo|uart|bist/i;
const boardPorts = /^(led[rg]?s?|sw|btn\w*|seg|hex\d|uart_\w+|clock_50|clk100mhz)$/i;
const partNames =
  /round(?!_?based)|s_?box|sched|expan|key_?(gen|step|mem|update)|layer|mix|shift|stage|datapath/i;
const roundKeys = /(round|sub|^r)_?key|^rk/i;

interface Candidate {
  unit: Unit;
  inner: string[];
  /** It takes a whole key and a whole block, and gives a block. */
  isWide: boolean;
  hasKey: boolean;
  /** Its name or its key says that it is a step of a cipher. */
  isPart: boolean;
  isOnBoard: boolean;
}

function candidateOf({ unit, root }: Definition, shared: Constants[]): Candidate {
  // A macro may instantiate a module too.
  const named = [
    ...instancesIn(unit).map(({ module }) => module),
    ...root.stream.calls.flatMap(({ words }) => words),
  ];
  const constants = new Constants(unit, shared);
  const portsOf = (direction: string): { name: string; width: number }[] =>
    unit.signals
      .filter((signal) => directionOf(signal) === direction)
      .map((signal) => ({ name: signal.name.text, width: constants.widthOf(signal) }));
  const [inputs, outputs] = [portsOf('input'), portsOf('output')];
  const passes = (block: (typeof inputs)[number]): boolean =>
    blockSizes.includes(block.width) &&
    outputs.some(({ width }) => width === block.width) &&
    inputs.some((key) => key !== block && key.width >= 64);
  return {
    unit,
    inner: [...new Set(named.map(({ text }) => text))],
    isWide: inputs.some(passes),
    hasKey: inputs.some(({ name }) => /key/i.test(name) && name !== 'KEY'),
    isPart: partNames.test(unit.name) || inputs.some(({ name }) => roundKeys.test(name)),
    isOnBoard:
      wrapperNames.test(unit.name) || Boolean(unit.ports?.some((port) => boardPorts.test(port))),
  };
}

/** All modules, the likeliest first and benches last. */
export function rankedTops(library: Library): string[] {
  const shared = sharedConstants(library.roots);
  const all = new Map<string, Candidate>();
  for (const name of library.definitions.keys()) {
    const found = library.definitionOf(name);
    if (found?.unit.keyword.text === 'module' && isPlainName(name)) {
      all.set(name, candidateOf(found, shared));
    }
  }
  const innerOf = ({ inner }: Candidate): Candidate[] =>
    inner.flatMap((name) => all.get(name) ?? []);
  const trees = new Map(
    [...all.values()].map((candidate) => {
      // A set's iterator also visits what is added on the way.
      const tree = new Set([candidate]);
      for (const each of tree) innerOf(each).forEach((inner) => tree.add(inner));
      return [candidate, [...tree]];
    }),
  );
  const treeOf = (candidate: Candidate): Candidate[] => trees.get(candidate) ?? [];
  const isCipher = ({ isWide, isPart }: Candidate): boolean => isWide && !isPart;

  function isShell(candidate: Candidate): boolean {
    const { unit, isWide, hasKey, isOnBoard } = candidate;
    if (!unit.ports) return true;
    if (isOnBoard && treeOf(candidate).slice(1).some(isCipher)) return true;
    if (isWide || hasKey) return false;
    return (
      treeOf(candidate).some(isCipher) ||
      (isOnBoard && innerOf(candidate).some(({ isPart }) => !isPart))
    );
  }

  const cores = [...all.values()].filter((candidate) => !isShell(candidate));
  const held = new Set(cores.flatMap((core) => treeOf(core).slice(1)));
  const isCore = new Set(cores);
  return sort(
    all.values(),
    ({ unit }) => !unit.ports,
    (each) => !isCore.has(each) || held.has(each) || (each.isPart && treeOf(each).length === 1),
    (each) => !isCipher(each),
    ({ isPart }) => isPart,
    ({ hasKey }) => !hasKey,
    ({ unit }) => /dec(rypt|ipher|$|_)|inv/i.test(unit.name) && !/enc/i.test(unit.name),
    (each) => -sum(treeOf(each), ({ unit }) => unit.tokens.length),
  ).map(({ unit }) => unit.name);
}
