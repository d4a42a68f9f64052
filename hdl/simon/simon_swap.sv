// Exchanges the halves of a block on demand. Done before and after the rounds, it lets the
// encryption round decrypt.
module simon_swap #(
  parameter int WordBits = 32
) (
  input  logic                  swap_i,
  input  logic [2*WordBits-1:0] block_i,
  output logic [2*WordBits-1:0] block_o
);

  assign block_o = swap_i ? {block_i[0+:WordBits], block_i[WordBits+:WordBits]} : block_i;

endmodule
