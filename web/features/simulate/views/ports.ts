// For a design that names no view: the core as a box with its ports, and all of its registers.
import { isRegister } from '../../../engine/signals';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { guessRole } from '../../../ui/waves/laneEdits';
import { resultSentence, waitSentence } from '../../../ui/diagrams/narration';
import { blockName, inputOf } from '../../../ui/diagrams/terms';

const mostRegisters = 24;

function narrate(moment: Moment): string {
  const { phase, block, round } = moment.segment;
  return {
    key: 'The core prepares its key.',
    load: `The core takes ${inputOf(moment, block)}.`,
    round: `Round ${round} of ${blockName(block)}.`,
    work: `The core works on ${blockName(block)}. It has no probes to tell which round it is in.`,
    out: resultSentence(moment),
    wait: moment.frame.high('data_valid_i')
      ? `The core is not ready for ${inputOf(moment, block)}.`
      : waitSentence,
  }[phase];
}

export default function ports({ design, signals }: ViewContext): View {
  const sheet = new Sheet(signals);
  const core = sheet.memory({ x: 0, y: 0 }, 'data', [design.top], () => true, {
    width: 200,
    height: 120,
  });
  const key = sheet.input({ right: core.box.left - 40, y: -30 }, 'key', 'key_i', 'key_i');
  const data = sheet.input({ right: core.box.left - 40, y: 30 }, 'data', 'data_i', 'data_i');
  sheet.wire(key.right(), core.left(-30), { when: 'key_valid_i' });
  sheet.wire(data.right(), core.left(30), { when: 'data_valid_i' });
  sheet.wire(core.right(), sheet.output({ left: core.box.right + 40, y: 0 }, 'result_o').left());

  const rows = [...signals.values()]
    .filter(isRegister)
    .slice(0, mostRegisters)
    .map((signal): SignalRow => ({
      label: signal.name,
      signal: signal.name,
      role: guessRole(signal),
    }));
  return {
    diagram: sheet.finish(`The ports of ${design.top}`),
    narrate,
    registers: rows,
    waves: rows,
  };
}
