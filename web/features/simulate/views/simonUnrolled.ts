import { range } from '../../../lib/arrays';
import type { Box } from '../../../ui/diagrams/geometry';
import type { Diagram } from '../../../ui/diagrams/model';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, SignalRow, View, ViewContext } from '../../../ui/diagrams/view';
import { controlPanel } from './fragments/controlPanel';
import { takes, waitSentence } from '../../../ui/diagrams/narration';
import { pipelineOf, stageChart } from './fragments/pipeline';
import { fullPipelineRow } from './fragments/pipelineRow';
import { clockPanel, fallingClause, innerRows } from './fragments/splitRound';
import { blockName, inputName, inputOf, resultOf } from '../../../ui/diagrams/terms';
import { roundScope, unrolledKey, unrolledRound } from './fragments/unrolledRound';

/** The rounds as buttons, in two lines. */
function rowOfRounds(sheet: Sheet, rounds: number): Box {
  const perLine = Math.ceil(rounds / 2);
  const pitch = 780 / perLine;
  const title = `All ${rounds} rounds in a chain, with no register between them; click one to open it`;
  const [, box] = sheet.group(title, 'data', () => {
    for (const unit of range(rounds)) {
      const [left, top] = [(unit % perLine) * pitch, Math.floor(unit / perLine) * 28];
      sheet.unit(
        { left, top, right: left + pitch - 3, bottom: top + 22 },
        unit,
        String(unit),
        'small',
      );
    }
  });
  return box;
}

function diagram(context: ViewContext): Diagram {
  const { design, signals, unit } = context;
  const { Pipelined, InnerRegisters } = design.parameters;
  const sheet = new Sheet(signals);
  const row = Pipelined
    ? fullPipelineRow(sheet, pipelineOf(context))
    : rowOfRounds(sheet, design.cipher.rounds);

  const title = `${Pipelined ? 'Stage' : 'Round'} ${unit}`;
  const origin = { x: row.left + 107, y: row.bottom + 52 };
  const [key, round] = sheet.group(title, 'data', () => unrolledRound(sheet, context, origin));
  unrolledKey(sheet, context, round, key);

  if (Pipelined) {
    const corner = { left: round.right + 12, top: round.top };
    const panel = controlPanel(sheet, corner, ['g_pipelined.empty', 'g_pipelined.decrypt_q']);
    if (InnerRegisters) clockPanel(sheet, { left: panel.left, top: panel.bottom + 10 });
  }
  return sheet.finish(`All rounds of the design, with round ${unit} opened`);
}

const atOnceSentence = (moment: Moment, rounds: number): string =>
  takes('data', moment)
    ? `All ${rounds} rounds and the whole key schedule settle within this one long cycle: ${resultOf(moment, moment.segment.block)} is on result_o.`
    : waitSentence;

function pipelinedSentence(moment: Moment, rounds: number, inner: number): string {
  const { frame, half, segment, workAt } = moment;
  const working = range(rounds).filter((unit) => workAt(unit)).length;
  const turning = frame.high('data_valid_i') && !takes('data', moment);
  if (!working)
    return turning
      ? `The pipeline is empty, so it changes direction; the ${inputName(moment)} enters in the next cycle.`
      : waitSentence;

  const load = `${working} of ${rounds} stages in use`;
  if (half === 'high') return `First half of the cycle, with ${load}: ${fallingClause(inner)}.`;

  const entering = workAt(0);
  const clauses = [
    frame.high('result_valid_o')
      ? `${resultOf(moment, moment.segment.block)} is on result_o`
      : `${blockName(segment.block)} is in round ${segment.round}`,
    entering &&
      entering.block !== segment.block &&
      `${inputOf(moment, entering.block)} enters round 0`,
    turning && 'a change of direction must wait',
  ];
  return `${half ? 'Second half of the cycle, with' : 'With'} ${load}: ${clauses.filter(Boolean).join('; ')}.`;
}

export default function simonUnrolled(context: ViewContext): View {
  const { design, unit } = context;
  const { rounds } = design.cipher;
  const { Pipelined, InnerRegisters = 0 } = design.parameters;
  const word = (name: string): SignalRow => ({
    label: name,
    signal: roundScope(unit) + name,
    role: 'data',
  });
  const keyOf = (round: number): SignalRow => ({
    label: `key, round ${round}`,
    signal: `${roundScope(round)}key`,
    role: 'key',
  });
  const xOf = (round: number): SignalRow => ({
    label: `x, round ${round}`,
    signal: `${roundScope(round)}x`,
    role: 'data',
  });
  const inner = (round: number): SignalRow[] =>
    innerRows(`${roundScope(round)}u_round`, InnerRegisters);

  return {
    diagram: diagram(context),
    narrate: (moment) =>
      Pipelined
        ? pipelinedSentence(moment, rounds, InnerRegisters)
        : atOnceSentence(moment, rounds),
    registers: [word('x'), word('y'), ...inner(unit), keyOf(unit)],
    waves: [
      xOf(0),
      ...inner(0).map((row) => ({ ...row, label: `${row.label}, round 0` })),
      ...[1, 2, rounds - 1].map(xOf),
      ...[0, rounds - 1].map(keyOf),
    ],
    stages: Pipelined ? stageChart(pipelineOf(context)) : undefined,
  };
}
