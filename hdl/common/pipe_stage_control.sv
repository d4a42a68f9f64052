// Control of one stage of a partial pipeline, which keeps each block for Cycles cycles of rounds.
//
// A stage hands its last round straight to the next stage's registers, and takes a new block at
// the same edge. The final stage has nobody to hand to: it stores its last round as well, and so
// needs one more cycle, in which its registers show the result.
module pipe_stage_control #(
  parameter  int Cycles    = 2,
  parameter  bit Final     = 1'b0,
  localparam int CountBits = Cycles > 1 ? $clog2(Cycles) : 1
) (
  input  logic                 clk_i,
  input  logic                 rst_i,
  input  logic                 offer_i,  // a block waits at the stage's input
  output logic                 keep_o,   // the registers take this stage's rounds, not the input
  output logic                 offer_o,  // to the next stage, or the result is valid
  output logic [CountBits-1:0] count_o   // cycles that the block has spent here
);

  logic                 busy_q, last;
  logic [CountBits-1:0] count_q;

  assign last    = busy_q && count_q == CountBits'(Cycles - 1);
  assign keep_o  = busy_q && (Final || !last);
  assign count_o = count_q;

  always_ff @(posedge clk_i) begin
    busy_q  <= !rst_i && (keep_o ? !last : offer_i);
    count_q <= keep_o ? count_q + 1'b1 : '0;
  end

  if (Final) begin : g_final
    logic done_q;
    always_ff @(posedge clk_i) done_q <= !rst_i && last;
    assign offer_o = done_q;
  end else begin : g_inner
    assign offer_o = last;
  end

`ifdef TEACH
  logic [7:0] teach_block;
  teach_counter u_teach_block (.clk_i, .rst_i, .event_i(last), .count_o(teach_block));
`endif

endmodule
