// Gathers the digits that pass through a serial core into whole words, for the probes.
// Never synthesised.
module simon_serial_teach #(
  parameter int WordBits = 32,
  parameter int KeyWords = 4,
  parameter int Bits     = 1
) (
  input logic            clk_i,
  input logic            rst_i,
  input logic            run_i,
  input logic            load_i,  // a digit of the key goes in
  input logic [Bits-1:0] x_i,
  input logic [Bits-1:0] y_i,
  input logic [Bits-1:0] new_i,
  input logic [Bits-1:0] key_i,
  input logic [Bits-1:0] constant_i
);

  localparam int Rounds = simon_pkg::rounds(WordBits, KeyWords);

  // teach_word counts key words during the load, and then rounds.
  logic [7:0] teach_digit, teach_word, teach_block;
  logic       teach_word_end, teach_phase_end;

  assign teach_word_end  = teach_digit == 8'(WordBits / Bits - 1);
  assign teach_phase_end = teach_word_end && teach_word == 8'((run_i ? Rounds : KeyWords) - 1);

  teach_counter u_digit (
    .clk_i, .rst_i(rst_i || teach_word_end), .event_i(run_i || load_i), .count_o(teach_digit)
  );
  teach_counter u_word (
    .clk_i, .rst_i(rst_i || teach_phase_end), .event_i(teach_word_end), .count_o(teach_word)
  );
  teach_counter u_block (.clk_i, .rst_i, .event_i(run_i && teach_phase_end), .count_o(teach_block));

  // Each word is whole in the last cycle of a round.
  logic [WordBits-1:0]      teach_x, teach_y, teach_new, teach_key, teach_constant;
  logic [WordBits-Bits-1:0] teach_x_low, teach_y_low, teach_new_low, teach_key_low;
  logic [WordBits-Bits-1:0] teach_constant_low;

  assign teach_x        = {x_i, teach_x_low};
  assign teach_y        = {y_i, teach_y_low};
  assign teach_new      = {new_i, teach_new_low};
  assign teach_key      = {key_i, teach_key_low};
  assign teach_constant = {constant_i, teach_constant_low};

  always_ff @(posedge clk_i) begin
    teach_x_low        <= teach_x[WordBits-1:Bits];
    teach_y_low        <= teach_y[WordBits-1:Bits];
    teach_new_low      <= teach_new[WordBits-1:Bits];
    teach_key_low      <= teach_key[WordBits-1:Bits];
    teach_constant_low <= teach_constant[WordBits-1:Bits];
  end

  round_probe #(.BlockBits(2 * WordBits), .KeyBits(WordBits)) u_round_probe (
    .busy_i  (run_i),
    .done_i  (teach_word_end),
    .block_i (teach_block),
    .round_i (teach_word),
    .before_i({teach_x, teach_y}),
    .after_i ({teach_new, teach_x}),
    .key_i   (teach_key)
  );

  key_probe #(.ConstantBits(WordBits)) u_key_probe (
    .busy_i    (run_i),
    .done_i    (teach_word_end && teach_word < 8'(Rounds - KeyWords)),
    .step_i    (teach_word),
    .constant_i(teach_constant)
  );

endmodule
