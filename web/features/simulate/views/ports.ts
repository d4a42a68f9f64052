// For a design that names no view: the core as a box with its ports.
import { ownPorts } from '../../../engine/signals';
import { Sheet } from '../../../ui/diagrams/sheet';
import type { View, ViewContext } from '../../../ui/diagrams/view';
import { guessRole } from '../../../ui/waves/laneEdits';
import { ownSignals } from './fragments/ownSignals';

const pitch = 40;

export default function ports(context: ViewContext): View {
  const { design, signals } = context;
  const sheet = new Sheet(signals);
  const pins = ownPorts(signals).filter(({ kind }) => kind !== 'clock');
  const inputs = pins.filter(({ port }) => port === 'input');
  const outputs = pins.filter(({ port }) => port === 'output');
  const core = sheet.memory({ x: 0, y: 0 }, 'data', [design.top], () => true, {
    width: Math.max(200, 12 * design.top.length),
    height: pitch * Math.max(3, inputs.length, outputs.length),
  });
  inputs.forEach((signal, index) => {
    const y = pitch * (index - (inputs.length - 1) / 2);
    const pin = sheet.input({ right: core.box.left - 40, y }, guessRole(signal), signal.name);
    sheet.wire(pin.right(), core.left(y));
  });
  outputs.forEach((signal, index) => {
    const y = pitch * (index - (outputs.length - 1) / 2);
    const role = guessRole(signal);
    const pin = sheet.input({ left: core.box.right + 40, y }, role, signal.name);
    sheet.wire(core.right(y), pin.left(), { role });
  });
  return { ...ownSignals(context), diagram: sheet.finish(`The ports of ${design.top}`) };
}
