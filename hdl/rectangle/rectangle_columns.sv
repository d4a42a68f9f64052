// The S-boxes and the key addition for the leftmost columns of a state, in one step of a round.
//
// As in rectangle_round, the state already has K[i] in it and this adds K[i+1]. That happens before
// ShiftRow, so each bit takes the key bit of the place where ShiftRow will put it.
module rectangle_columns #(
  parameter  int Columns  = 4,
  localparam int StepBits = $clog2(16 / Columns)
) (
  input  logic [StepBits-1:0]  step_i,
  input  logic [63:0]          state_i,
  input  logic [63:0]          next_key_i,
  output logic [4*Columns-1:0] columns_o    // row by row
);

  /* verilator lint_off UNUSEDSIGNAL */
  logic [63:0] all_substituted;  // synthesis keeps only the S-boxes whose outputs are used
  /* verilator lint_on UNUSEDSIGNAL */

  logic [63:0]          unshifted_key;
  logic [4*Columns-1:0] substituted, key;

  assign all_substituted = rectangle_pkg::sub_column(state_i);
  assign unshifted_key   = rectangle_pkg::unshift_row(next_key_i);

  for (genvar r = 0; r < 4; r++) begin : g_row
    logic [15:0] key_row;
    assign key_row = unshifted_key[16*r+:16];

    assign substituted[Columns*r+:Columns] = all_substituted[16*r+15-:Columns];
    assign key[Columns*r+:Columns]         = key_row[{~step_i, {(4 - StepBits){1'b0}}}+:Columns];
  end

  assign columns_o = substituted ^ key;

endmodule
