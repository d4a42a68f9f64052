// One table for the keys, the buttons and the help sheet.
import { createRef } from 'react';
import type { ZoomControl } from '../../ui/waves/ChartFrame';
import { exampleBytes } from './bytes/byteForm';
import { withSetting } from './form';
import { stepFrom, type Stride } from './stepping';
import { chartOf, cursorOf, edit, jumpTo, moveTo, speeds, useSimulate } from './store';
import type * as Finding from './waves/finding';

export interface Command {
  label: string;
  /** As printed on the keyboard. */
  keys: string[];
  run: () => void;
  /** Its key waits for a run that is opening. */
  needsRun?: boolean;
}

const { getState: get, setState: set } = useSimulate;

export const zoomControl = createRef<ZoomControl>();

/** One promise for all: separate imports of a module can resolve in another order than the keys. */
let finding: Promise<typeof Finding> | undefined;

/** For commands whose code the first screen does without. */
function later(use: (finding: typeof Finding) => void): void {
  if (!get().session) return;
  (finding ??= import('./waves/finding')).then(use, () => {
    finding = undefined;
    set({ codeMissing: true });
  });
}

const step = (stride: Stride, direction: 1 | -1) => (): void => {
  const { session } = get();
  if (session?.message.seeded && stride !== 'cycle') {
    later(({ stepAmongSeeded }) => stepAmongSeeded(stride, direction));
  } else if (session) jumpTo(stepFrom(session, cursorOf(get(), session), stride, direction));
};

const stepInstruction = (direction: 1 | -1) => (): void => {
  const start = get().session?.viewOf(0).instructionStart;
  if (start) later(({ stepToHigh }) => stepToHigh(start, direction));
  else step('cycle', direction)();
};

const withTools = (use: Parameters<typeof later>[0]) => (): void => {
  set({ tools: true, chart: 'waves' });
  later(use);
};

const findChange = (direction: 1 | -1): (() => void) =>
  withTools(({ findNext }) => findNext({ kind: 'change' }, direction));

function toggleTools(): void {
  const { tools, session } = get();
  const open = tools && session && chartOf(get(), session) === 'waves';
  set(open ? { tools: false } : { tools: true, chart: 'waves' });
}

const toggleMarker = (index: 0 | 1) => (): void => {
  const { session, markers: old } = get();
  if (!session) return;
  const cycle = cursorOf(get(), session) / session.run.facts.samplesPerCycle;
  const markers: typeof old = [...old];
  markers[index] = old[index] === cycle ? undefined : cycle;
  set({ markers: [markers[0], markers[1]] });
};

function toggleDifference(): void {
  const { form } = get();
  edit({ ...form, second: form.second ? undefined : { kind: 'block', bit: 0 } });
  set(form.second ? { xor: false } : { chart: 'waves' });
}

/** Between blocks and a message of bytes. What was typed for either is there on the way back. */
function toggleMessage(): void {
  const { form, design, shelved } = get();
  const kept = shelved?.cipher === design.cipher.name ? shelved.bytes : undefined;
  if (form.bytes) {
    const { bytes, decrypt } = form;
    set({ shelved: decrypt ? undefined : { cipher: design.cipher.name, bytes } });
  }
  const bytes = form.bytes ? undefined : (kept ?? exampleBytes(design.cipher));
  edit({ ...withSetting(form, design.cipher, { decrypt: false }), bytes });
}

function editBlocks(): void {
  if (get().form.bytes) toggleMessage();
  set({ dialog: 'stream' });
}

function togglePlay(): void {
  const { playing, cycle, session } = get();
  if (!playing && cycle === 'end') moveTo(0);
  set({ playing: Boolean(session) && !playing });
}

const changeSpeed = (by: number) => (): void =>
  set(({ speed }) => ({ speed: speeds[speeds.indexOf(speed) + by] ?? speed }));

const command = (label: string, keys: string[], run: () => void): Command => ({ label, keys, run });

const inRun = (...parts: Parameters<typeof command>): Command => ({
  ...command(...parts),
  needsRun: true,
});

export const commands = {
  nextCycle: inRun('Next cycle', ['→'], step('cycle', 1)),
  previousCycle: inRun('Previous cycle', ['←'], step('cycle', -1)),
  nextInstruction: inRun('Next instruction', ['.'], stepInstruction(1)),
  previousInstruction: inRun('Previous instruction', [','], stepInstruction(-1)),
  nextRound: inRun('Next round', ['Shift', '→'], step('round', 1)),
  previousRound: inRun('Previous round', ['Shift', '←'], step('round', -1)),
  nextBlock: inRun('Next block', ['Page Down'], step('block', 1)),
  previousBlock: inRun('Previous block', ['Page Up'], step('block', -1)),
  start: inRun('Go to the start', ['Home'], () => jumpTo(0)),
  end: inRun('Go to the end', ['End'], () => jumpTo(Infinity)),
  play: inRun('Play or pause', ['Space'], togglePlay),
  faster: command('Play faster', ['F'], changeSpeed(1)),
  slower: command('Play slower', ['S'], changeSpeed(-1)),
  zoomIn: inRun('Zoom the waveforms in', ['+'], () => zoomControl.current?.zoomBy(2)),
  zoomOut: inRun('Zoom the waveforms out', ['-'], () => zoomControl.current?.zoomBy(0.5)),
  zoomAll: inRun('Show the whole run', ['0'], () => zoomControl.current?.zoomBy(0)),
  panLeft: inRun('Pan to the left', ['<'], () => zoomControl.current?.panBy(-0.25)),
  panRight: inRun('Pan to the right', ['>'], () => zoomControl.current?.panBy(0.25)),
  tools: command('Waveform tools', ['T'], toggleTools),
  signals: inRun(
    'Add and remove signals',
    ['A'],
    withTools(({ useWaveTools }) => useWaveTools.setState({ choosing: true })),
  ),
  nextChange: inRun('Next change', ['N'], findChange(1)),
  previousChange: inRun('Previous change', ['P'], findChange(-1)),
  firstMarker: inRun('Marker 1 at the cursor', ['1'], toggleMarker(0)),
  secondMarker: inRun('Marker 2 at the cursor', ['2'], toggleMarker(1)),
  difference: command('Difference from a second run', ['X'], toggleDifference),
  picker: command('Choose a design', ['D'], () => set({ dialog: 'picker' })),
  stream: command('Edit blocks, keys and mode', ['B'], editBlocks),
  message: command('Message of bytes', ['M'], toggleMessage),
  check: command('Check my implementation', ['C'], () => set({ dialog: 'check' })),
  export: command('Export', ['E'], () => set({ dialog: 'export' })),
  help: command('Keys and help', ['?'], () => set({ dialog: 'help' })),
};
