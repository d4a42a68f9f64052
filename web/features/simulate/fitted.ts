import { stateWordsOf } from '../../ciphers/cipher';
import type { LinkedView } from './link';
import type { Session } from './session';
import { laneFits } from './waves/chosenLanes';

/** Drops what a view asks for and this run does not have, and says what that was. */
export function fitted(
  view: LinkedView,
  session: Session,
): [Partial<LinkedView>, problems: string[]] {
  const { signals, probes, cycles } = session.run.facts;
  const problems: string[] = [];
  const check = (holds: boolean, problem: string): boolean => holds || problems.push(problem) < 0;
  const exists = (signal: string): boolean =>
    check(signals.has(signal), `This core has no signal "${signal.slice(0, 60)}".`);
  const reached = (cycle: number): boolean =>
    check(cycle < cycles, `It asks for cycle ${cycle}, but the run ends in cycle ${cycles - 1}.`);
  const { cycle, unit, signal, traced, range } = view;
  // A link is read in lower case.
  const word = stateWordsOf(session.design.cipher).find(
    ({ name }) => name.toLowerCase() === traced?.word.toLowerCase(),
  );
  const kept: Partial<LinkedView> = {
    cycle: cycle === 'end' || reached(cycle) ? cycle : 'end',
    unit:
      unit !== undefined && check(unit < probes.length, `This core has no round unit ${unit}.`)
        ? unit
        : undefined,
    signal: signal && exists(signal) ? signal : undefined,
    added: view.added.filter((wave) => exists(wave.signal)),
    lanes: view.lanes?.filter(
      (lane) =>
        exists(lane.signal) &&
        check(laneFits(lane, session), `${lane.signal} has fewer bits than a lane asks for.`),
    ),
    markers: view.markers.map((marker) =>
      marker !== undefined && reached(marker) ? marker : undefined,
    ) as LinkedView['markers'],
    range: range && reached(range[0]) ? range : undefined,
    traced:
      traced &&
      check(traced.bit < (word?.bits ?? 0), `The state has no bit ${traced.word}.${traced.bit}.`)
        ? { ...traced, word: word?.name ?? '' }
        : undefined,
  };
  return [kept, [...new Set(problems)]];
}
