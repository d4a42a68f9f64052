// The export of a user's core: its own files, and a test bench on its own ports.
import { cipherTitle } from '../../../../ciphers/cipher';
import { cipherInputs, feedsBack, type Message, usesDecryption } from '../../../../ciphers/message';
import { type Design, keyFor } from '../../../../designs/design';
import { withoutComments } from '../../../../designs/sources';
import type { Core } from '../../../../engine/machine';
import { hardwareRoms } from '../../../../engine/signals';
import type { Work } from '../../../../engine/work';
import { at } from '../../../../lib/arrays';
import { baseName } from '../../../../lib/paths';
import type { Doubt } from '../../../../results/built';
import { icarusCommand } from '../readme';
import { type Files, romFiles } from '../roms';
import { addedBlocks, furtherTrials, type Trial } from '../testBench';
import { mostVectors } from '../vectors';
import { benchName, replayBench } from './bench';
import { exitsOf, recorded, tellingBlocks } from './recording';

const folderOf = (path: string): string => path.replace(/\/?[^/]*$/, '') || '.';

/** The options and the files for a simulator. What another file includes is not listed. */
function fileList({ files = {}, built }: Design, bench: string[]): string {
  const paths = Object.keys(files).filter((path) => /\.s?vh?$/i.test(path));
  const included = paths.flatMap((path) =>
    [...withoutComments(files[path] ?? '').matchAll(/`include\s*"(?:[^"]*\/)?([^"]+)"/g)].map(
      ([, name]) => name,
    ),
  );
  // The workbench reads code as a synthesis tool does. Here, ROMs come from files.
  const defines = Object.entries({ SYNTHESIS: '', ...built?.defines }).filter(
    ([name]) => !['ROMS_PRELOADED', 'TEACH'].includes(name),
  );
  return [
    ...defines.map(([name, value]) => `+define+${name}${value && `=${value}`}`),
    ...(included.length ? new Set(paths.map((path) => `+incdir+${folderOf(path)}`)) : []),
    ...bench,
    ...paths.filter((path) => !included.includes(baseName(path))),
    '',
  ].join('\n');
}

const withBench = (
  blocks: number,
): string => `Run either line in this folder. It prints PASS or FAIL, and its exit status is 0 only for PASS.

    ${icarusCommand}
    verilator --binary -Wno-fatal --top-module ${benchName} -f files.f && obj_dir/V${benchName}

Icarus knows only part of SystemVerilog, so take Verilator if it refuses your code. For waveforms in
\`tb.vcd\`, add \`-DDUMP\`, and for Verilator \`--trace\` too.

The bench sends ${blocks} blocks, and checks each result against a software model of the cipher. It
replays, cycle for cycle, what RoundScope put on the core's inputs. So it still holds after you change
the logic, but not after you change the ports or the number of cycles: then export it again. Icarus
starts registers at x, so a core that lacks a reset can fail there.`;

const withoutBench = (reason: string): string =>
  `There is no test bench, because ${reason}. \`files.f\` lists the files for a simulator.`;

const stuck = 'the core does not give a result for every block';

/** The bench has the message's blocks as they reach a right core, and some more. */
export function* builtBundle(core: Core, whole: Message, doubt?: Doubt): Work<Files> {
  const { design, reference, fillRoms } = core;
  const { files = {}, cipher } = design;
  const message = { ...whole, blocks: whole.blocks.slice(0, mostVectors) };
  const decrypt = usesDecryption(message);
  let fedBack = 0n;
  const own = cipherInputs(message, cipher).map((value, index): Trial => {
    const trial = {
      key: keyFor(design, at(message.blocks, index).key),
      input: value ^ fedBack,
      decrypt,
    };
    if (feedsBack(message)) fedBack = reference.crypt(trial.key, trial.input, decrypt);
    return trial;
  });
  const last = at(own, own.length - 1);
  const trials = [...own, ...furtherTrials(design, last, addedBlocks(design.cycles.atMost))];

  const recording = yield* recorded(core, trials, message.program);
  const exits = recording && (yield* exitsOf(core, furtherTrials(design, last, tellingBlocks)));
  const bench: Files =
    recording && exits ? { [`${benchName}.sv`]: replayBench(core, trials, recording, exits) } : {};
  const unfound = design.ports.shares
    ? 'its results leave in shares, which a bench that only replays cannot join'
    : 'its results do not keep to the same pins and cycles';
  const running = exits ? withBench(trials.length) : withoutBench(recording ? unfound : stuck);
  const warning = doubt
    ? `RoundScope found that it is ${doubt.title}. ${doubt.reason} A few blocks may not show that.\n\n`
    : '';
  return {
    ...files,
    ...romFiles(hardwareRoms(core.signals, fillRoms?.(last.key, message.program))),
    ...bench,
    'files.f': fileList(design, Object.keys(bench)),
    'README.md': `# ${design.top}\n\nYour core for ${cipherTitle(cipher)}, exported from RoundScope. Its files are unchanged.\n\n${warning}${running}\n`,
  };
}
