// Shows the viewer whole rounds of serial SPECK. The registers hold whole words only between
// rounds, so this keeps a copy from the first cycle of each. Never synthesised.
module speck_serial_teach #(
  parameter int WordBits = 32,
  parameter int Rounds   = 27
) (
  input logic                  clk_i,
  input logic                  rst_i,
  input logic                  busy_i,
  input logic                  first_i,  // first cycle of a round
  input logic                  last_i,   // last cycle of a round
  input logic [7:0]            round_i,
  input logic [2*WordBits-1:0] state_i,
  input logic [2*WordBits-1:0] next_i,   // the state after this cycle
  input logic [WordBits-1:0]   key_i
);

  localparam int RoundBits = $clog2(Rounds);

  logic [2*WordBits-1:0] teach_before;
  logic [WordBits-1:0]   teach_key;
  logic [7:0]            teach_block;
  logic                  teach_last_round;

  always_ff @(posedge clk_i) begin
    if (first_i) begin
      teach_before <= state_i;
      teach_key    <= key_i;
    end
  end

  assign teach_last_round = round_i == 8'(Rounds - 1);

  teach_counter u_teach_block (
    .clk_i,
    .rst_i,
    .event_i(busy_i && last_i && teach_last_round),
    .count_o(teach_block)
  );

  round_probe #(.BlockBits(2 * WordBits), .KeyBits(WordBits)) u_round_probe (
    .busy_i,
    .done_i  (last_i),
    .block_i (teach_block),
    .round_i,
    .before_i(teach_before),
    .after_i (next_i),
    .key_i   (teach_key)
  );

  key_probe #(.ConstantBits(RoundBits)) u_key_probe (
    .busy_i,
    .done_i    (last_i && !teach_last_round),
    .step_i    (round_i),
    .constant_i(RoundBits'(round_i))
  );

endmodule
