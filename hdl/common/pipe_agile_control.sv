// Control of a full pipeline in which every block brings its key. The stages never have to wait,
// so only the valid bits are left.
module pipe_agile_control #(
  parameter int Stages = 44
) (
  input  logic clk_i,
  input  logic rst_i,
  input  logic key_valid_i,
  output logic key_ready_o,
  input  logic data_valid_i,
  output logic data_ready_o,
  output logic result_valid_o
);

  /* verilator lint_off UNUSEDSIGNAL */
  logic [Stages-1:0] busy;  // no stage needs its own bit: an empty one computes as well
  /* verilator lint_on UNUSEDSIGNAL */
  logic              done_q;

  pipe_valid #(.Depth(Stages)) u_valid (
    .clk_i,
    .rst_i,
    .enter_i(key_valid_i && data_valid_i),
    .valid_o(busy)
  );

  always_ff @(posedge clk_i) done_q <= !rst_i && busy[Stages-1];

  // A block and its key move together.
  assign key_ready_o    = data_valid_i;
  assign data_ready_o   = key_valid_i;
  assign result_valid_o = done_q;

endmodule
