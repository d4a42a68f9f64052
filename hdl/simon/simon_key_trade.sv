// Lets two rounds trade their keys: each XORs difference_o into its own.
//
// An FPGA has room for that XOR in the LUT that computes the round, but not for a multiplexer.
// So a pair of rounds pays one LUT for each bit instead of two.
module simon_key_trade #(
  parameter int WordBits = 32
) (
  input  logic                trade_i,
  input  logic [WordBits-1:0] early_i,
  input  logic [WordBits-1:0] late_i,
  output logic [WordBits-1:0] difference_o
);

  assign difference_o = trade_i ? early_i ^ late_i : '0;

endmodule
