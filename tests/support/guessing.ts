import { isRegister } from '../../web/engine/signals';
import { computedItems, lineOf, signalsWrittenBy, textsOf } from '../../web/ui/diagrams/marks';

/** Signals that are an answer by their names, whatever the diagram takes them for. */
const answer = /([xy]_next|_d|result_o|teach_(columns|whole|substituted|shifted))$/;

/** Round constants and the counts that stand for them, by their names. */
const constant = /(^|\.)(z|rcon|rc_q|constants?|constant_q|round|round_q|count|step|number)$/;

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
      const texts = textsOf(item).map((text) => (at) => lineOf(text, at, hidden.has(item)));
      const { value, cells, lit } = item.shape ?? {};
      const readings = hidden.has(item) ? texts : [...texts, value, cells, lit].filter(Boolean);
      for (const { shown, read } of readings.map((reading) => watch(moment, reading))) {
        if (!hidden.has(item) || !shown.endsWith('?')) {
          found.push(...read.filter(isSecret));
        }
      }
    }
    return found;
  };
}

/** Gives a function that lists the constants and captions that a room which guesses cannot read. */
export function withheldBy({ diagram }) {
  const lines = computedItems(diagram).flatMap((item) =>
    textsOf(item).map((text) => ({ text, isCaption: item.shape?.kind === 'unit' })),
  );
  return (moment) =>
    lines.flatMap(({ text, isCaption }) => {
      const { shown, read } = watch(moment, (at) => lineOf(text, at, true));
      const isNeeded = isCaption || read.some((name) => constant.test(name));
      return isNeeded && shown !== lineOf(text, moment) ? [shown] : [];
    });
}
