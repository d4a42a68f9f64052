// OpenSTA reads only the plainest Verilog.
const plainNetlist =
  'read_json mapped.json; splitnets; opt_clean -purge; rename -hide w:* x:* %d; ' +
  'write_verilog -noattr -noexpr -simple-lhs netlist.v';

/** Writes netlist.v from what the `ihp` flow left on the bench. */
export const writePlainNetlist = (bench) =>
  bench.run('yosys', '-q', '-p', `read_liberty -lib cells.lib; ${plainNetlist}`);
