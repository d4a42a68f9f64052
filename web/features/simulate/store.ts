import { create } from 'zustand';
import type { Design } from '../../designs/design';
import { landingDesignId } from '../../designs/landing';
import { findLoadedDesign } from '../../designs/loaded';
import type { Watch } from '../../engine/work';
import { clamp } from '../../lib/maths';
import { missingCode } from '../../lib/site/download';
import { currentAddress } from '../../ui/address/addressBar';
import type { Role } from '../../ui/roles';
import { mostLanes } from '../../ui/waves/lanes';
import type * as ByteCode from './bytes/open';
import { fitted } from './fitted';
import { type Form, type FormReading, publishedForm, readForm } from './form';
import { type LinkedView, readLink } from './link';
import { openSession, RunTooLong, type Session, type Snapshot, snapshotOf } from './session';
import { lanesOf } from './waves/chosenLanes';

export const speeds = [0.5, 1, 2, 5, 10, 30, 100, 1000, 10000];

interface State extends LinkedView {
  /** `idle` inputs are sound, but give the core no work. */
  reading: Partial<Pick<FormReading, 'message' | 'problem'>> & { idle?: boolean };
  /** The run that matches the inputs, once it is there. */
  session?: Session;
  /** What is on screen. While the inputs are wrong or loading, it belongs to an earlier session. */
  snapshot?: Snapshot;
  /** How far a long run has been simulated, from 0 to 1. */
  opening?: number | 'cancelled';
  /** The address named no view, and nothing has been stepped yet. */
  inviting: boolean;
  failure?: string;
  /** Code that the run can do without, such as that of searches, did not load. */
  codeMissing?: boolean;
  /** The address is yet to be opened, so the rest is of an earlier view. */
  unread: boolean;
  unknownDesign?: string;
  linkProblems: string[];
  playing: boolean;
  /** Cycles per second. */
  speed: number;
  /** The message of bytes that gave way to blocks. */
  shelved?: { cipher: string; bytes: Form['bytes'] };
  /** Decrypt was asked of a core that only encrypts. */
  offering?: boolean;
  dialog?: 'picker' | 'stream' | 'program' | 'check' | 'export' | 'help';
  /** Counts the changes that the Back button should undo one by one. */
  edits: number;
}

const landing = findLoadedDesign(landingDesignId) as Design;
export const untouched = {
  inviting: false,
  playing: false,
  cycle: 0,
  unit: undefined,
  signal: undefined,
  lane: undefined,
  lanes: undefined,
  added: [],
  markers: [] as LinkedView['markers'],
  range: undefined,
  traced: undefined,
};

export const useSimulate = create<State>()(() => ({
  ...untouched,
  design: landing,
  form: publishedForm(landing.cipher),
  reading: { problem: '' },
  tab: 'registers',
  chart: 'stages',
  side: 'processor',
  wide: false,
  tools: false,
  xor: false,
  unread: true,
  linkProblems: [],
  speed: 2,
  edits: 0,
}));

const { getState: get, setState: set } = useSimulate;

const fail = ({ message }: Error): void => set({ failure: message, playing: false });

/** A session that has been replaced may fail as it likes. */
export function failIn(session: Session, error: Error): void {
  if (get().session === session) fail(error);
}

/** For work beside the run, which stays in use if only that work's code is missing. */
export function failBeside(session: Session, error: Error): void {
  if (error.message === missingCode) set({ codeMissing: true });
  else failIn(session, error);
}

export function cursorOf({ cycle }: Pick<State, 'cycle'>, { run }: Session): number {
  return cycle === 'end'
    ? run.lastSample
    : Math.min(run.lastSample, Math.floor(cycle * run.facts.samplesPerCycle));
}

/** The chart on screen: the chosen one, if this run has it. */
export function chartOf({ chart }: Pick<State, 'chart'>, session: Session): State['chart'] {
  const has = chart === 'stages' ? session.viewOf(0).stages : !session.message.seeded;
  return has ? chart : 'waves';
}

let lastStride = 0;

/**
 * An answer that has to come from the worker misses the frame. So while the cursor keeps its pace,
 * as in steps, play and drags, its next place is fetched. If that fails, so will the move there.
 */
function fetchAhead({ session, moment }: Snapshot, earlier: Snapshot, unit?: number): void {
  const { sample } = moment.frame;
  const stride = sample - earlier.moment.frame.sample;
  const steady = Math.abs(stride - lastStride) < Math.abs(stride);
  lastStride = stride;
  if (!steady) return;
  const next = clamp(sample + stride, 0, session.run.lastSample);
  snapshotOf(session, next, unit).catch(() => undefined);
}

let refreshing = false;

/** Brings the screen to the cursor. Moves that come while it waits for the worker are merged. */
async function refresh(): Promise<void> {
  if (refreshing) return;
  refreshing = true;
  let done: Partial<State> = {};
  while (
    get().session &&
    (['session', 'cycle', 'unit'] as const).some((key) => done[key] !== get()[key])
  ) {
    const wanted = (done = get());
    const { session, unit } = wanted;
    if (!session) break;
    try {
      const snapshot = await snapshotOf(session, cursorOf(wanted, session), unit);
      if (get().session !== session) continue;
      const earlier = get().snapshot;
      set({ snapshot });
      if (earlier?.session === session) fetchAhead(snapshot, earlier, unit);
      else earlier?.session.run.close();
    } catch (error) {
      failIn(session, error as Error);
    }
  }
  refreshing = false;
}

