// One round of Ascon's permutation: a constant, 64 S-boxes, and the linear layer.
module ascon_round (
  input  logic [3:0]   round_i,  // 0 to 11
  input  logic [319:0] state_i,  // S0 at the high end
  output logic [319:0] state_o
);

  logic [7:0]   constant;
  logic [319:0] after_constant, after_sboxes, after_linear;

  // The constant goes into the low byte of S2.
  assign constant       = ascon_pkg::round_constant(round_i);
  assign after_constant = state_i ^ {184'b0, constant, 128'b0};

  ascon_sboxes #(.Columns(64)) u_sboxes (.words_i(after_constant), .words_o(after_sboxes));

  assign after_linear = ascon_pkg::linear_layer(after_sboxes);
  assign state_o      = after_linear;

endmodule
