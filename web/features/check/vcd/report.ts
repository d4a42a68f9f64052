// What Check says of a dump, as plain data.
import { type Cipher, cipherTitle, factsOf } from '../../../ciphers/cipher';
import { models } from '../../../ciphers/models';
import { at } from '../../../lib/arrays';
import { toHex } from '../../../lib/bits';
import { count, inWords } from '../../../lib/text';
import { stepPhrase } from '../blame/lists';
import { placeText } from '../match/series';
import type { Run } from '../model/tracks';
import type { Examination } from '../signals/examine';
import { lastEntryOf, type Point } from '../signals/lanes';
import { differingBits, type WrongBits, wrongBitsText } from '../signals/wrongBits';
import { isWrong, type Verdict } from '../verdict';
import type { DumpSignals } from './dumpSignals';
import type { Found } from './search';
import type { Outlet, Shown, Survey } from './survey';
import { type DumpWaves, wavesOf } from './waves';

export interface DumpReport extends Verdict {
  /** The run that the lists and the waveforms are of. */
  run?: Run;
  wrongBits?: WrongBits;
  /** How many blocks end rightly. */
  rightBlocks: number;
  waves?: DumpWaves;
  /** If no run was found, the ciphers that the ports would suit. */
  suits?: Cipher[];
}

interface Facts {
  found: Found;
  examination: Examination;
  survey: Survey;
  outlet?: Outlet;
  strays: Shown[];
  stray?: Point;
}

function wrongBitsOf({ examination: { verdict, witnesses }, stray }: Facts): WrongBits | undefined {
  const rows = verdict.lists.flatMap(({ rows }) => rows.find(isWrong) ?? []);
  const points = [...witnesses.flatMap(({ wrong }) => wrong), ...(stray ? [stray] : [])];
  const point = points.find(({ place }) => rows.some((row) => row.place === place));
  const row = rows.find(({ place }) => place === point?.place);
  if (!row || !point) return undefined;
  const { view, place, value } = point;
  return {
    signal: view.name,
    place,
    bits: value === undefined ? value : differingBits(view, value ^ row.value),
  };
}

function runNote({ cipher, run, key, block }: Found): string {
  const source = key.view ? `from ${key.view.name}` : 'which is on no signal';
  return (
    `Found ${cipherTitle(cipher)} ${run.decrypt ? 'decryption' : 'encryption'} with the key ${toHex(run.key, cipher.keyBits)}, ${source}, ` +
    `and the block ${toHex(run.block, cipher.blockBits)}, from ${block.view?.name ?? ''}.`
  );
}

function clockNote({ timeline: { clock } }: DumpSignals): string {
  return clock
    ? `Cycles count the rising edges of ${clock.scope}.${clock.name}, and values are those just before the next edge.`
    : 'The dump has no clock, so values are those at the end of each time step.';
}

const shareNotes = ({ shares }: DumpSignals): string[] =>
  shares > 1
    ? [
        `The core is masked, so each value is the XOR of its ${shares} shares. Check does not test for leakage.`,
      ]
    : [];

function rightText({ endings }: Survey): string {
  const ciphers = inWords(new Set(endings.map(({ cipher }) => cipherTitle(cipher))));
  const keys = new Set(endings.map(({ run }) => run.key)).size;
  const under = keys > 1 ? `, under ${count(keys, 'key')}` : '';
  return endings.length > 1
    ? `${count(endings.length, 'block')} of ${ciphers} end rightly${under}`
    : `One block of ${ciphers} ends rightly`;
}

function doubtOf({
  found,
  examination,
  survey,
  outlet,
  strays,
}: Facts): Pick<Verdict, 'headline' | 'advice'> {
  const { signals } = survey.finder;
  const [stray] = strays;
  if (found.finished && stray && outlet) {
    return {
      headline: `${rightText(survey)}, but ${outlet.view.name} also presents ${count(strays.length, 'value')} that no key and block in the dump give, the first ${placeText(signals.placeOf(stray.cycle))}.`,
      advice:
        'They may be wrong, or chained in a mode. Dump the core’s inner signals too, and run that block alone.',
    };
  }
  if (found.finished) {
    return {
      headline: `${rightText(survey)}, but ${count(survey.open.length, 'other value')} at the input ${survey.open.length > 1 ? 'have' : 'has'} no right result.`,
      advice:
        'They may never have been meant as blocks. Dump a bit named done or valid with the results, so that Check can tell.',
    };
  }
  const states = examination.witnesses.filter(({ course }) => course.track.kind === 'states');
  const last = Math.max(-1, ...states.map((lane) => lastEntryOf(lane).step));
  const reach =
    last < 0
      ? 'The round keys are recognised, but no state is'
      : `The states are right up to ${stepPhrase(found.cipher, last)}`;
  return {
    headline: `${reach}, and the dump does not show the result.`,
    advice:
      'The simulation may end too soon, or the core may stop, or be reset or loaded again. Run one block to its end, and dump the core’s registers.',
  };
}

