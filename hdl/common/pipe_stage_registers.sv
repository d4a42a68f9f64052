// The block and the key in one stage of a partial pipeline. They take either the stage's own
// rounds or its input. An idle stage follows its input, which saves an enable on every bit.
module pipe_stage_registers #(
  parameter int WordBits = 32,
  parameter int KeyWords = 4
) (
  input  logic                         clk_i,
  input  logic                         keep_i,        // take the rounds, not the input
  input  logic [2*WordBits-1:0]        block_in_i,
  input  logic [KeyWords*WordBits-1:0] key_in_i,
  input  logic [2*WordBits-1:0]        block_next_i,  // after this stage's rounds
  input  logic [KeyWords*WordBits-1:0] key_next_i,
  output logic [2*WordBits-1:0]        block_o,
  output logic [KeyWords*WordBits-1:0] key_o
);

  logic [WordBits-1:0] x_q, y_q, x_d, y_d;

  assign x_d     = keep_i ? block_next_i[WordBits+:WordBits] : block_in_i[WordBits+:WordBits];
  assign y_d     = keep_i ? block_next_i[0+:WordBits] : block_in_i[0+:WordBits];
  assign block_o = {x_q, y_q};

  always_ff @(posedge clk_i) begin
    x_q <= x_d;
    y_q <= y_d;
  end

  for (genvar w = 0; w < KeyWords; w++) begin : g_word
    logic [WordBits-1:0] k_q, k_d;
    assign k_d = keep_i ? key_next_i[w*WordBits+:WordBits] : key_in_i[w*WordBits+:WordBits];
    always_ff @(posedge clk_i) k_q <= k_d;
    assign key_o[w*WordBits+:WordBits] = k_q;
  end

endmodule
