// What the waveforms show, for the exports.
import { cipherTitle } from '../../../ciphers/cipher';
import { designName, designTitle } from '../../../designs/design';
import type { Watch } from '../../../engine/work';
import { downloadMarkup, type PictureFormat } from '../../../ui/picture';
import { sampleAt } from '../../../ui/waves/viewport';
import { wavePicture } from '../../../ui/waves/wavePicture';
import { xorNote } from '../../exports/traces/format';
import { zoomControl } from '../commands';
import { cursorOf, useSimulate } from '../store';
import { lanesOf, markingOf, rowsFor, showsXor } from './chosenLanes';

/** The names of the signals in the waveforms, in order. */
export function shownSignals(): string[] {
  const state = useSimulate.getState();
  const lanes = state.session ? lanesOf(state.session, state) : [];
  return [...new Set(lanes.map(({ signal }) => signal))];
}

/** The cycles in view: `from` up to, but not including, `to`. */
export function shownCycles(): [from: number, to: number] {
  const { cycles = 0, samplesPerCycle = 1 } = useSimulate.getState().session?.run.facts ?? {};
  const shown = zoomControl.current?.shown();
  if (!shown) return [0, cycles];
  const end = Math.ceil(sampleAt(shown.view, shown.width) / samplesPerCycle);
  return [Math.floor(shown.view.start / samplesPerCycle), Math.min(cycles, end)];
}

/** Saves every lane of the waveforms, over the cycles in view. */
export async function downloadWaves(format: PictureFormat, watch: Watch = {}): Promise<void> {
  const state = useSimulate.getState();
  const { session, markers } = state;
  const shown = zoomControl.current?.shown();
  if (!session || !shown) throw new Error('There are no waveforms on screen to save.');
  const { design, run, hasSecond } = session;
  const xor = showsXor(session, state);
  const [from, to] = shownCycles();
  const difference = xor ? xorNote : 'Red marks show where a second run differs.';
  const markup = await wavePicture(
    {
      ...{ ...shown, run, markers, xor },
      rows: rowsFor(session, state),
      cursor: cursorOf(state, session),
      marking: markingOf(session, state),
      caption: [
        `${cipherTitle(design.cipher)}, ${designTitle(design)}: cycles ${from} to ${to - 1}, simulated in RoundScope.`,
        ...(hasSecond ? [difference] : []),
      ],
    },
    watch,
  );
  await downloadMarkup(`${designName(design)}-waves${xor ? '-xor' : ''}`, markup, format);
}
