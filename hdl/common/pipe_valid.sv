// Marks which registers of a full pipeline hold a block. The marks move on in every cycle, as the
// blocks do, and they are all that such a pipeline needs to reset. Depth is at least 2.
module pipe_valid #(
  parameter int Depth = 2  // registers that a block passes
) (
  input  logic             clk_i,
  input  logic             rst_i,
  input  logic             enter_i,  // a block goes into register 0 at this edge
  output logic [Depth-1:0] valid_o
);

  logic [Depth-1:0] valid_q;

  always_ff @(posedge clk_i) begin
    if (rst_i) valid_q <= '0;
    else valid_q <= {valid_q[Depth-2:0], enter_i};
  end

  assign valid_o = valid_q;

`ifdef TEACH
  logic [7:0]            teach_entered;
  logic [Depth-1:0][7:0] teach_block;  // the number of the block in each register

  teach_counter u_teach_entered (.clk_i, .rst_i, .event_i(enter_i), .count_o(teach_entered));

  always_ff @(posedge clk_i) teach_block <= {teach_block[Depth-2:0], teach_entered};
`endif

endmodule
