// Gathers the bits that pass through simon_serial_encdec into whole words, for the probes.
// Never synthesised.
module simon_serial_encdec_teach #(
  parameter int WordBits = 32
) (
  input logic clk_i,
  input logic rst_i,
  input logic load_i,  // a bit of the key goes in
  input logic run_i,
  input logic waiting_i,
  input logic backwards_i,
  input logic done_i,  // the last cycle of a block
  input logic x_i,
  input logic y_i,
  input logic new_i,
  input logic key_i,
  input logic constant_i
);

  localparam int KeyWords = 4;
  localparam int Rounds = simon_pkg::rounds(WordBits, KeyWords);

  // teach_word counts key words during the load, and then steps of the key schedule.
  logic [7:0] teach_digit, teach_word, teach_round, teach_block;
  logic       teach_word_end, teach_load_end, teach_block_end, teach_in_round;

  assign teach_word_end  = teach_digit == 8'(WordBits - 1);
  assign teach_load_end  = teach_word_end && !run_i && teach_word == 8'(KeyWords - 1);
  assign teach_block_end = run_i && done_i;
  assign teach_in_round  = run_i && !waiting_i;

  teach_counter u_digit (
    .clk_i, .rst_i(rst_i || teach_word_end), .event_i(run_i || load_i), .count_o(teach_digit)
  );
  teach_counter u_word (
    .clk_i,
    .rst_i  (rst_i || teach_load_end || teach_block_end),
    .event_i(teach_word_end),
    .count_o(teach_word)
  );
  teach_counter u_round (
    .clk_i,
    .rst_i  (rst_i || teach_block_end),
    .event_i(teach_word_end && teach_in_round),
    .count_o(teach_round)
  );
  teach_counter u_block (.clk_i, .rst_i, .event_i(teach_block_end), .count_o(teach_block));

  // Each word is whole in the last cycle of a round.
  logic [WordBits-1:0] teach_x, teach_y, teach_new, teach_key, teach_constant;
  logic [WordBits-2:0] teach_x_low, teach_y_low, teach_new_low, teach_key_low, teach_constant_low;

  assign teach_x        = {x_i, teach_x_low};
  assign teach_y        = {y_i, teach_y_low};
  assign teach_new      = {new_i, teach_new_low};
  assign teach_key      = {key_i, teach_key_low};
  assign teach_constant = {constant_i, teach_constant_low};

  always_ff @(posedge clk_i) begin
    teach_x_low        <= teach_x[WordBits-1:1];
    teach_y_low        <= teach_y[WordBits-1:1];
    teach_new_low      <= teach_new[WordBits-1:1];
    teach_key_low      <= teach_key[WordBits-1:1];
    teach_constant_low <= teach_constant[WordBits-1:1];
  end

  // In the rounds of a decryption, x_q holds the cipher's y, and y_q its x.
  round_probe #(.BlockBits(2 * WordBits), .KeyBits(WordBits)) u_round_probe (
    .busy_i  (teach_in_round),
    .done_i  (teach_word_end),
    .block_i (teach_block),
    .round_i (teach_round),
    .before_i(backwards_i ? {teach_y, teach_x} : {teach_x, teach_y}),
    .after_i (backwards_i ? {teach_x, teach_new} : {teach_new, teach_x}),
    .key_i   (teach_key)
  );

  key_probe #(.ConstantBits(WordBits)) u_key_probe (
    .busy_i    (run_i),
    .done_i    (teach_word_end && teach_word < 8'(Rounds - KeyWords)),
    .step_i    (teach_word),
    .constant_i(teach_constant)
  );

endmodule
