// From a dump to a verdict. A block that is abandoned, or a bubble in a pipeline, also leaves the
// model, so this decides which of the matcher's faults may be held against a core.
import { bisectLeft, bisectRight, max, sort } from 'd3-array';
import { type Cipher, factsOf } from '../../../ciphers/cipher';
import { models } from '../../../ciphers/models';
import { at } from '../../../lib/arrays';
import type { Given } from '../given';
import type { Candidate } from '../signals/candidates';
import { examine, type Examination } from '../signals/examine';
import { cycleOf, Finder, hasSmallWord } from '../signals/finder';
import { type Point, remainingIn } from '../signals/lanes';
import { checkAscon, noAsconState } from './checkAscon';
import { discover, type Discovery, guess, misloaded } from './discover';
import type { Dump } from './dump';
import { DumpSignals } from './dumpSignals';
import { type DumpReport, notAsFed, nothingFound, reportOf } from './report';
import { type Found, type Hints, margin } from './search';
import { keysAround, type Outlet, type Shown, Survey } from './survey';

/** So many blocks without a right result are looked into. */
const mostInquiries = 10;
/** Once a run is known to be wrong, so many of the dump's first blocks are tried for an earlier one. */
const mostEarlier = 4;
/** With no right block to show that the core works, so many wrong values in a row are a wrong run. */
const fewestAstray = 4;

function hintsFor({ variables }: Dump, given: Given): Hints {
  const names = [...new Set(variables.map(({ scope }) => scope))].join(' ');
  const named = models.filter(({ family }) =>
    new RegExp(`(?<![a-z])${family}(?![a-z]{2})`, 'i').test(names),
  );
  return {
    sworn: Boolean(given.ciphers),
    likely: (cipher) => (given.ciphers ?? named).includes(cipher),
    keys: (cipher) => {
      const value = given.keyFor?.(cipher);
      return value === undefined ? [] : [{ value, cycle: 0, score: -Infinity }];
    },
  };
}

/** A run, the matcher's view of it, and the result that the core presents for it, if that is not right. */
interface Trial {
  discovery: Discovery;
  examination: Examination;
  stray?: Point;
}

const faultCycle = ({ examination, stray }: Trial): number =>
  (examination.witnesses[0]?.wrong[0] ?? stray)?.cycle ?? Infinity;

class Inquiry {
  readonly survey: Survey;
  outlet?: Outlet;
  strays: Shown[] = [];
  /** Runs that began and have no right result. */
  readonly unfinished: Discovery[] = [];
  right?: Discovery;
  private readonly asked = new Set<Candidate>();

  constructor(
    private readonly finder: Finder<DumpSignals>,
    private readonly hints: Hints,
    private readonly first: Discovery,
  ) {
    this.survey = new Survey(finder, first.found);
    this.take(first);
  }

  private take(discovery: Discovery): void {
    if (discovery.found.finished) {
      this.right ??= discovery;
      this.survey.extend(discovery.found, discovery.window);
    } else this.unfinished.push(discovery);
    if (!discovery.found.finished && this.unfinished.length > 1) return;
    this.outlet = this.survey.outlet();
    this.strays = this.outlet ? this.survey.strays(this.outlet) : [];
  }

  /** Whether the outlet has shown right results, so that it can be trusted to show the wrong ones. */
  get isProven(): boolean {
    return Boolean(this.right && this.outlet && this.outlet.shown.length > this.strays.length);
  }

  /** The open blocks that may be wrong runs: those before a stray result, if results can be told. */
  suspects(): Candidate[] {
    const { open } = this.survey;
    const cycles = open.map(({ cycle }) => cycle);
    const before = ({ cycle }: Shown): Candidate[] => {
      const longest = this.survey.longestRun;
      const near = open.slice(
        Math.max(0, bisectLeft(cycles, cycle - longest) - 1),
        bisectRight(cycles, cycle),
      );
      // A block that is written word by word passes through other values.
      return sort(near, ({ score }) => -score).slice(0, 3);
    };
    const likely = this.isProven ? this.strays.slice(0, mostInquiries).flatMap(before) : open;
    return likely.filter(
      (block) => !this.asked.has(block) && block.cycle !== this.first.found.block.cycle,
    );
  }

  /** Takes up the next suspect, if there is one. */
  next(): boolean {
    const [block] = this.suspects();
    if (!block || this.asked.size >= mostInquiries) return false;
    this.asked.add(block);
    this.take(this.runOf(block));
    return true;
  }

