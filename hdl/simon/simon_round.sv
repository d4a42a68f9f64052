// One SIMON round, as plain logic:  x, y = y ^ f(x) ^ k, x.
// Fed with swapped halves and the round keys in reverse, it decrypts.
module simon_round #(
  parameter int WordBits = 32
) (
  input  logic [WordBits-1:0] x_i,
  input  logic [WordBits-1:0] y_i,
  input  logic [WordBits-1:0] key_i,
  output logic [WordBits-1:0] x_o,
  output logic [WordBits-1:0] y_o
);

  // Rotations are only wiring: they cost no gates.
  logic [WordBits-1:0] rol1, rol8, rol2;
  assign rol1 = {x_i[WordBits-2:0], x_i[WordBits-1]};
  assign rol8 = {x_i[WordBits-9:0], x_i[WordBits-1-:8]};
  assign rol2 = {x_i[WordBits-3:0], x_i[WordBits-1-:2]};

  // The AND is the only step of the whole cipher that is not linear.
  logic [WordBits-1:0] product, f, mixed;
  assign product = rol1 & rol8;
  assign f       = product ^ rol2;
  assign mixed   = y_i ^ f;

  assign x_o = mixed ^ key_i;
  assign y_o = x_i;

endmodule
