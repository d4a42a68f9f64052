// What the tabs of Compare work out for a link, with the real cores and without a browser.
import { jobFor } from '../../web/engine/job';
import { Run } from '../../web/engine/runs/run';
import { answerOf, budgetOf } from '../../web/features/compare/choose/answer';
import { inChoice, onChart } from '../../web/features/compare/conditions/inForce';
import { choose } from '../../web/features/compare/entries/choice';
import { filterEntries } from '../../web/features/compare/entries/filters';
import { liveTwins } from '../../web/features/compare/entries/liveTwins';
import { ourEntries } from '../../web/features/compare/entries/ourEntries';
import { platforms } from '../../web/features/compare/entries/platforms';
import { publishedEntries } from '../../web/features/compare/entries/publishedEntries';
import { readLink } from '../../web/features/compare/link';
import { raceMessage } from '../../web/features/compare/race/lane';
import { wholeSystem } from '../../web/features/compare/system/wholeSystem';
import { Runner } from '../../web/features/compare/workload/runner';
import { lackOf } from '../../web/features/compare/workload/workload';
import { parseAddress } from '../../web/ui/address/address';
import { data } from './compare';
import { loadCore } from './cores';

export const viewOf = (link) => readLink(parseAddress(`#/compare${link}`)).view;

export const finishesOf = async (design, task) =>
  new Runner(await loadCore(design), task).advance(Infinity).finishes;

/** `taken` holds the cycles of those that have run the workload. */
export function entriesUnder(inForce, { filters }, taken = undefined, withTwins = false) {
  const entries = [publishedEntries, ...(withTwins ? [liveTwins] : []), ourEntries].flatMap(
    (make) => make(data, inForce.platform, { ...inForce, taken }),
  );
  const { workload } = inForce;
  return filterEntries(entries, filters).filter(
    ({ design, pending, taken }) => !(pending || taken) || !lackOf(design, workload),
  );
}

export async function chartOf(view, { withTwins = false } = {}) {
  const inForce = onChart(view, platforms, data.points);
  const taken = new Map();
  for (const { design, pending } of entriesUnder(inForce, view, undefined, withTwins)) {
    if (pending) taken.set(design.id, (await finishesOf(design, inForce))[0]);
  }
  return entriesUnder(inForce, view, taken, withTwins);
}

export function choiceOf(link, { taken = undefined, over = false } = {}) {
  const view = viewOf(`/choose${link}`);
  const inForce = inChoice(view);
  const budget = budgetOf(view, inForce);
  const cores = entriesUnder(inForce, { filters: { ...view.filters, direction: [] } }, taken);
  const systems = cores.map((entry) => wholeSystem(entry, inForce, data.energy));
  return { ...answerOf(choose(systems, budget, inForce.unit), budget, over), inForce };
}

/** The same, once every design that might fit has run the job. */
export async function ranChoiceOf(link) {
  const { ranked, unranked, inForce } = choiceOf(link);
  const taken = new Map();
  for (const { entry } of [...ranked, ...unranked])
    taken.set(entry.id, (await finishesOf(entry.design, inForce))[0]);
  return choiceOf(link, { taken });
}

export async function laneFor(design, workload) {
  const { key, plaintext } = design.cipher.vector;
  const message = raceMessage(design, key, plaintext, workload);
  const run = new Run(await loadCore(design), jobFor(design, message));
  const blocks = run.outcomes.map((one, block) => ({
    ...one,
    output: one.result,
    rounds: run.rounds(block),
  }));
  return { design, message, cycles: run.cycles, blocks };
}