  /** It may have another key, size or cipher than the runs so far. */
  private runOf(block: Candidate): Discovery {
    const { cipher, key } = (this.right ?? this.first).found;
    const around = key.view
      ? keysAround(this.survey.whole.trace(key.view), block.cycle, block.cycle + 2)
      : [];
    const keys = [...around, key.value].map((value) => ({
      ...key,
      value,
      cycle: (key.view && cycleOf(this.survey.whole, key.view, value)) ?? 0,
    }));
    const hints: Hints = {
      likely: (each) => each === cipher,
      keys: (each) => (each === cipher ? keys : []),
      block,
      keyPort: key.view,
    };
    const alike = models.filter(
      ({ blockBits, family }) =>
        blockBits === cipher.blockBits && (family === cipher.family || this.hints.likely(cipher)),
    );
    const from = this.finder.signals.cycleBefore(block.cycle, 10_000);
    const discovery = discover(this.finder, hints, from, alike);
    // A run that is wrong from its first round shows nothing, but its key and block are on the ports.
    const run = {
      key: at(keys, 0).value,
      block: block.value,
      decrypt: this.first.found.run.decrypt,
    };
    const found = {
      cipher,
      run,
      key: at(keys, 0),
      block,
      evidence: { keys: 0, states: 0 },
      finished: false,
      until: block.cycle,
    };
    return discovery ?? { found, window: this.finder.signals.windowFrom(from, 400_000) };
  }

  strayAfter({ block }: Found): Point | undefined {
    const stray = this.strays.find(({ cycle }) => cycle >= block.cycle);
    if (!stray || !this.outlet) return undefined;
    return { ...stray, view: this.outlet.view, place: this.finder.signals.placeOf(stray.cycle) };
  }

  try(discovery: Discovery): Trial {
    const { found, window } = discovery;
    // The right result may pass by inside the core, which then presents another.
    const stray = found.finished && this.isProven ? undefined : this.strayAfter(found);
    const earlier = this.survey.endings.filter(({ to }) => to <= found.block.cycle + 1);
    const keysFrom = Math.max(window.from, found.key.cycle, max(earlier, ({ to }) => to) ?? 0);
    // A later run under the same key would vouch for this one's schedule.
    const later = this.survey.endings.filter(({ from }) => stray && from >= stray.cycle);
    const to = found.finished
      ? window.to
      : Math.min(window.to, ...later.slice(0, 1).map(({ from }) => from + 1));
    const examination = examine(this.finder, found, [keysFrom, to], stray);
    return { discovery, examination, stray };
  }

  /** Zeros for which the core presents no result before the next block may only fill an idle port. */
  private isIdle({ discovery: { found }, stray }: Trial): boolean {
    const next = this.survey.blocks.find(({ cycle }) => cycle > found.block.cycle);
    return !found.block.value && !(stray && stray.cycle <= (next?.cycle ?? Infinity));
  }

  /** The search finds the run that stays right for longest, which is seldom the first to go wrong. */
  earliest(convicted: Trial): Trial {
    let best = convicted;
    for (const block of this.survey.blocks.slice(0, mostEarlier)) {
      const isLater = !this.isIdle(best) && block.cycle >= best.discovery.found.block.cycle;
      if (isLater) break;
      const trial = this.try(this.runOf(block));
      const isBetter = this.isIdle(best) || faultCycle(trial) < faultCycle(best);
      if (isBetter && !this.isIdle(trial) && this.convicts(trial)) best = trial;
    }
    return best;
  }

