// Shows RECTANGLE's rounds and its final key addition to the viewer. Never synthesised.
//
// Most designs add a round's key before they store the state. The state that the cipher's
// description has between two rounds is then on no wire, so this takes the key out again.
module rectangle_teach #(
  parameter int Units = 1  // rounds at a time; the first has the low bits of each port
) (
  input logic                clk_i,
  input logic                rst_i,
  input logic                busy_i,
  input logic                done_i,       // last cycle of a round: the next three hold
  input logic [64*Units-1:0] mixed_i,      // what went into the S-boxes
  input logic [64*Units-1:0] key_i,
  input logic [64*Units-1:0] after_i,
  input logic                final_i,      // the final key is added: the next two hold
  input logic [63:0]         final_key_i,
  input logic [63:0]         result_i
);

  logic [7:0] teach_block, teach_pass;

  teach_counter u_teach_block (.clk_i, .rst_i, .event_i(final_i), .count_o(teach_block));

  teach_counter u_teach_pass (
    .clk_i,
    .rst_i  (rst_i || final_i),
    .event_i(done_i),
    .count_o(teach_pass)
  );

  for (genvar u = 0; u < Units; u++) begin : g_unit
    round_probe #(.BlockBits(64), .KeyBits(64)) u_round_probe (
      .busy_i,
      .done_i,
      .block_i (teach_block),
      .round_i (8'(Units) * teach_pass + 8'(u)),
      .before_i(mixed_i[64*u+:64] ^ key_i[64*u+:64]),
      .after_i (after_i[64*u+:64]),
      .key_i   (key_i[64*u+:64])
    );
  end

  round_probe #(.BlockBits(64), .KeyBits(64)) u_round_probe (
    .busy_i  (final_i),
    .done_i  (1'b1),
    .block_i (teach_block),
    .round_i (8'(rectangle_pkg::Rounds)),
    .before_i(result_i ^ final_key_i),
    .after_i (result_i),
    .key_i   (final_key_i)
  );

endmodule
