// PRESENT-80, one round per cycle, behind AXI-Stream ports. Encrypts only.
// After Diehl et al. 2017, which gives the widths and the cycles; the buffers are our reading.
//
// A 32nd cycle adds the final key with the XOR gates of the round, and the result leaves there.
module present_axis (
  input  logic        clk_i,
  input  logic        rst_i,
  input  logic        key_valid_i,
  output logic        key_ready_o,
  input  logic [15:0] key_i,
  input  logic        data_valid_i,
  output logic        data_ready_o,
  input  logic [15:0] data_i,
  output logic        result_valid_o,
  input  logic        result_ready_i,
  output logic [15:0] result_o
);

  localparam int Rounds = 31;

  logic [63:0] state_q, new_block, round_key, keyed, substituted, permuted;
  logic [79:0] key_q, new_key, rotated, key_next;
  logic        running, advance, ending;
  /* verilator lint_off UNUSEDSIGNAL */
  logic [5:0]  round;  // the key schedule needs only the lower five bits
  /* verilator lint_on UNUSEDSIGNAL */

  axis_shell #(.Width(16), .BlockBits(64), .KeyBits(80)) u_shell (
    .new_key_o  (new_key),
    .new_block_o(new_block),
    .running_o  (running),
    .advance_o  (advance),
    .ending_i   (ending),
    .finished_i (keyed),
    .*
  );

  axis_round_counter #(.First(1), .Last(Rounds + 1)) u_counter (
    .clk_i, .running_i(running), .advance_i(advance), .round_o(round), .ending_o(ending)
  );

  // The round

  assign round_key   = key_q[79:16];
  assign keyed       = state_q ^ round_key;
  assign substituted = present_pkg::sbox_layer(keyed);
  assign permuted    = present_pkg::p_layer(substituted);

  // The key schedule: rotate left by 61, substitute the top nibble, and add the round's number.

  assign rotated = {key_q[18:0], key_q[79:19]};
  assign key_next = {
    present_pkg::sbox(rotated[79:76]), rotated[75:20], rotated[19:15] ^ round[4:0], rotated[14:0]
  };

  always_ff @(posedge clk_i) begin
    if (advance) begin
      state_q <= running ? permuted : new_block;
      key_q   <= running ? key_next : new_key;
    end
  end

`ifdef TEACH
  round_probe #(.BlockBits(64), .KeyBits(64)) u_round_probe (
    .busy_i  (u_shell.teach_busy),
    .done_i  (1'b1),
    .block_i (u_shell.teach_block),
    .round_i (8'(round) - 8'd1),
    .before_i(state_q),
    .after_i (running ? permuted : keyed),
    .key_i   (round_key)
  );

  key_probe #(.ConstantBits(5)) u_key_probe (
    .busy_i(running), .done_i(1'b1), .step_i(8'(round) - 8'd1), .constant_i(round[4:0])
  );
`endif

endmodule
