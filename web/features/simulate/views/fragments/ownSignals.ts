// All of a view but its diagram, for a core of which nothing is known but its signals.
import { sort, sum } from 'd3-array';
import { stepsTitle } from '../../../../ciphers/cipher';
import { contractSignal } from '../../../../designs/design';
import { roundProbes } from '../../../../engine/probes';
import { isRegister, ownPorts, type Signal } from '../../../../engine/signals';
import { naturalOrder } from '../../../../lib/naturalOrder';
import { inWords } from '../../../../lib/text';
import { waitSentence } from '../../../../ui/diagrams/narration';
import { blockName, inputOf, resultOf } from '../../../../ui/diagrams/terms';
import type { Moment, SignalRow, View, ViewContext } from '../../../../ui/diagrams/view';
import { guessRole } from '../../../../ui/waves/laneEdits';

const mostOfEachRole = 8;

const roles = ['control', 'data', 'key'];

/** The outermost of each role, and words of memories last, in the order of their names. */
function chosen(registers: Signal[]): Signal[] {
  const ranked = sort(
    registers.toSorted((a, b) => naturalOrder(a.name, b.name)),
    ({ kind }) => kind === 'memory',
    ({ name }) => name.split('.').length,
  );
  return roles.flatMap((role) =>
    ranked.filter((signal) => guessRole(signal) === role).slice(0, mostOfEachRole),
  );
}

/** The last step of a path, and those that its namesakes do not all share. */
function labelOf(steps: string[], paths: string[][]): string {
  const namesakes = paths.filter((path) => path.at(-1) === steps.at(-1));
  const tells = (step: string, index: number): boolean =>
    index === steps.length - 1 || namesakes.some((path) => path[index] !== step);
  return steps.filter(tells).join('.');
}

function rowsOf(signals: Signal[], others: Signal[] = []): SignalRow[] {
  const paths = [...signals, ...others].map(({ name }) => name.split('.'));
  return signals.map((signal) => ({
    label: labelOf(signal.name.split('.'), paths),
    signal: signal.name,
    role: guessRole(signal),
  }));
}

function narrator({ design, signals }: ViewContext): View['narrate'] {
  const probed = roundProbes(signals).length > 0;
  const on = (direction: Signal['port'], role: Signal['role']): string => {
    const found = ownPorts(signals).filter(
      (signal) => signal.port === direction && guessRole(signal) === role,
    );
    return found.length && found.length < 5 ? ` on ${inWords(found.map(({ name }) => name))}` : '';
  };
  const [input, output] = [on('input', 'data'), on('output', 'data')];
  const { blockBits } = design.cipher;
  const isWide = ownPorts(signals).some(({ port, bits }) => port === 'output' && bits >= blockBits);

  function rounds({ segment: { round, rounds, block } }: Moment): string {
    const [first, last] = [round, round + rounds - 1].map((step) =>
      stepsTitle(design.cipher, step),
    );
    return `${blockName(block)} is in ${rounds > 1 ? `${first} to ${last}, all at once` : first}.`;
  }

  return (moment) => {
    const { phase, block } = moment.segment;
    const sentence = {
      key: () => 'The core takes and prepares its key.',
      load: () => `The core is given ${inputOf(moment, block)}${input}.`,
      round: () => rounds(moment),
      work: () =>
        `The core works on ${blockName(block)}.` +
        (probed ? '' : ' No signal tells which round it is in.'),
      out: () =>
        `${resultOf(moment, block)} ${isWide ? 'is' : 'comes out'}${output || (isWide ? ' ready' : '')}.`,
      wait: () =>
        moment.frame.high(contractSignal(design, 'data_valid_i'))
          ? `The core is not ready for ${inputOf(moment, block)}.`
          : waitSentence,
    }[phase]();
    return sentence.replace(/^./, (first) => first.toUpperCase());
  };
}

export function ownSignals(context: ViewContext): Omit<View, 'diagram'> {
  const all = [...context.signals.values()].filter(isRegister);
  const ports = sort(
    ownPorts(context.signals).filter(({ kind }) => kind !== 'clock'),
    ({ port }) => port === 'output',
    (signal) => roles.indexOf(guessRole(signal)),
  );
  const registers = chosen(all);
  const probes = roundProbes(context.signals);
  const held = sum(all, (signal) => (guessRole(signal) === 'data' ? signal.bits : 0));
  const isPipeline =
    probes.length > 2 && 2 * held > probes.length * context.design.cipher.blockBits;
  return {
    stages: isPipeline ? probes.map((_, unit) => ({ label: `stage ${unit}`, unit })) : undefined,
    narrate: narrator(context),
    // Plain logic has only its ports to show.
    registers: rowsOf(all.length ? registers : ports),
    moreRegisters: all.length - registers.length,
    ports: rowsOf(ports),
    waves: rowsOf(
      registers.filter((signal) => !ports.includes(signal)),
      ports,
    ),
  };
}
