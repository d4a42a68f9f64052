import { annotate } from '../../web/features/simulate/source/annotate';
import { homeOf, instancesOf, picksOf } from '../../web/features/simulate/source/instances';
import { tokenise } from '../../web/features/simulate/source/tokens';

/** What the Source tab lists when this signal is selected. */
export function listingAround(signal, { map, sources, signals }) {
  const instance = homeOf(instancesOf(map, picksOf(signal)), signal);
  const { text } = sources.find(({ path }) => path === instance.site.file);
  const lines = annotate(tokenise(text), instance, signals).map((line) => ({
    ...line,
    text: line.tokens.map(({ text }) => text).join(''),
  }));
  const shown = ({ is, signal, memory, address, value, instance, loop }) =>
    ({
      signal: signal?.name,
      word: `${memory}[${address?.name ?? ''}]`,
      constant: value,
      instance: instance?.site.prefix,
      loop: `${loop?.name}: ${loop?.passes}`,
    })[is];
  return {
    instance,
    lines,
    leftOut: lines.filter(({ leftOut }) => leftOut).map(({ text }) => text.trim()),
    /** What the names stand for on the first line that has this text. */
    on: (part) =>
      lines
        .find(({ text }) => text.includes(part))
        .tokens.flatMap(({ meaning }) => (meaning ? shown(meaning) : [])),
  };
}
