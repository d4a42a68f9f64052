// Figures for links to the Lab.
import { designById } from '../../../designs/registry';
import { parseAddress } from '../../../ui/address/address';
import { Parameters } from '../../../ui/address/parameters';
import { type Crew, lastResult } from '../../lab/crew/crew';
import { type Experiment, experiments, type RunStudy } from './experiments';
import { amount, type Figure } from './figure';
import { kept } from './kept';
import type { Sources } from './sources';

/** Throws unless the link opens an experiment without a complaint. */
export function readLabLink(link: string, crew: Crew): Experiment {
  const { path, query } = parseAddress(link);
  const read = experiments[path.replace('/lab/', '')];
  if (!read) throw new Error(`${link} names no experiment that a lesson can use.`);
  const parameters = new Parameters(query);
  const run: RunStudy = (study, id, settings) => lastResult(study(crew, designById(id), settings));
  const experiment = read(parameters, run);
  parameters.noteUnknown();
  if (parameters.problems[0]) throw new Error(`${link}: ${parameters.problems[0]}`);
  return experiment;
}

/** No experiment is run again for another of its figures. */
export function labFigures(crew: Crew): Sources['labFigure'] {
  const open = kept(async (link: string) => readLabLink(link, crew));
  const findingsOf = kept((stage: Experiment['stages'][0]) => stage());

  return async (link, name): Promise<Figure> => {
    const { view, stages } = await open(link);
    const setting = (view as Record<string, unknown>)[name];
    if (typeof setting === 'number') return amount(setting, undefined, name);
    for (const stage of stages) {
      const findings = await findingsOf(stage);
      if (!Object.hasOwn(findings, name)) continue;
      const [value, source] = [findings[name], `${name} in the Lab at ${link}`];
      if (value === undefined) throw new Error(`${link} finds no ${name}.`);
      return typeof value === 'number'
        ? amount(value, 'simulated', source)
        : { value, text: value, origin: 'simulated', source };
    }
    throw new Error(`There is no figure called ${name}.`);
  };
}