let opening = new AbortController();

/** The code for messages of bytes, once one has needed it. */
let byteCode: typeof ByteCode | undefined;

export function withByteCode(act: (code: typeof ByteCode) => void): void {
  if (byteCode) return act(byteCode);
  import('./bytes/open').then(
    (code) => act((byteCode = code)),
    () => set({ failure: missingCode }),
  );
}

/** What the inputs mean, and how to run them if they can run. */
function readInputs(): [State['reading'], open?: (watch: Watch) => Promise<Session>] {
  const { design, form } = get();
  if (!form.bytes) {
    const reading = readForm(design, form);
    const { message, second } = reading;
    return [reading, message && ((watch) => openSession(design, message, { second, ...watch }))];
  }
  if (!byteCode) return [{}];
  const { readByteForm, openByteSession } = byteCode;
  const { task, ...reading } = readByteForm(design, form, form.bytes);
  return [reading, task && ((watch) => openByteSession(design, task, watch))];
}

/** Simulates the inputs as they are now. Work on earlier inputs is stopped, and its answer thrown away. */
export function simulate(fromLink = false): void {
  const { form, session: abandoned, snapshot } = get();
  const [reading, open] = readInputs();
  opening.abort();
  const cleared = { session: undefined, failure: undefined, opening: undefined };
  set({ reading, ...cleared, codeMissing: false, playing: false, offering: false });
  if (abandoned !== snapshot?.session) abandoned?.run.close();

  const { signal } = (opening = new AbortController());
  if (form.bytes && !byteCode) withByteCode(() => signal.aborted || simulate(fromLink));
  const onProgress = (done: number): void => set({ opening: Math.floor(100 * done) / 100 });
  open?.({ signal, onProgress }).then(
    (session) => {
      if (signal.aborted) return session.run.close();
      const [kept, problems] = fitted(get(), session);
      set({
        session,
        ...kept,
        opening: undefined,
        linkProblems: fromLink ? [...get().linkProblems, ...problems] : [],
      });
      void refresh();
    },
    (error: Error) => {
      if (signal.aborted) return;
      set({ opening: undefined });
      if (error instanceof RunTooLong) set({ reading: { problem: error.message } });
      else fail(error);
    },
  );
}

/** Waits for the run of the inputs as they are now. Gives nothing if they have none, or change. */
export function settledSession(): Promise<Session | undefined> {
  const asked = get().form;
  return new Promise((resolve) => {
    const stop = useSimulate.subscribe(look);
    function look({ form, session, failure, reading, opening: progress }: State): void {
      const isPending = !session && !failure && !reading.problem && progress !== 'cancelled';
      if (form === asked && isPending) return;
      stop();
      resolve(form === asked ? session : undefined);
    }
    look(get());
  });
}

export function cancelOpening(): void {
  if (get().session) return;
  opening.abort();
  set({ opening: 'cancelled' });
}

/** Other screens need the worker's time and memory. The view stays, to be simulated again. */
export function leave(): void {
  const { session, snapshot } = get();
  opening.abort();
  set({ unread: true, playing: false, session: undefined, snapshot: undefined });
  session?.run.close();
  snapshot?.session.run.close();
}

export function openAddress(): void {
  const address = currentAddress();
  const link = readLink(address, findLoadedDesign);
  set({ unread: false, inviting: /^\/(simulate\/?)?$/.test(address.path) && !address.query.size });
  if ('unknownDesign' in link) return set({ unknownDesign: link.unknownDesign, playing: false });
  set({ ...link.view, linkProblems: link.problems, unknownDesign: undefined, dialog: undefined });
  simulate(true);
}

/** A slip of the finger and its repair make one step for the Back button. */
export function edit(form: Form): void {
  set(({ edits, reading }) => ({
    form,
    playing: false,
    inviting: false,
    edits: edits + (reading.problem === undefined ? 1 : 0),
  }));
  simulate();
}

export function moveTo(sample: number): void {
  const { run } = get().session ?? {};
  if (!run) return;
  set({
    inviting: false,
    cycle: sample >= run.lastSample ? 'end' : Math.max(0, sample) / run.facts.samplesPerCycle,
  });
  void refresh();
}

/** The last design stays on screen for a moment while another opens. Its names mean nothing there. */
function showsAnotherDesign(): boolean {
  const { snapshot, design } = get();
  return Boolean(snapshot && snapshot.session.design !== design);
}

/** Holds a round unit open, or with none, follows the oldest block again. */
export function holdUnit(unit?: number): void {
  if (showsAnotherDesign()) return;
  set({ unit });
  void refresh();
}

/** Selects a signal everywhere, and adds it to the waveforms if it is not there. */
export function showSignal(signal: string, role: Role): void {
  if (showsAnotherDesign()) return;
  const { added, session } = get();
  const lanes = session ? lanesOf(session, get()) : added;
  const shown = lanes.length >= mostLanes || lanes.some((lane) => lane.signal === signal);
  set({ signal, chart: 'waves', added: shown ? added : [...added, { signal, role }] });
}

export function jumpTo(sample: number): void {
  if (useSimulate.getState().playing) useSimulate.setState({ playing: false });
  moveTo(sample);
}
