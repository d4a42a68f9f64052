#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { byteModes } from '../ciphers/message';
import { byteOrders } from '../ciphers/cipher';
import { synthesisFactor, usualSeconds } from '../features/assignments/grading/grader';
import { defaultProofSeconds } from '../features/build/prove/proof';
import { limits as labLimits, openingSeed, usualNoise } from '../features/lab/limits';
import { errorText, InputError } from '../lib/errors';
import { type Limits, readNumber } from '../lib/numbers';
import { print } from './output';
import { check, grade, measure } from './ownSources';
import { strayWord } from './paths';

const badInput = 2;

const commandNames =
  'serve, list, run, trace, export, check, measure, ttest, probe, capture, faults, assignments, starter or grade';

function given(value: string): string {
  // As after a shell variable that is empty.
  if (value.startsWith('--')) throw new InvalidArgumentError('Its value is missing.');
  return value;
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, given(value)];

const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };

/** Serving is the default, so whatever is no command ends up there. */
function refuseStray({ args: [stray] }: Command): void {
  if (stray === undefined) return;
  throw new InputError(
    stray.startsWith('-')
      ? `serve has no option ${stray}. For another command, put its name first.`
      : `There is no command "${stray}". Try ${commandNames}.`,
  );
}

/** Most likely they are the later words of a key or a block. */
function refuseExcess({ args, registeredArguments }: Command): void {
  const excess = args[registeredArguments.length];
  if (excess !== undefined) throw strayWord(excess);
}

function messageOf(error: unknown): string {
  if (error instanceof CommanderError && error.code === 'commander.help') {
    return `There is help only for ${commandNames}.`;
  }
  const message = errorText(error);
  return message.replace(/^error: /, '').replace(/\s+/g, ' ');
}

/** A command loads only its own code, which halves the time that it takes to start. */
const lazily =
  <Args extends unknown[]>(load: () => Promise<(...args: Args) => unknown>) =>
  async (...args: Args): Promise<void> =>
    void (await (
      await load()
    )(...args));

let helpOrVersion = '';

const program = new Command('roundscope')
  .description('Runs cipher hardware cycle by cycle, in a browser or here')
  .version(version)
  .exitOverride()
  .configureOutput({ writeOut: (text) => (helpOrVersion += text), writeErr: () => undefined });

program
  .command('serve', { isDefault: true })
  .description('serve the site on loopback, and print its address')
  .option('--port <n>', 'port to listen on; 0 takes any (default: 4173, or any if that is busy)')
  .option('--open', 'open the site in a browser')
  .allowExcessArguments()
  .allowUnknownOption()
  .hook('preAction', refuseStray)
  .action(lazily(async () => (await import('./serve')).serve));

program
  .command('list')
  .description('list the designs')
  .option('--json', 'print JSON')
  .action(lazily(async () => (await import('./list')).list));

/** A command that takes a design and a message for it. */
function simulating(name: string, description: string, needsInputs: boolean): Command {
  const input = (flags: string, what: string): Option =>
    new Option(flags, needsInputs ? what : `${what} (default: the published vector's)`).argParser(
      collect,
    );
  const bytes = (flags: string, what: string, ...conflicts: string[]): Option =>
    new Option(flags, what).argParser(collect).conflicts(['block', ...conflicts]);
  return program
    .command(name)
    .description(description)
    .argument('<id>', 'a design, as `list` names it')
    .allowExcessArguments()
    .hook('preAction', refuseExcess)
    .addOption(input('--key <hex>', 'the key').makeOptionMandatory(needsInputs))
    .addOption(input('--block <hex>', 'a block; repeat for more'))
    .addOption(bytes('--message <hex>', 'a message of any number of bytes, in place of blocks'))
    .addOption(bytes('--text <text>', 'the same as text, in UTF-8', 'message'))
    .addOption(bytes('--message-file <path>', 'the same as the bytes of a file', 'message', 'text'))
    .option('--decrypt', 'decrypt instead of encrypting, and verify any tag')
    .addOption(
      new Option('--order <order>', 'byte order of keys and blocks')
        .choices(byteOrders)
        .default('paper'),
    )
    .addOption(
      new Option(
        '--mode <mode>',
        'default: aead for Ascon, ctr-cmac if there is a nonce, and otherwise ecb',
      ).choices(byteModes),
    )
    .option('--iv <hex>', 'the initial value of cbc, or the first counter of ctr')
    .addOption(bytes('--nonce <hex>', 'for aead and ctr-cmac; never use one twice with a key'))
    .addOption(bytes('--ad <hex>', 'associated data, which is authenticated but not encrypted'))
    .addOption(bytes('--ad-text <text>', 'the same as text', 'ad'))
    .addOption(bytes('--tag <hex>', 'the tag to verify'));
}

