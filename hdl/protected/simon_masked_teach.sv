// The probes of a masked SIMON core. They show the shares joined, which the hardware never does.
// Never synthesised.
module simon_masked_teach #(
  parameter int WordBits = 32,
  parameter int KeyWords = 4
) (
  input logic                clk_i,
  input logic                rst_i,
  input logic                load_i,
  input logic                step_i,
  input logic [WordBits-1:0] x_i,
  input logic [WordBits-1:0] y_i,
  input logic [WordBits-1:0] new_i,
  input logic [WordBits-1:0] key_i,
  input logic [WordBits-1:0] constant_i
);

  localparam int Rounds = simon_pkg::rounds(WordBits, KeyWords);

  logic [7:0] teach_round, teach_block;
  logic       teach_last;

  assign teach_last = !load_i && step_i && teach_round == 8'(Rounds - 1);
  teach_counter u_round (.clk_i, .rst_i(load_i), .event_i(step_i), .count_o(teach_round));
  teach_counter u_block (.clk_i, .rst_i, .event_i(teach_last), .count_o(teach_block));

  round_probe #(.BlockBits(2 * WordBits), .KeyBits(WordBits)) u_round_probe (
    .busy_i  (!load_i),
    .done_i  (step_i),
    .block_i (teach_block),
    .round_i (teach_round),
    .before_i({x_i, y_i}),
    .after_i ({new_i, x_i}),
    .key_i
  );

  key_probe #(.ConstantBits(WordBits)) u_key_probe (
    .busy_i(!load_i),
    .done_i(step_i && teach_round < 8'(Rounds - KeyWords)),
    .step_i(teach_round),
    .constant_i
  );

endmodule