  /** Whether a fault that the matcher found is more than a run that was cut off or never meant. */
  convicts({ discovery: { found }, examination, stray }: Trial): boolean {
    const { verdict, astray, witnesses, reference } = examination;
    if (verdict.verdict !== 'wrong') return false;
    if (found.finished) return verdict.mistakes.length > 0;
    const departure = witnesses[0]?.wrong[0];
    const states = at(reference.tracks, 0).entries;
    // An output that is an early state, or the input, is more likely that of something else than of this run.
    const isEarly =
      !departure && states.slice(0, states.length / 2).some(({ value }) => value === stray?.value);
    const isNamed = verdict.mistakes.length > 0 && !isEarly;
    const isFollowed = found.evidence.states >= margin;
    const goesToEnd = astray.shown >= Math.max(0.75 * astray.due, isFollowed ? 1 : fewestAstray);
    if (this.isProven) {
      const isOwn =
        stray &&
        stray.cycle - Math.max(found.block.cycle, departure?.cycle ?? 0) <= this.survey.longestRun;
      return Boolean(isOwn) && (isNamed || goesToEnd);
    }
    const isNearEnd = witnesses.some(
      (lane) => lane.course.track.part === 'state' && remainingIn(lane) <= 2,
    );
    const isOwnValue =
      stray?.value !== undefined && reference.spotsOf(stray.value, found.cipher.blockBits);
    // It gets to its last rounds, and presents one of their values as its result.
    if (isNamed || (isFollowed && isNearEnd && isOwnValue && !departure && !isEarly)) return true;
    // A port that has only zeros may be one that the core does not use, since its key is in ROM.
    const isUnused =
      found.key.view && !this.survey.whole.trace(found.key.view).values.some(Boolean);
    if (isUnused && !this.right && found.evidence.keys < 4 * margin) return false;
    const isMeant = this.hints.sworn && this.hints.likely(found.cipher) && !this.right;
    if (isMeant && !departure && !isEarly) return stray?.value !== undefined;
    // Any signal may hold a small number and then change.
    if (!isFollowed && !stray && hasSmallWord(found.cipher, found.run.block)) return false;
    const isOfCipher =
      this.right ||
      found.evidence.states + found.evidence.keys >= margin ||
      this.hints.likely(found.cipher);
    if (!departure || !isOfCipher) return false;
    if (this.right) return goesToEnd && !this.survey.keyChanges(found, departure.cycle);
    // With no right state, it takes a whole run to show that this signal is the state at all.
    return (
      goesToEnd || (isFollowed && (astray.shown >= fewestAstray || departure.value === undefined))
    );
  }
}

function inquire(
  finder: Finder<DumpSignals>,
  hints: Hints,
  first: Discovery,
  deeply: boolean,
): DumpReport {
  const inquiry = new Inquiry(finder, hints, first);
  const { survey, unfinished } = inquiry;
  // The first block may be one that the bench abandons, so right ones are looked for before any is judged.
  for (let tries = 0; deeply && !inquiry.right && tries < 3 && inquiry.next(); tries++);

  const report = (
    outcome: Parameters<typeof reportOf>[0],
    { discovery, examination, stray }: Trial,
  ): DumpReport =>
    reportOf(outcome, {
      found: discovery.found,
      examination,
      stray,
      survey,
      outlet: inquiry.outlet,
      strays: inquiry.strays,
    });
  let doubt: DumpReport | undefined;
  for (let index = 0; index < unfinished.length || (deeply && inquiry.next());) {
    const discovery = unfinished[index];
    if (!discovery) continue;
    index++;
    if (inquiry.isProven && !inquiry.strayAfter(discovery.found)) continue;
    const trial = inquiry.try(discovery);
    if (inquiry.convicts(trial)) return report('wrong', inquiry.earliest(trial));
    const { shown, due } = trial.examination.astray;
    if (!inquiry.right || (!inquiry.isProven && shown > 0 && shown === due))
      doubt ??= report('unknown', trial);
  }
  const { right } = inquiry;
  if (!right) return doubt as DumpReport;

  const trial = inquiry.try(right);
  if (inquiry.convicts(trial)) return report('wrong', inquiry.earliest(trial));
  if (inquiry.strays.length || (!inquiry.isProven && inquiry.suspects().length))
    return report('unknown', trial);
  return doubt ?? report('right', trial);
}

export function checkDump(dump: Dump, given: Given = {}): DumpReport {
  const signals = new DumpSignals(dump);
  const ascon = checkAscon(signals, given);
  if (ascon) return ascon;
  // A core of Ascon's has the ports of a block cipher of 128 bits, and must not be blamed as one.
  if (
    given.ciphers
      ? given.ciphers.some(({ aead }) => aead)
      : dump.variables.some(({ scope }) => /ascon/i.test(scope))
  )
    return noAsconState;
  const finder = new Finder(signals);
  const hints = hintsFor(dump, given);
  const first = discover(finder, hints);
  if (first?.found.finished) {
    const asFed = misloaded(finder, first);
    const report = inquire(finder, hints, asFed ?? first, !asFed);
    if (!asFed || report.verdict === 'wrong') return report;
    return notAsFed(inquire(finder, hints, first, true), asFed.found);
  }
  const partial = first && inquire(finder, hints, first, true);
  if (partial && (partial.verdict !== 'unknown' || partial.lists.length)) return partial;

  const likely = models.filter(hints.likely);
  const tried: Cipher[] = [];
  for (const cipher of likely.length ? likely : models) {
    const guessed = guess(finder, cipher, hints);
    if (!guessed) continue;
    tried.push(factsOf(cipher));
    const report = inquire(finder, hints, guessed, false);
    if (report.verdict === 'wrong') return report;
  }
  return nothingFound(finder.signals, tried, hints.sworn);
}
