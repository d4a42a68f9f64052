// A result that a user brings. docs/guide/own-results.md describes the fields.
import { areaMetrics, type OwnMetric, ownMetrics } from './metrics';
import { identifyCipher, type NamedCipher } from './reading/cipher';
import { identifyTechnology, type OwnTechnology, ownTechnology } from './reading/technology';

export const limits = {
  bytes: 10 * 2 ** 20,
  rows: 50_000,
  columns: 200,
  name: 200,
  note: 1000,
  figure: 1e12,
};

export interface OwnResult {
  name: string;
  /** The id of a technology that we know, or the user's words: a part number, or another one. */
  technology: string;
  /** Free text, as is the note. Both may be empty. */
  cipher: string;
  note: string;
  metrics: Partial<Record<OwnMetric, number>>;
}

/** Equal for results that are equal in every field. */
export const resultKey = ({ name, technology, cipher, note, metrics }: OwnResult): string =>
  JSON.stringify([name, technology, cipher, note, ownMetrics.map((metric) => metrics[metric])]);

export const distinct = (results: OwnResult[]): OwnResult[] => [
  ...new Map(results.map((result) => [resultKey(result), result])).values(),
];

/** A part with an area that its family's chart cannot show, as the first release stored some, stays apart. */
export function technologyOf({ technology, metrics }: OwnResult): OwnTechnology {
  const found = identifyTechnology(technology);
  const given = areaMetrics.filter((metric) => metric in metrics);
  const fits = !given.length || given.some((metric) => found.areas?.includes(metric) ?? true);
  return fits ? found : ownTechnology(technology);
}

/** A result as a chart needs it. */
export interface OwnPoint extends OwnResult, NamedCipher {
  /** Unique, and made from the name, so a link to it outlives the removal of others. */
  id: string;
  /** The id of a published technology or of a flow; for any other, `own:` and its name. */
  technology: string;
  technologyName: string;
  /** What older links call its chart, where a part number had a chart of its own. */
  technologyAlias: string;
}

export function ownPoints(results: OwnResult[]): OwnPoint[] {
  const namesakes = new Map<string, number>();
  return results.map((result) => {
    const earlier = namesakes.get(result.name) ?? 0;
    namesakes.set(result.name, earlier + 1);
    const technology = technologyOf(result);
    return {
      ...result,
      id: `own${earlier || ''}:${result.name}`,
      technology: technology.id,
      technologyName: technology.name,
      technologyAlias: ownTechnology(result.technology).id,
      ...identifyCipher(result.cipher),
    };
  });
}
