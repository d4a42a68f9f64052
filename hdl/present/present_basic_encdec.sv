// Basic PRESENT-80 that also decrypts, with no key RAM. basic_encdec_control gives the timing.
//
// Either direction begins a round by adding the key, and ends with a key alone. So the two share
// the XOR gates, and each has S-boxes of its own.
module present_basic_encdec (
  input  logic        clk_i,
  input  logic        rst_i,
  input  logic        key_valid_i,
  output logic        key_ready_o,
  input  logic [79:0] key_i,
  input  logic        data_valid_i,
  output logic        data_ready_o,
  input  logic [63:0] data_i,
  input  logic        decrypt_i,
  output logic        result_valid_o,
  output logic [63:0] result_o
);

  logic       busy, stepping, backward;
  logic [4:0] count;

  basic_encdec_control #(
    .CountBits(5), .First(5'd1), .Last(5'd31), .Turn(5'd31), .BackFirst(5'd31), .BackLast(5'd1)
  ) u_control (
    .busy_o(busy), .stepping_o(stepping), .backward_o(backward), .count_o(count), .*
  );

  // The key schedule. Backwards it takes the count out, undoes the S-box, and rotates right by 61.

  logic [79:0] key_q, key_d, key_after, undone, key_before, key_next;
  logic [63:0] round_key;

  present_key_step #(.KeyBits(80)) u_key_step (.key_i(key_q), .round_i(count), .key_o(key_after));

  assign undone     = {present_inverse_pkg::sbox(key_q[79:76]), key_q[75:0]} ^ 80'(count) << 15;
  assign key_before = {undone[60:0], undone[79:61]};
  assign key_next   = backward ? key_before : key_after;
  assign key_d      = stepping ? key_next : key_i;
  assign round_key  = key_q[79:16];

  // The round

  logic [63:0] state_q, state_d, keyed, state_next;
  logic [63:0] substituted, permuted, unpermuted, unsubstituted;

  assign keyed         = state_q ^ round_key;
  assign substituted   = present_pkg::sbox_layer(keyed);
  assign permuted      = present_pkg::p_layer(substituted);
  assign unpermuted    = present_inverse_pkg::p_layer(keyed);
  assign unsubstituted = present_inverse_pkg::sbox_layer(unpermuted);
  assign state_next    = backward ? unsubstituted : permuted;
  assign state_d       = busy ? state_next : data_i;
  assign result_o      = keyed;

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
    .after_i (busy ? state_next : keyed),
    .key_i   (round_key)
  );

  key_probe #(.ConstantBits(5)) u_key_probe (
    .busy_i(stepping), .done_i(1'b1), .step_i(8'(count) - 8'd1), .constant_i(count)
  );
`endif

endmodule
