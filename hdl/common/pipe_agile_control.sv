// Control of a full pipeline in which every block brings its key. Nothing ever has to wait, so
// the core is always ready, and only the valid bits are left.
module pipe_agile_control #(
  parameter int Stages = 44
) (
`ifndef SYNTHESIS
  output logic [Stages-1:0]      teach_busy_o,   // for each stage
  output logic [Stages-1:0][7:0] teach_block_o,
`endif
  input  logic                   clk_i,
  input  logic                   rst_i,
  input  logic                   key_valid_i,
  output logic                   key_ready_o,
  input  logic                   data_valid_i,
  output logic                   data_ready_o,
  output logic                   result_valid_o
);

  /* verilator lint_off UNUSEDSIGNAL */
  logic [Stages-1:0] busy;  // no stage needs its own bit: an empty one computes as well
  /* verilator lint_on UNUSEDSIGNAL */
  logic              done_q;

  pipe_valid #(Stages) u_valid (
`ifndef SYNTHESIS
    .teach_block_o,
`endif
    .clk_i,
    .rst_i,
    .enter_i(key_valid_i && data_valid_i),
    .valid_o(busy)
  );

  always_ff @(posedge clk_i) done_q <= !rst_i && busy[Stages-1];

  assign key_ready_o    = 1'b1;
  assign data_ready_o   = 1'b1;
  assign result_valid_o = done_q;

`ifndef SYNTHESIS
  assign teach_busy_o = busy;
`endif

endmodule
