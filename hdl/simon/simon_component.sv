// One SIMON round on the ports of a core, after Wetzels and Bokslag 2016, section 3.2.
//
// A building block, not a cipher: its key is one round key, which comes in the same cycle as
// the block. It has no register, so the result leaves in that cycle too.
module simon_component #(
  parameter int WordBits = 32
) (
  /* verilator lint_off UNUSEDSIGNAL */
  input  logic                  clk_i,
  input  logic                  rst_i,
  input  logic                  key_valid_i,
  /* verilator lint_on UNUSEDSIGNAL */
  output logic                  key_ready_o,
  input  logic [WordBits-1:0]   key_i,
  input  logic                  data_valid_i,
  output logic                  data_ready_o,
  input  logic [2*WordBits-1:0] data_i,
  output logic                  result_valid_o,
  output logic [2*WordBits-1:0] result_o
);

  assign key_ready_o    = 1'b1;
  assign data_ready_o   = 1'b1;
  assign result_valid_o = data_valid_i;

  simon_round #(.WordBits(WordBits)) u_round (
    .x_i(data_i[WordBits+:WordBits]),
    .y_i(data_i[0+:WordBits]),
    .key_i,
    .x_o(result_o[WordBits+:WordBits]),
    .y_o(result_o[0+:WordBits])
  );

`ifdef TEACH
  logic [7:0] teach_block;
  teach_counter u_teach_block (.clk_i, .rst_i, .event_i(data_valid_i), .count_o(teach_block));

  round_probe #(.BlockBits(2 * WordBits), .KeyBits(WordBits)) u_round_probe (
    .busy_i  (data_valid_i),
    .done_i  (1'b1),
    .block_i (teach_block),
    .round_i (8'd0),
    .before_i(data_i),
    .after_i (result_o),
    .key_i
  );
`endif

`ifndef SYNTHESIS
  lockstep_rules #(.KeyWords(1), .DataWords(1), .DataFirst(0)) u_rules (.*);
`endif

endmodule
