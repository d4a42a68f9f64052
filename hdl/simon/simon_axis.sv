// SIMON with a key of two words, one round per cycle, behind AXI-Stream ports. Encrypts only.
// After Diehl et al. 2017, which gives the widths and the cycles; the buffers are our reading.
module simon_axis #(
  parameter int WordBits = 48,
  parameter int Width    = 16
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

  localparam int Rounds = simon_pkg::rounds(WordBits, 2);

  require #(Rounds != 0) u_legal ();

  logic [WordBits-1:0]       x_q, y_q, x_d, y_d, k1_q, k0_q, x_next, y_next, k1_next, k0_next;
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

  logic z;
  simon_z_table #(WordBits, 2) u_z (.step_i(round), .z_o(z));

  simon_rounds #(WordBits, 2) u_rounds (
`ifndef SYNTHESIS
    .teach_busy_i (teach_busy),
    .teach_block_i(teach_block),
    .teach_round_i(8'(round)),
`endif
    .block_i({x_q, y_q}),
    .key_i  ({k1_q, k0_q}),
    .z_i    (z),
    .block_o({x_next, y_next}),
    .early_o(finished),
    .key_o  ({k1_next, k0_next})
  );

  assign {x_d, y_d} = running ? {x_next, y_next} : new_block;

  always_ff @(posedge clk_i) begin
    if (advance) begin
      x_q  <= x_d;
      y_q  <= y_d;
      k1_q <= running ? k1_next : new_key[WordBits+:WordBits];
      k0_q <= running ? k0_next : new_key[0+:WordBits];
    end
  end

endmodule
