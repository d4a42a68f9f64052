// SPECK with a key of two words, one round per cycle, behind AXI-Stream ports. Encrypts only.
// After Diehl et al. 2017, which gives the widths and the cycles; the buffers are our reading.
module speck_axis #(
  parameter int WordBits = 48,
  parameter int Width    = 32
) (
  input  logic             clk_i,
  input  logic             rst_i,
  input  logic             key_valid_i,
  output logic             key_ready_o,
  input  logic [Width-1:0] key_i,
  input  logic             data_valid_i,
  output logic             data_ready_o,
  input  logic [Width-1:0] data_i,
  output logic             result_valid_o,
  input  logic             result_ready_i,
  output logic [Width-1:0] result_o
);

  localparam int Rounds = speck_pkg::rounds(WordBits, 2);

  require #(Rounds != 0) u_legal ();

  logic [WordBits-1:0]       x_q, y_q, x_d, y_d, l_q, k_q, x_next, y_next, l_next, k_next;
  logic [2*WordBits-1:0]     new_block, new_key, finished;
  logic [$clog2(Rounds)-1:0] round;
  logic                      running, advance, ending;

`ifndef SYNTHESIS
  logic       teach_busy;
  logic [7:0] teach_block;
`endif

  axis_shell #(Width, 2 * WordBits, 2 * WordBits) u_shell (
`ifndef SYNTHESIS
    .teach_busy_o (teach_busy),
    .teach_block_o(teach_block),
`endif
    .new_key_o  (new_key),
    .new_block_o(new_block),
    .running_o  (running),
    .advance_o  (advance),
    .ending_i   (ending),
    .finished_i (finished),
    .*
  );

  axis_round_counter #(0, Rounds - 1) u_counter (
    .clk_i, .running_i(running), .advance_i(advance), .round_o(round), .ending_o(ending)
  );

  speck_rounds #(WordBits, 2) u_rounds (
`ifndef SYNTHESIS
    .teach_busy_i (teach_busy),
    .teach_block_i(teach_block),
`endif
    .block_i({x_q, y_q}),
    .key_i  ({l_q, k_q}),
    .round_i(round),
    .block_o({x_next, y_next}),
    .early_o(finished),
    .key_o  ({l_next, k_next})
  );

  assign {x_d, y_d} = running ? {x_next, y_next} : new_block;

  always_ff @(posedge clk_i) begin
    if (advance) begin
      x_q <= x_d;
      y_q <= y_d;
      l_q <= running ? l_next : new_key[WordBits+:WordBits];
      k_q <= running ? k_next : new_key[0+:WordBits];
    end
  end

endmodule
