// Tells the viewer what one key-schedule unit is doing. Like round_probe, it is never synthesised.
module key_probe #(
  parameter int ConstantBits = 32
) (
  /* verilator lint_off UNUSEDSIGNAL */
  input logic                    busy_i,     // the schedule runs in this cycle
  input logic                    done_i,     // last cycle of a step whose key a round will use
  input logic [7:0]              step_i,     // steps that came before
  input logic [ConstantBits-1:0] constant_i  // the round constant that this step mixes in
  /* verilator lint_on UNUSEDSIGNAL */
);
endmodule
