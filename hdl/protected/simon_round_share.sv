// One share of a SIMON round, without its AND. Rotations and XORs work on each share alone, so only
// the AND has to be masked: it takes rol1_o and rol8_o, and gives back a share of their product.
module simon_round_share #(
  parameter int WordBits = 32
) (
  input  logic [WordBits-1:0] x_i,
  input  logic [WordBits-1:0] y_i,
  input  logic [WordBits-1:0] key_i,
  output logic [WordBits-1:0] rol1_o,
  output logic [WordBits-1:0] rol8_o,
  input  logic [WordBits-1:0] product_i,
  output logic [WordBits-1:0] x_o
);

  logic [WordBits-1:0] rol2, f, mixed;
  assign rol1_o = {x_i[WordBits-2:0], x_i[WordBits-1]};
  assign rol8_o = {x_i[WordBits-9:0], x_i[WordBits-1-:8]};
  assign rol2   = {x_i[WordBits-3:0], x_i[WordBits-1-:2]};

  assign f     = product_i ^ rol2;
  assign mixed = y_i ^ f;
  assign x_o   = mixed ^ key_i;

endmodule
