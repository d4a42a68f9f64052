// Needs OpenSTA and ROUNDSCOPE_IHP_LIBERTY, and fails without them (docs/contributing/cores.md).
import { afterEach, expect, test, vi } from 'vitest';
import { ihpFlow } from '../../wasm/synthesis/ihp';
import { cellTableFromLibrary, libraryPath } from '../../wasm/synthesis/ihpLibrary';
import { onWorkbench } from '../../wasm/synthesis/measure';
import { clocksOf } from '../../wasm/synthesis/timing';
import { designsMatching } from '../../wasm/work';
import { clockSlewPs } from '../../web/synthesis/ihp/timer';
import { writePlainNetlist } from '../support/openSta';

afterEach(() => vi.unstubAllEnvs());

test('the cell table holds the library’s figures', async () => {
  const lineForEach = JSON.stringify(cellTableFromLibrary()).replace(
    /"sg13g2_\w+":|\{"name"/g,
    '\n$&',
  );
  await expect(`${lineForEach}\n`).toMatchFileSnapshot('../../web/synthesis/ihp/cellTable.json');
});

test.each([
  ['', /needs IHP's cell library/],
  ['docs', /There is no file/],
])('a library at "%s" is refused', (setting, message) => {
  vi.stubEnv('ROUNDSCOPE_IHP_LIBERTY', setting);
  expect(libraryPath).toThrow(message);
});

// Prints "path,FROM,TO,NS" for each pair of clock edges that a path joins.
const timing = (wireModel) => `read_liberty ${libraryPath()}
read_verilog netlist.v
link_design timed
set_wire_load_model -name ${wireModel}
set period 1000.0
foreach clock {clk key_clk} { create_clock -name $clock -period $period [get_ports $clock] }
set_clock_transition ${clockSlewPs / 1000} [all_clocks]
foreach {from start} {posedge rise negedge fall} { foreach {to end} {posedge rise negedge fall} {
  foreach clock {clk key_clk} {
    set allowed [expr {$from == $to ? $period : $period / 2}]
    foreach path [find_timing_paths -path_delay max -\${start}_from [get_clocks $clock] -\${end}_to [get_clocks clk]] {
      puts "path,$from $clock,$to clk,[expr {$allowed - [$path slack] * 1e9}]"
    }
  }
} }`;

const sample = [
  'simon64_128-(serial1|otfk|multi5|inner2|kap|outer|round)$',
  'speck64_128-(serial4|iterated|pp)$',
  '(aes128|present80)-axis',
  'rectangle80-(ram-sbox|unroll5)',
  'led80-softcore',
];

test.concurrent.each(designsMatching(process.env.DESIGNS ? [process.env.DESIGNS] : sample))(
  'OpenSTA, with the whole library, gives the clocks of $id within 6 %',
  (design) =>
    onWorkbench('ihp', design, async (bench) => {
      const ours = await ihpFlow.measure(bench, design);
      await writePlainNetlist(bench);
      await bench.write('time.tcl', timing(ours.wireModel));
      const report = await bench.run('sta', '-no_init', '-no_splash', '-exit', 'time.tcl');
      // OpenSTA carries on after an error, and takes an unknown cell for one without paths.
      expect(report).not.toMatch(/^Error|black box/m);
      const paths = [...report.matchAll(/^path,(.+),(.+),(.+)$/gm)].map(([, from, to, ns]) => ({
        from,
        to,
        ns: Number(ns),
      }));
      for (const [name, mhz] of Object.entries(clocksOf(design, paths))) {
        expect(Math.abs(ours[name] / mhz - 1), name).toBeLessThan(0.06);
      }
    }),
);
