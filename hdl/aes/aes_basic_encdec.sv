// Basic AES-128 that also decrypts, with no key RAM. basic_encdec_control gives the timing.
//
// The two directions share the inversion in each S-box, and MixColumns. Encryption adds the key
// after MixColumns and decryption before it, so there are two rows of XOR gates. The earlier row
// also serves where nothing is mixed: as a block loads, and in the last round.
module aes_basic_encdec (
  input  logic         clk_i,
  input  logic         rst_i,
  input  logic         key_valid_i,
  output logic         key_ready_o,
  input  logic [127:0] key_i,
  input  logic         data_valid_i,
  output logic         data_ready_o,
  input  logic [127:0] data_i,
  input  logic         decrypt_i,
  output logic         result_valid_o,
  output logic [127:0] result_o
);

  logic       busy, stepping, backward, mixes;
  logic [3:0] count;

  basic_encdec_control #(.CountBits(4), .Last(4'd9), .Turn(4'd9), .BackFirst(4'd9)) u_control (
    .busy_o(busy), .stepping_o(stepping), .backward_o(backward), .count_o(count), .*
  );

  assign mixes = busy && count != (backward ? 4'd0 : 4'd9);

  // The key schedule. A round adds the key that is made in the same cycle.

  logic [127:0] key_q, key_d, key_next;
  logic [7:0]   rcon;

  assign rcon  = aes_pkg::rcon(count);
  assign key_d = stepping ? key_next : key_i;

  aes_key_step u_key_step (.backward_i(backward), .key_i(key_q), .rcon_i(rcon), .key_o(key_next));

  // The round

  logic [127:0] state_q, state_d, substituted, shifted, unkeyed, keyed;
  logic [127:0] premixed, unmixed, mixed, late_key, mixed_keyed;

  for (genvar b = 0; b < 16; b++) begin : g_byte
    assign substituted[8*b+:8] = aes_round_pkg::sub_byte(state_q[8*b+:8], backward);
  end

  assign shifted = aes_round_pkg::shift_rows(substituted, backward);
  assign unkeyed = busy ? shifted : data_i;
  assign keyed   = unkeyed ^ key_d;
  assign unmixed = backward ? premixed : shifted;

  for (genvar c = 0; c < 4; c++) begin : g_column
    assign premixed[32*c+:32] = aes_round_pkg::premix_column(keyed[32*c+:32]);
    assign mixed[32*c+:32]    = aes_round_pkg::mix_column(unmixed[32*c+:32]);
  end

  assign late_key    = backward ? '0 : key_d;
  assign mixed_keyed = mixed ^ late_key;
  assign state_d     = mixes ? mixed_keyed : keyed;
  assign result_o    = state_q;

  always_ff @(posedge clk_i) begin
    state_q <= state_d;
    key_q   <= key_d;
  end

`ifdef TEACH
  round_probe #(.BlockBits(128), .KeyBits(128)) u_round_probe (
    .busy_i  (busy || data_valid_i && data_ready_o),
    .done_i  (1'b1),
    .block_i (u_control.teach_block),
    .round_i (busy ? u_control.teach_round + 8'd1 : 8'd0),
    .before_i(busy ? state_q : data_i),
    .after_i (state_d),
    .key_i   (key_d)
  );

  key_probe #(.ConstantBits(8)) u_key_probe (
    .busy_i(stepping), .done_i(1'b1), .step_i(8'(count)), .constant_i(rcon)
  );
`endif

endmodule
