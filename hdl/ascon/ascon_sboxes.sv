// Ascon's S-box for some columns of the state. A column has one bit of each of the five words, so
// each line below is one gate in every column: 11 XORs and 5 ANDs in all.
module ascon_sboxes #(
  parameter int Columns = 64
) (
  input  logic [5*Columns-1:0] words_i,  // S0 at the high end
  output logic [5*Columns-1:0] words_o
);

  logic [Columns-1:0] x0, x1, x2, x3, x4;
  logic [Columns-1:0] a0, a2, a4;
  logic [Columns-1:0] b0, b1, b2, b3, b4;

  assign {x0, x1, x2, x3, x4} = words_i;

  assign a0 = x0 ^ x4;
  assign a2 = x2 ^ x1;
  assign a4 = x4 ^ x3;

  // The only step that is not linear: each bit looks at the next two.
  assign b0 = a0 ^ (~x1 & a2);
  assign b1 = x1 ^ (~a2 & x3);
  assign b2 = a2 ^ (~x3 & a4);
  assign b3 = x3 ^ (~a4 & a0);
  assign b4 = a4 ^ (~a0 & x1);

  assign words_o = {b0 ^ b4, b1 ^ b0, ~b2, b3 ^ b2, b4};

endmodule
