// Basic RECTANGLE-128: one round per cycle, with the key schedule beside it. Encrypts only.
// The XOR gates of the round add the final key, in the cycle in which the result leaves.
module rectangle_basic (
  input  logic         clk_i,
  input  logic         rst_i,
  input  logic         key_valid_i,
  output logic         key_ready_o,
  input  logic [127:0] key_i,
  input  logic         data_valid_i,
  output logic         data_ready_o,
  input  logic [63:0]  data_i,
  output logic         result_valid_o,
  output logic [63:0]  result_o
);

  // The round constants come from an LFSR, which counts the rounds too.

  logic       busy;
  logic [4:0] constant;

  basic_control #(.CountBits(5), .First(5'h01), .Last(5'h1d)) u_control (
    .busy_o(busy), .count_o(constant), .next_count_i({constant[3:0], constant[4] ^ constant[2]}), .*
  );

  // The key schedule. Its register holds the rows' low halves, which are the round key, at the top.

  logic [127:0] key_q, key_d, new_key, key_next;
  logic [63:0]  round_key;

  for (genvar r = 0; r < 4; r++) begin : g_row
    assign {new_key[16*r+:16], new_key[64+16*r+:16]} = key_i[32*r+:32];
  end

  rectangle_key_step #(.KeyBits(128)) u_key_step (
    .key_i(key_q), .constant_i(constant), .key_o(key_next)
  );

  assign round_key = key_q[127:64];
  assign key_d     = busy ? key_next : new_key;

  // The round. Between blocks the registers follow the ports, which saves an enable on every bit.

  logic [63:0] state_q, state_d, keyed, substituted, shifted;

  assign keyed       = state_q ^ round_key;
  assign substituted = rectangle_pkg::sub_column(keyed);
  assign shifted     = rectangle_pkg::shift_row(substituted);
  assign state_d     = busy ? shifted : data_i;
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
    .after_i (busy ? shifted : keyed),
    .key_i   (round_key)
  );

  key_probe #(.ConstantBits(5)) u_key_probe (
    .busy_i(busy), .done_i(1'b1), .step_i(u_control.teach_round), .constant_i(constant)
  );
`endif

endmodule
