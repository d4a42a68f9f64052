// The two parts of a SIMON round that do not wait for each other, as plain logic. Their XOR is
// the new x. The names are those of Wetzels and Bokslag 2016, section 3.5.1.
module simon_half_round #(
  parameter int WordBits = 32
) (
  input  logic [WordBits-1:0] x_i,
  input  logic [WordBits-1:0] y_i,
  input  logic [WordBits-1:0] key_i,
  output logic [WordBits-1:0] phi_o,    // f(x)
  output logic [WordBits-1:0] gamma_o,  // y ^ k
  output logic [WordBits-1:0] y_o       // x, the new y
);

  // With y and the key at zero, a round leaves f(x) alone.
  simon_round #(.WordBits(WordBits)) u_phi (
    .x_i,
    .y_i  (WordBits'(0)),
    .key_i(WordBits'(0)),
    .x_o  (phi_o),
    .y_o
  );

  assign gamma_o = y_i ^ key_i;

endmodule
