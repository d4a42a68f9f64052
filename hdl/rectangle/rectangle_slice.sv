// One step of a RECTANGLE round that has S-boxes for only a few columns.
//
// The leftmost columns go through the S-boxes and come back in on the right, as the rows move left.
// After the last step all are in place again, and the rows take their rotations in the same cycle.
module rectangle_slice #(
  parameter  int Columns  = 4,
  localparam int StepBits = $clog2(16 / Columns)
) (
  input  logic [StepBits-1:0] step_i,
  input  logic [63:0]         state_i,     // the state XOR K[i], when the round starts
  input  logic [63:0]         next_key_i,  // K[i+1]
  output logic [63:0]         state_o
);

  require #(
    .Holds  (Columns == 2 || Columns == 4 || Columns == 8),
    .Message("Columns must be 2, 4 or 8")
  ) u_legal ();

  logic [4*Columns-1:0] columns;
  logic [63:0]          moved, shifted;
  logic                 last;

  // Mapped on its own, or synthesis would repeat its logic in the multiplexers to gain speed.
`ifdef FPGA
  (* keep_hierarchy *)
`endif
  rectangle_columns #(.Columns(Columns)) u_columns (
    .step_i, .state_i, .next_key_i, .columns_o(columns)
  );

  for (genvar r = 0; r < 4; r++) begin : g_row
    assign moved[16*r+:16] = {state_i[16*r+:16-Columns], columns[Columns*r+:Columns]};
  end

  assign last    = &step_i;
  assign shifted = rectangle_pkg::shift_row(moved);
  assign state_o = last ? shifted : moved;

endmodule
