// Tells the viewer what one round unit is doing. It drives nothing and is never synthesised:
// the viewer finds every instance and reads its ports.
module round_probe #(
  parameter int BlockBits = 64,
  parameter int KeyBits   = 32
) (
  /* verilator lint_off UNUSEDSIGNAL */
  input logic                 busy_i,    // the unit works on a block in this cycle
  input logic                 done_i,    // last cycle of the round: the three values below hold
  input logic [7:0]           block_i,   // blocks since reset, modulo 256
  input logic [7:0]           round_i,   // rounds of this block that came before
  input logic [BlockBits-1:0] before_i,  // states in the cipher's own word order
  input logic [BlockBits-1:0] after_i,
  input logic [KeyBits-1:0]   key_i
  /* verilator lint_on UNUSEDSIGNAL */
);
endmodule
