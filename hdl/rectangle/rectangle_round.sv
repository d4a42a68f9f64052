// A RECTANGLE round for designs whose state already has the round key in it: the two other layers,
// and then the key of the next round. The last round thus adds the final key.
//
// In this order an output bit depends on five inputs, which is one LUT of an FPGA.
module rectangle_round (
  input  logic [63:0] state_i,     // the state XOR K[i]
  input  logic [63:0] next_key_i,  // K[i+1]
  output logic [63:0] state_o
);

  logic [63:0] substituted, shifted;

  assign substituted = rectangle_pkg::sub_column(state_i);
  assign shifted     = rectangle_pkg::shift_row(substituted);
  assign state_o     = shifted ^ next_key_i;

endmodule
