// Basic GIFT-64-128: one round per cycle, with the key schedule beside it. Encrypts only.
module gift_basic (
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
  logic [5:0] constant;

  basic_control #(
    .CountBits(6), .First(gift_pkg::FirstConstant), .Last(gift_pkg::LastConstant)
  ) u_control (
    .busy_o(busy), .count_o(constant), .next_count_i(gift_pkg::next_constant(constant)), .*
  );

  // The key schedule is only wiring.

  logic [127:0] key_q, key_d, key_next;
  logic [31:0]  round_key;

  assign round_key = key_q[31:0];
  assign key_next  = gift_pkg::next_key(key_q);
  assign key_d     = busy ? key_next : key_i;

  // The round. Between blocks the registers follow the ports, which saves an enable on every bit.

  logic [63:0] state_q, state_d, substituted, permuted, keyed;

  assign substituted = gift_pkg::sub_cells(state_q);
  assign permuted    = gift_pkg::perm_bits(substituted);
  assign keyed       = gift_pkg::add_round_key(permuted, round_key, constant);
  assign state_d     = busy ? keyed : data_i;
  assign result_o    = state_q;

  always_ff @(posedge clk_i) begin
    state_q <= state_d;
    key_q   <= key_d;
  end

`ifdef TEACH
  round_probe #(.BlockBits(64), .KeyBits(32)) u_round_probe (
    .busy_i  (busy),
    .done_i  (1'b1),
    .block_i (u_control.teach_block),
    .round_i (u_control.teach_round),
    .before_i(state_q),
    .after_i (keyed),
    .key_i   (round_key)
  );

  key_probe #(.ConstantBits(6)) u_key_probe (
    .busy_i(busy), .done_i(1'b1), .step_i(u_control.teach_round), .constant_i(constant)
  );
`endif

endmodule
