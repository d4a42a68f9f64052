import type { Problem } from '../../problem';
import { Line, Mistake, mostCycles } from './line';
import {
  carries,
  type Condition,
  type Drive,
  drivesOf,
  isInstant,
  type Pins,
  type Protocol,
  protocolFile,
  type Section,
  sections,
  type Step,
  stepOf,
  stepsOf,
  type Take,
} from './protocol';
import { sharingGaps } from './sharing';

const [mostLines, mostCharacters, mostProblems] = [300, 20_000, 10];
/** Each cycle of a pipeline's latency costs the adapter a flip-flop. */
const mostDelay = 4096;

export const protocolProblem = (message: string, line = 1, advice?: string): Problem => ({
  severity: 'error',
  message,
  ...(advice && { advice }),
  place: { file: protocolFile, line },
});

/** Comments alone leave the protocol to be worked out. */
export const isBlankProtocol = (text = ''): boolean => !text.replace(/(#|\/\/).*/g, '').trim();

function assignment(line: Line): Drive {
  const to = line.place('input');
  if (!line.skips('=', '<=')) line.fail();
  const value = line.value();
  if (typeof value === 'bigint') line.fitting(value, to);
  if (typeof value === 'object') line.dividing(value.shares, to);
  return { to, value, line: line.number };
}

function sending(line: Line): Drive {
  const value = line.value();
  if (typeof value !== 'object')
    throw new Mistake(
      'Only the key or the block can be sent word by word.',
      'Give an input anything else with "set".',
    );
  line.need('to');
  const to = line.place('input');
  line.dividing(value.shares, to);
  return { to, value, first: line.first() ?? line.fail(), line: line.number };
}

function taking(line: Line): Take {
  const from = line.place('output');
  const otherShares = line.otherShares(from);
  const shares = otherShares.length ? undefined : line.shares();
  line.dividing(shares, from);
  const [order, first] = [line.order(), line.first()];
  return {
    ...{ from, order, line: line.number },
    ...(shares && { shares }),
    ...(otherShares.length > 0 && { otherShares }),
    ...(first && { first }),
  };
}

function guardOf(line: Line): Condition[] {
  const guard = [line.condition()];
  while (line.skips('and', '&&')) guard.push(line.condition());
  return guard;
}

function addAction(line: Line, step: Step): void {
  const verb = line.assigns ? 'set' : line.need('set', 'send', 'take');
  if (verb !== 'take') step.drives.push(verb === 'set' ? assignment(line) : sending(line));
  else if (step.take)
    throw new Mistake(
      'A step takes one result.',
      'Join ports as in {x, y}, and shares as in c0 ^ c1.',
    );
  else step.take = taking(line);
}

function addTiming(line: Line, step: Step): void {
  if (line.skips('for')) step.cycles = line.cycles();
  else if (line.atNumber) {
    step.delay = line.cycles();
    line.need('after');
    line.skips('the', 'its');
    line.need('block');
    if (step.delay > mostDelay)
      throw new Mistake(`A pipeline can be at most ${mostDelay} cycles long.`);
  }
  if (line.pick('until', 'when', 'while')) step.guard.push(...guardOf(line));
  if (step.take && line.skips('as')) {
    for (const word of ['the', 'next', 'block', 'starts']) line.need(word);
    step.take.overlaps = true;
  }
}

function stepIn(line: Line): Step {
  const step = stepOf({});
  if (!line.assigns && line.skips('wait')) {
    if (line.skips('until')) return stepOf({ guard: guardOf(line) });
    line.skips('for');
    step.cycles = line.cycles();
    if (line.pick('while', 'when')) step.guard = guardOf(line);
    return step;
  }
  do {
    addAction(line, step);
    addTiming(line, step);
  } while (line.skips(','));
  const { cycles, take, drives, delay } = step;
  if (cycles && (take ?? drives.some(({ first }) => first)))
    throw new Mistake(
      'A step that sends or takes lasts one cycle for each word.',
      'Put "wait … cycles" on a line of its own.',
    );
  if (take?.overlaps && (take.first ?? delay ?? drives.length))
    throw new Mistake(
      'The next block can start only while a whole result is taken and nothing is set.',
    );
  return step;
}

/** Gives false if the line is none. */
function readSetting(line: Line, protocol: Protocol, pins: Pins): boolean {
  const word = line.assigns ? undefined : line.pick('clock', 'reset', 'always', 'alarm');
  if (word === 'always') {
    do protocol.always.push(assignment(line));
    while (line.skips(','));
  } else if (word === 'clock') {
    protocol.clock = line.name(pins.clock ? [pins.clock] : []);
    if (protocol.clock !== pins.clock)
      throw pins.clock
        ? new Mistake(
            `The core's flip-flops are clocked by ${pins.clock}.`,
            `Write "clock ${pins.clock}".`,
          )
        : new Mistake('The core has no flip-flops, so it has no clock.', 'Take this line out.');
  } else if (word === 'reset') {
    if (protocol.reset)
      throw new Mistake('There is a reset already.', 'Drive any other with "set" or "always".');
    const port = line.port('input');
    line.skips('active');
    const level = Number(line.need('high', 'low') === 'high');
    protocol.reset = { port, level, cycles: line.skips('for') ? line.cycles() : 1 };
  } else if (word === 'alarm') {
    if (protocol.alarm)
      throw new Mistake('There is an alarm already.', 'Join outputs as in "alarm {a, b}".');
    const on = line.place('output');
    line.skips('active');
    protocol.alarm = { on, level: Number(line.pick('high', 'low') !== 'low') };
  }
  return Boolean(word);
}

/** What follows the "for" of a heading. */
function headingIn(line: Line): Section {
  line.need('each');
  const section = line.need(...sections);
  line.skips(':');
  return section;
}

const emptyProtocol = (): Protocol => ({ always: [], key: [], block: [], result: [] });

/** The words and the names of ports with which a line can go on. */
export function wordsAfter(start: string, pins: Pins): string[] {
  if (/#|\/\//.test(start)) return [];
  const line = new Line(start, 1, pins);
  try {
    if (!readSetting(line, emptyProtocol(), pins)) (line.skips('for') ? headingIn : stepIn)(line);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
  }
  return [...line.sequels].filter((word) => /^\w/.test(word));
}

/** What is wrong with a protocol whose lines are each right. */
function gapsIn(
  protocol: Protocol,
  headings: Partial<Record<Section, number>>,
  lines: Map<Step, number>,
): Problem[] {
  const gaps: Problem[] = [];
  const flag = (
    holds: unknown,
    line: number | undefined,
    message: string,
    advice?: string,
  ): void => {
    if (holds) gaps.push(protocolProblem(message, line, advice));
  };
  if (!headings.block)
    return [
      protocolProblem(
        'The protocol has no steps for a block.',
        1,
        'Add "for each block:" and its steps.',
      ),
    ];
  for (const name of sections) {
    flag(
      headings[name] && protocol[name].every(isInstant),
      headings[name],
      `These steps take no cycle.`,
      'Add one that sets, sends or takes something.',
    );
  }
  const home: Section = headings.result ? 'result' : 'block';
  const takes = stepsOf(protocol).filter(({ take }) => take);
  flag(
    !takes.length,
    headings[home],
    'No step takes the result.',
    'Add one, such as "take ciphertext when done".',
  );
  takes.forEach((step, index) => {
    const line = lines.get(step);
    flag(
      !protocol[home].includes(step),
      line,
      `The result must be taken under "for each ${home}:".`,
    );
    flag(
      index,
      line,
      'The result has been taken already.',
      'Join ports as in {x, y} and shares as in c0 ^ c1, or take words with "lowest first".',
    );
    flag(
      step.take?.overlaps && step !== protocol.block.at(-1),
      line,
      'The next block can start only in the last step for a block.',
    );
  });
  const [first] = protocol.result;
  flag(
    first && !first.guard.length && !first.delay,
    first && lines.get(first),
    'Nothing says when a result comes.',
    'Add "when" and a signal, or "… cycles after the block".',
  );
  const waited = stepsOf(protocol).reduce((sum, { cycles = 0 }) => sum + cycles, 0);
  flag(
    waited > mostCycles,
    headings.block,
    `All waits together can last ${mostCycles.toLocaleString('en')} cycles.`,
  );
  for (const step of stepsOf(protocol).filter((each) => each !== first)) {
    flag(
      step.delay,
      lines.get(step),
      '"After the block" belongs in the first step under "for each result:".',
      'Write "wait … cycles" here.',
    );
  }
  for (const drive of protocol.key.flatMap(({ drives }) => drives)) {
    flag(carries(drive, 'block'), drive.line, 'There is no block yet while a key goes in.');
  }
  flag(
    !drivesOf(protocol).some((drive) => carries(drive, 'block')),
    headings.block,
    'No input gets the block.',
    'Add a line such as "always plaintext = block".',
  );
  for (const { message, line, advice } of sharingGaps(protocol)) flag(true, line, message, advice);
  return gaps;
}

/** There is a protocol only if there are no problems. */
export function parseProtocol(
  text: string,
  pins: Pins,
): { protocol?: Protocol; problems: Problem[] } {
  const rows = text.slice(0, mostCharacters).split(/\r\n?|\n/);
  if (text.length > mostCharacters || rows.length > mostLines) {
    return {
      problems: [
        protocolProblem(
          `A protocol can have ${mostLines} lines and ${mostCharacters.toLocaleString('en')} characters.`,
        ),
      ],
    };
  }
  const protocol = emptyProtocol();
  const headings: Partial<Record<Section, number>> = {};
  const lines = new Map<Step, number>();
  const problems: Problem[] = [];
  let section: Section | undefined;

  function read(line: Line): void {
    if (readSetting(line, protocol, pins)) return;
    if (line.skips('for')) {
      // After a mistake in a heading, its steps are not blamed for lacking one.
      section = 'block';
      section = headingIn(line);
      if (headings[section])
        throw new Mistake(`The steps for each ${section} began in line ${headings[section]}.`);
      headings[section] = line.number;
      return;
    }
    const step = stepIn(line);
    if (!section) {
      section = 'block';
      throw new Mistake(
        'This step has no heading.',
        'Put "for each block:" above it, or start a lasting value with "always".',
      );
    }
    protocol[section].push(step);
    lines.set(step, line.number);
  }

  rows.forEach((row, index) => {
    const line = new Line(row, index + 1, pins);
    try {
      if (!line.ended) read(line);
      line.end();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      problems.push(protocolProblem(error.message, line.number, error.advice));
    }
  });
  if (!problems.length) problems.push(...gapsIn(protocol, headings, lines));
  return problems.length ? { problems: problems.slice(0, mostProblems) } : { protocol, problems };
}
