// One SPECK round or its inverse, as plain logic around one adder.
//   forward:   x = (ror(x) + y) ^ k,  and then  y = rol(y) ^ x
//   backward:  y = ror(x ^ y),        and then  x = rol((x ^ k) - y)
module speck_two_way_round #(
  parameter int WordBits = 32
) (
  input  logic                backward_i,
  input  logic [WordBits-1:0] x_i,
  input  logic [WordBits-1:0] y_i,
  input  logic [WordBits-1:0] key_i,
  output logic [WordBits-1:0] x_o,
  output logic [WordBits-1:0] y_o
);

  localparam int Alpha = speck_pkg::alpha(WordBits);
  localparam int Beta = speck_pkg::beta(WordBits);

  function automatic logic [WordBits-1:0] ror(input logic [WordBits-1:0] word, input int amount);
    ror = word >> amount | word << WordBits - amount;
  endfunction

  logic [WordBits-1:0] x_ror, unkeyed, old_y, left, right, sum, new_x, new_y, old_x;

  assign x_ror   = ror(x_i, Alpha);
  assign unkeyed = x_i ^ key_i;
  assign old_y   = ror(x_i ^ y_i, Beta);

  // The adder subtracts by a - b = ~(~a + b).
  assign left  = backward_i ? ~unkeyed : x_ror;
  assign right = backward_i ? old_y : y_i;
  assign sum   = left + right;

  assign new_x = sum ^ key_i;
  assign new_y = ror(y_i, WordBits - Beta) ^ new_x;
  assign old_x = ror(~sum, WordBits - Alpha);

  assign x_o = backward_i ? old_x : new_x;
  assign y_o = backward_i ? old_y : new_y;

endmodule
