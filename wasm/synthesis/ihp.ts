// Area and clock in IHP's open 130 nm library, before layout.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import which from 'which';
import { repository, runTool } from '../tools';
import { type Flow, rounded } from './flow';
import { mapFlipFlops, readWrappedCore } from './rtl';
import { cellsMatching, type Statistics, statisticsFile, writeStatistics } from './statistics';
import { clocksOf, type TimedPath, timingWrapper } from './timing';

const library = {
  file: 'sg13g2_stdcell_typ_1p20V_25C.lib',
  revision: '0.1.4',
  sha256: '7677a8918689f452e80405ad16a83e744709342574f2aedcc507c2758986b396',
  nand2Um2: 7.2576,
};

function libraryPath(): string {
  const setting = process.env.ROUNDSCOPE_IHP_LIBERTY;
  const advice = `Set ROUNDSCOPE_IHP_LIBERTY to ${library.file} or its folder (see docs/area.md).`;
  if (!setting) throw new Error(`The ihp flow needs IHP's cell library. ${advice}`);
  const path = resolve(setting, setting.endsWith('.lib') ? '' : library.file);
  if (!existsSync(path)) throw new Error(`There is no file ${path}. ${advice}`);
  if (createHash('sha256').update(readFileSync(path)).digest('hex') !== library.sha256) {
    throw new Error(`${path} is not revision ${library.revision} of the library. ${advice}`);
  }
  return path;
}

// Maps for speed, then buffers and sizes. Yosys's own recipe turns fast adders back into ripples.
const abcScript = '+strash;&get,-n;&dch;&nf;&put;buffer,-c;topo;upsize;dnsize';

const mapping = (rtl: string): string =>
  [
    ...readWrappedCore,
    'synth -flatten -noabc -run :check',
    ...mapFlipFlops(rtl),
    `abc -liberty cells.lib -constr abc.constr -script ${abcScript}`,
    'opt_clean -purge',
    `${writeStatistics} -liberty cells.lib`,
    // OpenSTA reads only the plainest Verilog.
    'setattr -unset keep_hierarchy',
    'flatten',
    'splitnets',
    'opt_clean -purge',
    'rename -hide w:* x:* %d',
    'write_verilog -noattr -noexpr -simple-lhs netlist.v',
  ].join('\n');

// Prints "path,FROM,TO,NS" for each pair of clock edges that a path joins.
const timing = `read_liberty cells.lib
read_verilog netlist.v
link_design timed
set period 1000.0
foreach clock {clk key_clk} { create_clock -name $clock -period $period [get_ports $clock] }
foreach {from start} {posedge rise negedge fall} { foreach {to end} {posedge rise negedge fall} {
  foreach clock {clk key_clk} {
    set allowed [expr {$from == $to ? $period : $period / 2}]
    foreach path [find_timing_paths -path_delay max -\${start}_from [get_clocks $clock] -\${end}_to [get_clocks clk]] {
      puts "path,$from $clock,$to clk,[expr {$allowed - [$path slack] * 1e9}]"
    }
  }
} }
puts finished`;

function readPaths(report: string): TimedPath[] {
  // OpenSTA carries on after an error, and takes an unknown cell for one without paths.
  const trouble = /^Error.*|.*black box.*/m.exec(report)?.[0];
  if (trouble || !/^finished/m.test(report)) throw new Error(`OpenSTA: ${trouble ?? report}`);
  return [...report.matchAll(/^path,(.+),(.+),(.+)$/gm)].map(([, from = '', to = '', ns]) => ({
    from,
    to,
    ns: Number(ns),
  }));
}

export const ihpFlow: Flow<'ihp'> = {
  settings: library,
  files: (design, rtl) => ({
    // The core stays a module of its own, so that its area leaves out the registers on the ports.
    'timed.sv': timingWrapper(design, '(* keep_hierarchy *)'),
    'abc.constr': 'set_driving_cell sg13g2_buf_2\nset_load 5\n',
    'map.ys': mapping(rtl),
    'time.tcl': timing,
  }),

  async prepare() {
    libraryPath();
    if (!which.sync('sta', { nothrow: true })) {
      throw new Error('The ihp flow needs OpenSTA as `sta`. On Debian: apt install opensta');
    }
    const version = await runTool('sta', ['-version'], repository);
    return `OpenSTA ${version.trim()}, SG13G2 ${library.revision}`;
  },

  async measure({ run, readJson }, design) {
    await run('ln', '-s', libraryPath(), 'cells.lib');
    await run('yosys', '-q', 'map.ys');
    const { modules } = await readJson<Statistics>(statisticsFile);
    const [, core] = Object.entries(modules).find(([name]) => name !== '\\timed') ?? [];
    if (!core) throw new Error('Yosys wrote no netlist.');
    const report = await run('sta', '-no_init', '-no_splash', '-exit', 'time.tcl');
    return {
      areaUm2: rounded(core.area, 1),
      flipFlopAreaUm2: rounded(core.sequential_area, 1),
      nand2Equivalents: rounded(core.area / library.nand2Um2, 0),
      flipFlops: cellsMatching(core.num_cells_by_type, /^sg13g2_s?df/),
      ...clocksOf(design, readPaths(report)),
    };
  },

  summary: ({ areaUm2, clock, settledKeyClock }) =>
    `${areaUm2} µm², ${clock} MHz${settledKeyClock ? ` (${settledKeyClock} with a settled key)` : ''}`,
};
