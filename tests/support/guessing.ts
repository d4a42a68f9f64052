import { isRegister } from '../../web/engine/signals';
import { computedItems, concealed, signalsWrittenBy, textsOf } from '../../web/ui/diagrams/marks';

/** Signals that are an answer by their names, whatever the diagram takes them for. */
const answer = /([xy]_next|_d|result_o|teach_(columns|whole|substituted|shifted))$/;

/** What `show` gives, and the signals whose values it took. Conditions do not count. */
function watch(moment, show) {
  const read = [];
  const frame = Object.create(moment.frame);
  frame.high = (name) => moment.frame.high(name);
  frame.value = (name) => {
    read.push(name);
    return moment.frame.value(name);
  };
  return { shown: show({ ...moment, frame }), read };
}

/** Gives a function that lists what a view gives away at a moment, while the room guesses. */
export function giveawaysOf({ diagram, narrate }) {
  const hidden = new Set(computedItems(diagram));
  const written = signalsWrittenBy(hidden);
  const grids = [...hidden].filter(({ shape }) => shape?.kind === 'table');
  const secrets = new Set([...written, ...grids.map(({ signal }) => signal)]);
  const isSecret = (name) =>
    (secrets.has(name) || answer.test(name)) && !isRegister(diagram.signals.get(name));

  return (moment) => {
    const found = watch(moment, (at) => narrate(at, written)).read.filter((name) =>
      secrets.has(name),
    );
    for (const item of [...diagram.parts, ...diagram.wires]) {
      const texts = textsOf(item)
        .map(({ content }) => content)
        .filter((content) => typeof content !== 'string');
      const { value, cells, lit } = item.shape ?? {};
      const readings = hidden.has(item) ? texts : [...texts, value, cells, lit].filter(Boolean);
      for (const { shown, read } of readings.map((reading) => watch(moment, reading))) {
        if (!hidden.has(item) || !concealed(shown).endsWith('?')) {
          found.push(...read.filter(isSecret));
        }
      }
    }
    return found;
  };
}
