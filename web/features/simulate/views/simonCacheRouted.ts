import type { Diagram, Live } from '../../../ui/diagrams/model';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, View, ViewContext } from '../../../ui/diagrams/view';
import { controlPanel } from './fragments/controlPanel';
import { cacheRoutedKeys, fillingSentence, scheduleRows, storedKeyRow } from './fragments/keyRam';
import { takes, waitSentence } from '../../../ui/diagrams/narration';
import { controlRows, stateRows } from './fragments/rows';
import {
  beforeRise,
  clockPanel,
  fallingClause,
  innerRows,
  splitRound,
} from './fragments/splitRound';
import { swappedLoop } from './fragments/swappedLoop';
import { inputName, resultOf } from '../../../ui/diagrams/terms';

const control = ['busy_q', 'round_q', 'dummy_q', 'decrypt_q'];
const busy: Live<boolean> = ({ frame }) => frame.high('busy_q');
const starts: Live<boolean> = (moment) =>
  takes('data', moment) || (moment.frame.high('data_valid_i') && moment.frame.high('needs_dummy'));
const working = beforeRise((moment) => moment.frame.high('looping') || starts(moment));

function diagram(context: ViewContext, inner: number): Diagram {
  const sheet = new Sheet(context.signals);
  const [key, data] = sheet.group('Datapath', 'data', () =>
    swappedLoop(sheet, {
      running: 'looping',
      when: working,
      round: (origin) => splitRound(sheet, 'u_round', inner, origin, busy),
      next: ['x_next', 'y_next'],
    }),
  );
  cacheRoutedKeys(sheet, context, data, key, working);
  const panel = controlPanel(sheet, { left: data.right + 12, top: data.top }, control);
  if (inner) clockPanel(sheet, { left: panel.left, top: panel.bottom + 12 });
  return sheet.finish('Datapath, key schedule and key RAM of the core with cache routing');
}

function idleSentence(moment: Moment): string {
  if (takes('data', moment)) {
    return moment.frame.high('decrypt_i')
      ? `Load: x and y take the ${inputName(moment)}, halves swapped, and k[i] takes the last round key from the RAM.`
      : `Load: x and y take the ${inputName(moment)}, and the key registers take the key that is held at the port.`;
  }
  if (starts(moment))
    return `The RAM has not seen this key, so the core loads it for a dummy encryption; the ${inputName(moment)} waits.`;
  return moment.frame.high('data_valid_i')
    ? `The RAM is full. It takes one more cycle to read the last round key, so the ${inputName(moment)} waits.`
    : waitSentence;
}

function narrate(moment: Moment, rounds: number, inner: number): string {
  const { frame, half, segment } = moment;
  if (!busy(moment)) return idleSentence(moment);
  if (frame.high('dummy_q')) return fillingSentence(moment, true);

  const [round, decrypts] = [frame.number('round_q'), frame.high('decrypt_q')];
  const key = `k${decrypts ? rounds - 1 - round : round}`;
  if (half === 'high')
    return `Round ${round}, first half: ${fallingClause(inner)}, with k = ${key}.`;

  const heading = `Round ${round}${half ? ', second half' : ''}`;
  if (frame.high('result_valid_o')) {
    const next = takes('data', moment) ? `, while the next ${inputName(moment)} loads` : '';
    return `${heading}: the last round puts ${resultOf(moment, segment.block)} straight on result_o${next}.`;
  }
  const newX = half ? 'phi ^ gamma' : `y ^ f(x) ^ ${key}`;
  const ram = decrypts
    ? `k${rounds - 2 - round} moves from the RAM into k[i]`
    : `the RAM saves ${key}`;
  return `${heading}: x becomes ${newX}; y takes the old x; ${ram}.`;
}

export default function simonCacheRouted(context: ViewContext): View {
  const { cipher, parameters } = context.design;
  const inner = parameters.InnerRegisters ?? 0;
  const words = [
    ...stateRows(),
    ...innerRows('u_round', inner),
    ...scheduleRows(context),
    storedKeyRow,
  ];
  return {
    diagram: diagram(context, inner),
    narrate: (moment) => narrate(moment, cipher.rounds, inner),
    registers: [...words, ...controlRows(...control, 'filled_q', 'primed_q')],
    waves: [...controlRows('round_q'), ...words, ...controlRows('dummy_q')],
  };
}
