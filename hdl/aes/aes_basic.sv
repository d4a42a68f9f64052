// Basic AES-128: one round per cycle, with the key schedule beside it. Encrypts only.
// The XOR gates of the round add the first key, as the block loads.
module aes_basic (
  input  logic         clk_i,
  input  logic         rst_i,
  input  logic         key_valid_i,
  output logic         key_ready_o,
  input  logic [127:0] key_i,
  input  logic         data_valid_i,
  output logic         data_ready_o,
  input  logic [127:0] data_i,
  output logic         result_valid_o,
  output logic [127:0] result_o
);

  logic       busy, last_round;
  logic [3:0] count;

  basic_control #(.CountBits(4), .Last(4'd9)) u_control (
    .busy_o(busy), .count_o(count), .next_count_i(count + 1'b1), .*
  );

  assign last_round = count == 4'd9;

  // The key schedule. A round adds the key that is made in the same cycle.

  logic [127:0] key_q, key_d, key_next;
  logic [7:0]   rcon;

  assign rcon  = aes_pkg::rcon(count);
  assign key_d = busy ? key_next : key_i;

  aes_key_step u_key_step (.backward_i(1'b0), .key_i(key_q), .rcon_i(rcon), .key_o(key_next));

  // The round

  logic [127:0] state_q, state_d, substituted, shifted, mixed, layered, unkeyed;

  for (genvar b = 0; b < 16; b++) begin : g_byte
    assign substituted[8*b+:8] = aes_round_pkg::sub_byte(state_q[8*b+:8], 1'b0);
  end

  assign shifted = aes_round_pkg::shift_rows(substituted, 1'b0);

  for (genvar c = 0; c < 4; c++) begin : g_column
    assign mixed[32*c+:32] = aes_round_pkg::mix_column(shifted[32*c+:32]);
  end

  assign layered  = last_round ? shifted : mixed;
  assign unkeyed  = busy ? layered : data_i;
  assign state_d  = unkeyed ^ key_d;
  assign result_o = state_q;

  always_ff @(posedge clk_i) begin
    state_q <= state_d;
    key_q   <= key_d;
  end

`ifdef TEACH
  round_probe #(.BlockBits(128), .KeyBits(128)) u_round_probe (
    .busy_i  (busy || u_control.start),
    .done_i  (1'b1),
    .block_i (u_control.teach_block),
    .round_i (busy ? u_control.teach_round + 8'd1 : 8'd0),
    .before_i(busy ? state_q : data_i),
    .after_i (state_d),
    .key_i   (key_d)
  );

  key_probe #(.ConstantBits(8)) u_key_probe (
    .busy_i(busy), .done_i(1'b1), .step_i(8'(count)), .constant_i(rcon)
  );
`endif

endmodule
