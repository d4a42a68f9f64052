// The folder of a core with labelled blocks. It has no shell, which serves only block ciphers.
import { modelOf } from '../../../../ciphers/models';
import { blockCountOf } from '../../../../engine/job';
import type { Core } from '../../../../engine/machine';
import { timingJob } from '../../../../engine/runs/byteRun';
import { allOutcomes } from '../../../../engine/runs/measure';
import { at } from '../../../../lib/arrays';
import { fuseSocCore } from '../fuseSoc';
import type { Files } from '../roms';
import { labelledOf, type SimulatedBlock } from '../vectors';
import { fileList } from '../verilog';
import { aeadTop, aeadTopName, messageBench } from './bench';
import messageTester from './message_tester.sv?raw';
import { aeadReadme } from './readme';
import { trialsFor } from './trials';

function cyclesFor(core: Core, textBytes: number): number {
  const job = timingJob(core.design, { mode: 'aead', textBytes, adBytes: 0, decrypt: false });
  const outcomes = allOutcomes(core.start('bulk', job), blockCountOf(job));
  return at(outcomes, outcomes.length - 1).lastOut + 1;
}

/** `bare` is the core's RTL, and `vectors` those of the blocks, with their folder. */
export function aeadFiles(
  core: Core,
  bare: Files,
  vectors: Files,
  blocks: SimulatedBlock[],
  coreGe?: number,
): Files {
  const { design } = core;
  const cycles = [0, 16, 32, 1024].map((bytes): [number, number] => [
    bytes,
    cyclesFor(core, bytes),
  ]);
  const [, emptyCycles] = at(cycles, 0);
  const trials = trialsFor(
    modelOf(design.cipher),
    labelledOf(blocks),
    emptyCycles / design.cipher.rounds,
  );
  const rtl = { ...bare, [`${aeadTopName}.sv`]: aeadTop(design) };
  const bench = {
    'message_tester.sv': messageTester,
    'tb.sv': messageBench(design, trials, emptyCycles + 1000),
  };
  const [rtlPaths, benchPaths] = [Object.keys(rtl), Object.keys(bench)];
  return {
    'README.md': aeadReadme({
      design,
      coreGe,
      cycles,
      hasVectors: Object.keys(vectors).length > 0,
    }),
    ...rtl,
    ...bench,
    'rtl.f': fileList([], rtlPaths),
    'files.f': fileList([], [...rtlPaths, ...benchPaths]),
    [`${design.id}.core`]: fuseSocCore(design, rtlPaths, benchPaths, [], aeadTopName),
    ...vectors,
  };
}