simulating('run', 'run blocks or a message through a design, and count its cycles', true)
  .option('--json', 'print JSON')
  .action(lazily(async () => (await import('./run')).run));

simulating('trace', 'write the signals of a run, cycle by cycle', true)
  .option('--output <file>', 'the file to write (default: standard output)', given)
  .addOption(
    new Option(
      '--format <format>',
      'default: csv for a .csv file, wavedrom for .json, else vcd',
    ).choices(['vcd', 'csv', 'wavedrom']),
  )
  .option(
    '--signal <name>',
    'a signal or scope, with * for any text; repeat for more (default: all for vcd, else ports and registers)',
    collect,
  )
  .option('--from <cycle>', 'the first cycle (default: 0)')
  .option('--to <cycle>', 'the last cycle (default: that of the last result)')
  .action(lazily(async () => (await import('./trace')).trace));

simulating('export', "write a design's RTL, a self-checking test bench and files.f", false)
  .argument('<dir>', 'the folder, which is made if it is missing')
  .option('--force', 'overwrite files that differ')
  .action(lazily(async () => (await import('./export')).exportDesign));

const seedOption = (): Option =>
  new Option('--seed <n>', 'of the fresh keys, blocks and power-up states').argParser(
    wholeNumber(0, 2 ** 32 - 1),
  );

const secondsOption = (): Option =>
  new Option(
    '--seconds <n>',
    `the time for a verdict on an assignment; synthesis then gets ${synthesisFactor} times that (default: ${usualSeconds})`,
  ).argParser(wholeNumber(1, 86_400));

const anAssignment = 'an id, as `assignments` lists them, or a Markdown file';

/** A command that builds a user's own sources. */
const building = (name: string, description: string, paths: string, seed = seedOption()): Command =>
  program
    .command(name)
    .description(description)
    .argument('<path...>', paths)
    .option('--top <module>', 'the top module (default: the likeliest)', given)
    .option('--cipher <name>', 'such as simon64_128 or aes128 (default: the one that fits)', given)
    .option('--parameter <name=value>', 'a parameter of the top; repeat for more', collect)
    .option('--define <name[=value]>', 'a macro; repeat for more', collect)
    .option('--protocol <file>', 'how to drive the core (default: found by trying)', given)
    .addOption(seed)
    .option('--json', 'print JSON');

building(
  'check',
  'find where your own implementation first goes wrong',
  'HDL files, a folder or a ZIP; or one log, VCD or file of known answers',
)
  .option('--key <hex>', "the key (default: the file's own, or the published vector's)", given)
  .option('--block <hex>', 'the block (default: likewise)', given)
  .option('--nonce <hex>', 'for a log of Ascon or of CTR + CMAC that does not print it', given)
  .option('--ad <hex>', 'likewise, the associated data')
  .option('--message <hex>', 'likewise, the message; without a nonce, it is one for CMAC')
  .option('--decrypt', 'a log decrypts that block or message')
  .option('--prove', 'prove the HDL for all keys and blocks')
  .addOption(
    new Option(
      '--prove-seconds <n>',
      `the same, with a time limit (default: ${defaultProofSeconds})`,
    )
      .argParser(wholeNumber(1, 86_400))
      .implies({ prove: true }),
  )
  .option('--assignment <assignment>', `check it as work on this: ${anAssignment}`, given)
  .addOption(secondsOption())
  .action(check);

building(
  'measure',
  "give your own core's area, clock and cycles",
  'HDL files, a folder or a ZIP',
).action(measure);

const numberWithin =
  (within: Limits) =>
  (text: string): number => {
    const { value, wanted } = readNumber(given(text), within);
    if (value === undefined) throw new InvalidArgumentError(`It must be ${wanted}.`);
    return value;
  };

/** An experiment of the Lab. */
const experiment = (name: string, description: string): Command =>
  building(
    name,
    description,
    'a design, as `list` names it; or HDL files, a folder or a ZIP',
    new Option('--seed <n>', 'of the key, blocks, masks and noise')
      .argParser(numberWithin(labLimits.seed))
      .default(openingSeed),
  )
    .option('--key <hex>', 'the key (default: drawn from the seed)', given)
    .option(
      '--workers <n>',
      'how many threads (default: one for each processor)',
      wholeNumber(1, 256),
    );

