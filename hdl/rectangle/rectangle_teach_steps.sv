// rectangle_teach for a register that holds the state XOR K[i] when a round starts, and takes the
// next state XOR K[i+1] when it ends, in the same cycle or a later one. Never synthesised.
module rectangle_teach_steps (
  input logic        clk_i,
  input logic        rst_i,
  input logic        busy_i,
  input logic        starts_i,
  input logic        ends_i,
  input logic        last_i,     // the round is the block's last
  input logic [63:0] state_i,
  input logic [63:0] next_i,
  input logic [63:0] key_i,
  input logic [63:0] next_key_i
);

  logic [63:0] teach_start;

  always_ff @(posedge clk_i) if (starts_i) teach_start <= state_i;

  rectangle_teach u_teach (
    .clk_i,
    .rst_i,
    .busy_i,
    .done_i     (ends_i),
    .mixed_i    (starts_i ? state_i : teach_start),
    .key_i,
    .after_i    (next_i ^ next_key_i),
    .final_i    (ends_i && last_i),
    .final_key_i(next_key_i),
    .result_i   (next_i)
  );

endmodule
