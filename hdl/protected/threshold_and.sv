// One of the three shares of a & b, from two shares of each: its own and the next.
// The three instances form each of the nine products once. None reads all three shares, so not
// even a glitch can depend on a or b. The output is no uniform sharing until a word is added to it.
module threshold_and #(
  parameter int Width = 32
) (
  input  logic [Width-1:0] a_i,
  input  logic [Width-1:0] b_i,
  input  logic [Width-1:0] a_next_i,
  input  logic [Width-1:0] b_next_i,
  output logic [Width-1:0] product_o
);

  logic [Width-1:0] inner, cross_a, cross_b;
  assign inner     = a_i & b_i;
  assign cross_a   = a_i & b_next_i;
  assign cross_b   = a_next_i & b_i;
  assign product_o = inner ^ cross_a ^ cross_b;

endmodule