/** One that takes traces. */
const tracing = (name: string, description: string): Command =>
  experiment(name, description)
    .requiredOption('--traces <n>', 'how many encryptions', numberWithin(labLimits.manyTraces))
    .option('--no-masks', 'give a masked core zeros for its masks and fresh bits');

const noiseOption = (): Option =>
  new Option('--noise <s>', 'its standard deviation, in bit flips')
    .argParser(numberWithin(labLimits.noise))
    .default(usualNoise);

const againstOption = (): Option =>
  new Option('--against <blocks>', 'what the second group gets; `fixed` shows the false alarms')
    .choices(['random', 'fixed'])
    .default('random');

const fixedBlock = ['--fixed <hex>', "the first group's block (default: zeros)", given] as const;

tracing('ttest', "test a core's modelled power for leakage (TVLA)")
  .option('--order <n>', '1 compares means, and 2 variances', wholeNumber(1, 2), 1)
  .addOption(noiseOption())
  .option(...fixedBlock)
  .addOption(againstOption())
  .action(lazily(async () => (await import('./lab/ttest')).ttest));

tracing('probe', 'probe every net of a core for leakage of first order')
  .option('--no-glitches', 'a probe sees only the value that its net settles to')
  .option('--no-transitions', 'a probe does not see the cycle before')
  .option(...fixedBlock)
  .addOption(againstOption())
  .action(lazily(async () => (await import('./lab/probe')).probe));

tracing('capture', 'save traces of modelled power, with their texts, as NumPy files')
  .requiredOption('--output <dir>', 'the folder, which is made if it is missing', given)
  .addOption(noiseOption())
  .option('--fixed <hex>', 'give half of the traces this block, as ttest does', given)
  .option('--cycles <n>', 'cut each trace after so many', numberWithin(labLimits.cycles))
  .option('--force', 'overwrite files that are there')
  .action(lazily(async () => (await import('./lab/capture')).capture));

experiment('faults', 'invert every flip-flop in every cycle, and list the effects')
  .requiredOption('--output <file>', 'the CSV to write', given)
  .option('--block <hex>', 'the block (default: drawn from the seed)', given)
  .option('--register <name>', 'only this register; repeat for more', collect)
  .option('--from <cycle>', 'the first cycle (default: 0)', numberWithin(labLimits.place))
  .option(
    '--to <cycle>',
    'the last cycle (default: that of the result)',
    numberWithin(labLimits.place),
  )
  .action(lazily(async () => (await import('./lab/faults')).faults));

program
  .command('assignments')
  .description("list the course's assignments")
  .option('--json', 'print JSON')
  .action(lazily(async () => (await import('./grading/assignments')).listAssignments));

program
  .command('starter')
  .description("write an assignment's starter files, and its own file")
  .argument('<assignment>', anAssignment)
  .argument('<dir>', 'the folder, which is made if it is missing')
  .option('--force', 'overwrite files that differ')
  .action(lazily(async () => (await import('./grading/assignments')).writeStarter));

program
  .command('grade')
  .description("grade a class's work on an assignment")
  .argument('<assignment>', anAssignment)
  .argument('<folder>', 'with a file, folder or ZIP for each student; or one ZIP of them all')
  .option('--output <file>', 'the CSV to write', given)
  .option(
    '--pages <dir>',
    'for the feedback pages and the leaderboard (default: FILE-feedback, beside the CSV)',
    given,
  )
  .option('--no-pages', 'write no pages')
  .option('--no-names', 'keep names off the leaderboard')
  .addOption(seedOption())
  .addOption(secondsOption())
  .option(
    '--workers <n>',
    'how many submissions to grade at once (default: one for each processor, up to 8)',
    wholeNumber(1, 64),
  )
  .option('--json', 'print JSON')
  .action(grade);

try {
  await program.parseAsync().catch((error: unknown) => {
    if (error instanceof CommanderError && error.exitCode === 0) return print(helpOrVersion);
    throw error;
  });
} catch (error) {
  console.error(`roundscope: ${messageOf(error)}`);
  process.exitCode = error instanceof InputError || error instanceof CommanderError ? badInput : 1;
}
