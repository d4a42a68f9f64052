// Basic PRESENT: one round per cycle, with the key schedule beside it. Encrypts only.
// The XOR gates of the round add the final key, in the cycle in which the result leaves.
module present_basic #(
  parameter int KeyBits = 80
) (
  input  logic               clk_i,
  input  logic               rst_i,
  input  logic               key_valid_i,
  output logic               key_ready_o,
  input  logic [KeyBits-1:0] key_i,
  input  logic               data_valid_i,
  output logic               data_ready_o,
  input  logic [63:0]        data_i,
  output logic               result_valid_o,
  output logic [63:0]        result_o
);

  logic       busy;
  logic [4:0] count;

  basic_control #(.CountBits(5), .First(5'd1), .Last(5'd31)) u_control (
    .busy_o(busy), .count_o(count), .next_count_i(count + 1'b1), .*
  );

  // The key schedule

  logic [KeyBits-1:0] key_q, key_d, key_next;
  logic [63:0]        round_key;

  present_key_step #(.KeyBits(KeyBits)) u_key_step (
    .key_i(key_q), .round_i(count), .key_o(key_next)
  );

  assign round_key = key_q[KeyBits-1-:64];
  assign key_d     = busy ? key_next : key_i;

  // The round. Between blocks the registers follow the ports, which saves an enable on every bit.

  logic [63:0] state_q, state_d, keyed, substituted, permuted;

  assign keyed       = state_q ^ round_key;
  assign substituted = present_pkg::sbox_layer(keyed);
  assign permuted    = present_pkg::p_layer(substituted);
  assign state_d     = busy ? permuted : data_i;
  assign result_o    = keyed;

  always_ff @(posedge clk_i) begin
    state_q <= state_d;
    key_q   <= key_d;
  end

`ifdef TEACH
  round_probe #(.BlockBits(64), .KeyBits(64)) u_round_probe (
    .busy_i  (busy || result_valid_o),
    .done_i  (1'b1),
    .block_i (u_control.teach_block - 8'(result_valid_o)),
    .round_i (u_control.teach_round),
    .before_i(state_q),
    .after_i (busy ? permuted : keyed),
    .key_i   (round_key)
  );

  key_probe #(.ConstantBits(5)) u_key_probe (
    .busy_i(busy), .done_i(1'b1), .step_i(u_control.teach_round), .constant_i(count)
  );
`endif

endmodule