export function reportOf(outcome: Verdict['verdict'], facts: Facts): DumpReport {
  const { found, examination, survey, outlet, stray } = facts;
  const { verdict, witnesses, reference } = examination;
  const { signals } = survey.finder;
  const presented = outlet?.shown.find(({ value }) => value === reference.results[0]);
  const rightResult = outlet &&
    presented && { ...presented, view: outlet.view, place: signals.placeOf(presented.cycle) };
  const result = witnesses[0]?.wrong.length ? undefined : outcome === 'wrong' ? stray : rightResult;
  const shared = {
    ...verdict,
    verdict: outcome,
    cipher: factsOf(found.cipher),
    run: found.run,
    wrongRun: undefined,
    rightBlocks: survey.endings.length,
    notes: [runNote(found), ...shareNotes(signals), clockNote(signals), ...verdict.notes],
    waves: wavesOf(examination, result, result && outlet?.strobe),
  };
  if (outcome === 'wrong') {
    const others = survey.endings.length && !found.finished ? [`${rightText(survey)}.`] : [];
    const wrongBits = wrongBitsOf(facts);
    const headline = wrongBits
      ? `${verdict.headline} ${wrongBitsText(wrongBits)}`
      : verdict.headline;
    return { ...shared, headline, wrongBits, notes: [...others, ...shared.notes] };
  }
  const blameless = {
    ...shared,
    firstWrong: undefined,
    mistakes: [],
    lists: verdict.lists.filter(({ rows }) => !rows.some(isWrong)),
  };
  // The matcher's own doubt: the output is right but for its order.
  if (verdict.verdict === 'unknown' && verdict.mistakes.length && found.finished) return shared;
  if (outcome === 'unknown') return { ...blameless, ...doubtOf(facts) };
  return {
    ...blameless,
    headline: `${rightText(survey)}, and nothing is wrong.`,
    advice: undefined,
  };
}

/** The registers hold a right run, but not that of the ports. */
export function notAsFed(report: DumpReport, { cipher, run, key, block }: Found): DumpReport {
  const [kind, port, bits] =
    run.key === report.run?.key
      ? (['block', block, cipher.blockBits] as const)
      : (['key', key, cipher.keyBits] as const);
  return {
    ...report,
    verdict: 'unknown',
    headline: `The rounds are right for the ${kind} inside the core, but ${port.view?.name ?? ''} has another: ${toHex(port.value, bits)}.`,
    advice: `If that is the ${kind} that you meant, look at how it is loaded.`,
  };
}

export function nothingFound(signals: DumpSignals, tried: Cipher[], sworn = false): DumpReport {
  const widest = Math.max(0, ...new Set(signals.all.map(({ bits }) => bits)));
  const ports = tried.length
    ? `Its ports would suit ${inWords(tried.map(cipherTitle))}, but no value after the inputs agrees, and no known mistake explains that. ${sworn ? '' : 'If you say which cipher it is, Check can go further. '}`
    : '';
  return {
    verdict: 'unknown',
    cipher: factsOf(at(models, 0)),
    guessed: true,
    suits: tried,
    headline: `No run of a cipher that Check knows was found among ${count(signals.all.length, 'signal')} of up to ${count(widest, 'bit')}, in ${count(signals.cycles - 1, signals.timeline.clock ? 'cycle' : 'time step')}.`,
    advice: `${ports}Dump the whole core with its key, block and registers, as with $dumpvars(0, tb), and run one block to its end. Icarus leaves out arrays unless you name their words.`,
    mistakes: [],
    lists: [],
    notes: [...shareNotes(signals), clockNote(signals)],
    rightBlocks: 0,
  };
}
