// Basic TWINE-80: one round per cycle, with the key schedule beside it. Encrypts only.
// The last round has no shuffle. The core shuffles all the same, and the result's wires undo that.
module twine_basic (
  input  logic        clk_i,
  input  logic        rst_i,
  input  logic        key_valid_i,
  output logic        key_ready_o,
  input  logic [79:0] key_i,
  input  logic        data_valid_i,
  output logic        data_ready_o,
  input  logic [63:0] data_i,
  output logic        result_valid_o,
  output logic [63:0] result_o
);

  // The round constants are the powers of x modulo x^6 + x + 1, and count the 36 rounds too.

  localparam logic [5:0] LastConstant = 6'h0b;

  logic       busy;
  logic [5:0] constant, next_constant;

  assign next_constant = {constant[4:1], constant[0] ^ constant[5], constant[5]};

  basic_control #(.CountBits(6), .First(6'h01), .Last(LastConstant)) u_control (
    .busy_o(busy), .count_o(constant), .next_count_i(next_constant), .*
  );

  // The key schedule

  logic [79:0] key_q, key_d, key_next;
  logic [31:0] round_key;

  twine_key_step u_key_step (
    .key_i(key_q), .constant_i(constant), .round_key_o(round_key), .key_o(key_next)
  );

  assign key_d = busy ? key_next : key_i;

  // The round. Between blocks the registers follow the ports, which saves an enable on every bit.

  logic [63:0] state_q, state_d, mixed, shuffled;
  logic [31:0] f;

  assign f        = twine_pkg::f_layer(state_q, round_key);
  assign mixed    = twine_pkg::mix(state_q, f);
  assign shuffled = twine_pkg::shuffle(mixed);
  assign state_d  = busy ? shuffled : data_i;

  for (genvar h = 0; h < 16; h++) begin : g_unshuffle
    localparam int Target = 32'(4'(twine_pkg::Targets >> 60 - 4 * h));
    assign result_o[60-4*h+:4] = state_q[60-4*Target+:4];
  end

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
    .after_i (constant == LastConstant ? mixed : shuffled),
    .key_i   (round_key)
  );

  key_probe #(.ConstantBits(6)) u_key_probe (
    .busy_i    (busy),
    .done_i    (constant != LastConstant),
    .step_i    (u_control.teach_round),
    .constant_i(constant)
  );
`endif

endmodule
