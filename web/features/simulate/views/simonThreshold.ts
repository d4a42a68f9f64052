import { at, range } from '../../../lib/arrays';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { Moment, View, ViewContext } from '../../../ui/diagrams/view';
import { controlRows } from './fragments/rows';
import {
  betweenRounds,
  finishMasked,
  shareLane,
  shareScope,
  sidePanels,
  wordRows,
} from './fragments/shares';
import {
  type Crossing,
  crossShares,
  shares,
  shareTitle,
  thresholdAnd,
} from './fragments/thresholdAnd';
import { withLabLinks } from './fragments/withLabLinks';

const pitch = 140;
const control = ['load', 'u_control.round_q', 'u_control.done_q'];

function share(sheet: Sheet, index: number): Crossing {
  const lane = shareLane(sheet, { index, top: index * pitch, xorsAt: 530 });
  const rotations = lane.rotation(lane.x.y, 'a <<<1, b <<<8');
  const and = thresholdAnd(sheet, index, { left: 370, y: lane.x.y });
  sheet.wire(lane.xMux.right(), lane.x.left(), { value: `${shareScope(index)}x_d`, label: false });
  sheet.wire(rotations.right(), and.left());
  sheet.wire(and.right(), lane.product);
  return { from: rotations.right(), to: and.left(index < shares - 1 ? 10 : -10) };
}

function narrate(moment: Moment): string {
  const { phase, round } = moment.segment;
  if (phase !== 'round') return betweenRounds('three', moment);
  return `Round ${round}: each share of x becomes its share of y ^ f(x) ^ k${round}. Its AND also reads the next share, but never the third, so no gate sees enough to know x.`;
}

export default function simonThreshold({ design, signals }: ViewContext): View {
  const sheet = new Sheet(signals);
  const drawn = range(shares).map((index) =>
    sheet.group(shareTitle(index), 'data', () => share(sheet, index)),
  );
  crossShares(
    sheet,
    drawn.map(([crossing]) => crossing),
    [322, 338, 354],
  );
  sidePanels(sheet, at(drawn, 0)[1], control);
  return {
    diagram: finishMasked(sheet, 'The three shares of threshold SIMON, and the wires between them'),
    narrate,
    registers: [...wordRows(shares), ...controlRows(...control)],
    waves: [...controlRows('u_control.round_q'), ...wordRows(shares)],
    Workspace: withLabLinks(design),
  };
}
