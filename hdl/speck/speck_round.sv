// One SPECK round, as plain logic. With the round number as its key, it is also one step of the
// key schedule, on the words l and k.
module speck_round #(
  parameter int WordBits = 32
) (
  input  logic [WordBits-1:0] x_i,
  input  logic [WordBits-1:0] y_i,
  input  logic [WordBits-1:0] key_i,
  output logic [WordBits-1:0] x_o,
  output logic [WordBits-1:0] y_o
);

  localparam int Alpha = speck_pkg::alpha(WordBits);
  localparam int Beta = speck_pkg::beta(WordBits);

  // Rotations are only wiring: they cost no gates.
  logic [WordBits-1:0] x_ror, y_rol;
  assign x_ror = {x_i[Alpha-1:0], x_i[WordBits-1:Alpha]};
  assign y_rol = {y_i[WordBits-Beta-1:0], y_i[WordBits-1-:Beta]};

  // The carries of this addition are the only part of the cipher that is not linear.
  logic [WordBits-1:0] sum;
  assign sum = x_ror + y_i;

  assign x_o = sum ^ key_i;
  assign y_o = y_rol ^ x_o;

endmodule
