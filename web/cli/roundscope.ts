#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { byteOrders } from '../ciphers/cipher';
import { modes } from '../ciphers/message';
import { errorText, InputError } from '../lib/errors';
import { check } from './check';
import { exportDesign } from './export';
import { list } from './list';
import { print } from './output';
import { run } from './run';
import { serve } from './serve';
import { trace } from './trace';

const badInput = 2;

const commandNames = 'serve, list, run, trace, export or check';

function given(value: string): string {
  // As after a shell variable that is empty.
  if (value.startsWith('--')) throw new InvalidArgumentError('Its value is missing.');
  return value;
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, given(value)];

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
  if (excess === undefined) return;
  throw new InputError(
    `"${excess}" belongs to no option. Put a value with spaces in quotes, and --block before each block.`,
  );
}

function messageOf(error: unknown): string {
  if (error instanceof CommanderError && error.code === 'commander.help') {
    return `There is help only for ${commandNames}.`;
  }
  const message = errorText(error);
  return message.replace(/^error: /, '').replace(/\s+/g, ' ');
}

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
  .action(serve);

program.command('list').description('list the designs').option('--json', 'print JSON').action(list);

/** A command that takes a design and a message for it. */
function simulating(name: string, description: string, needsInputs: boolean): Command {
  const input = (flags: string, what: string): Option =>
    new Option(flags, needsInputs ? what : `${what} (default: the published vector's)`)
      .argParser(collect)
      .makeOptionMandatory(needsInputs);
  return program
    .command(name)
    .description(description)
    .argument('<id>', 'a design, as `list` names it')
    .allowExcessArguments()
    .hook('preAction', refuseExcess)
    .addOption(input('--key <hex>', 'the key'))
    .addOption(input('--block <hex>', 'a block; repeat for more'))
    .option('--decrypt', 'decrypt instead of encrypting')
    .addOption(
      new Option('--order <order>', 'byte order of keys and blocks')
        .choices(byteOrders)
        .default('paper'),
    )
    .addOption(
      new Option('--mode <mode>', 'how the blocks are chained').choices(modes).default('ecb'),
    )
    .option('--iv <hex>', 'the initial value of cbc, or the first counter of ctr');
}

simulating('run', 'run blocks through a design, and count its cycles', true)
  .option('--json', 'print JSON')
  .action(run);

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
  .action(trace);

simulating('export', "write a design's RTL, a self-checking test bench and files.f", false)
  .argument('<dir>', 'the folder, which is made if it is missing')
  .option('--force', 'overwrite files that differ')
  .action(exportDesign);

program
  .command('check')
  .description('find where your own implementation first goes wrong')
  .argument('<file>', 'a log of what it prints, a VCD, or a file of known answers')
  .allowExcessArguments()
  .hook('preAction', refuseExcess)
  .option('--cipher <name>', 'such as simon64_128 or aes128 (default: the one that fits)', given)
  .option('--key <hex>', "the key (default: the file's own, or the published vector's)", given)
  .option('--block <hex>', 'the block (default: likewise)', given)
  .option('--decrypt', 'it decrypts that block')
  .option('--json', 'print JSON')
  .action(check);

try {
  await program.parseAsync().catch((error: unknown) => {
    if (error instanceof CommanderError && error.exitCode === 0) return print(helpOrVersion);
    throw error;
  });
} catch (error) {
  console.error(`roundscope: ${messageOf(error)}`);
  process.exitCode = error instanceof InputError || error instanceof CommanderError ? badInput : 1;
}
