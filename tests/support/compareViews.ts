// What the tabs of Compare work out for a link, with the real cores and without a browser.
import { choose } from '../../web/catalog/compare/choice';
import { filterEntries } from '../../web/catalog/compare/filters';
import { ourEntries } from '../../web/catalog/compare/ourEntries';
import { platforms } from '../../web/catalog/compare/platforms';
import { publishedEntries } from '../../web/catalog/compare/publishedEntries';
import { parseAddress } from '../../web/pages/address';
import { answerOf } from '../../web/pages/compare/choose/answer';
import { inChoice, onChart } from '../../web/pages/compare/inForce';
import { readLink } from '../../web/pages/compare/link';
import { raceMessage } from '../../web/pages/compare/race/lane';
import { jobFor } from '../../web/sim/job';
import { Run } from '../../web/sim/run';
import { Runner } from '../../web/sim/workload/runner';
import { data } from './compare';
import { loadCore } from './cores';

export const viewOf = (link) => readLink(parseAddress(`#/compare${link}`)).view;

export const finishesOf = async (design, task) =>
  new Runner(await loadCore(design), task).advance(Infinity).finishes;

/** `taken` holds the cycles of those that have run the workload. */
export function entriesUnder(inForce, { filters }, taken = undefined) {
  const entries = [publishedEntries, ourEntries].flatMap((make) =>
    make(data, inForce.platform, { ...inForce, taken }),
  );
  return filterEntries(entries, filters);
}

export async function chartOf(view) {
  const inForce = onChart(view, platforms, data.points);
  const taken = new Map();
  for (const { design, pending } of entriesUnder(inForce, view)) {
    if (pending) taken.set(design.id, (await finishesOf(design, inForce))[0]);
  }
  return entriesUnder(inForce, view, taken);
}

export function choiceOf(link, { taken = undefined, over = false, decrypts = false } = {}) {
  const view = viewOf(`/choose${link}`);
  const inForce = inChoice(view);
  const mode = inForce.workload?.mode ?? 'ecb';
  const budget = { ...view, decrypts, mode, withFixedKeys: view.special };
  const choice = choose(entriesUnder(inForce, view, taken), budget, inForce.unit);
  return { ...answerOf(choice, budget, over), inForce };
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
