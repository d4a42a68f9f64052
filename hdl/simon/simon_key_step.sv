// One step of the SIMON key schedule, as plain logic: k[i+m] from the m words before it.
module simon_key_step #(
  parameter int WordBits = 32,
  parameter int KeyWords = 4
) (
  input  logic [WordBits-1:0] oldest_i,  // k[i]
  input  logic [WordBits-1:0] second_i,  // k[i+1]; only four-word keys use it
  input  logic [WordBits-1:0] newest_i,  // k[i+m-1]
  input  logic                z_i,       // z[i]
  output logic [WordBits-1:0] key_o      // k[i+m]
);

  // c = 2^n - 4 is all ones but the lowest two bits; z goes into bit 0.
  logic [WordBits-1:0] constant;
  assign constant = {{(WordBits - 2) {1'b1}}, 1'b0, z_i};

  logic [WordBits-1:0] ror3, t, ror1, spread, mixed;
  assign ror3   = {newest_i[2:0], newest_i[WordBits-1:3]};
  assign t      = KeyWords == 4 ? ror3 ^ second_i : ror3;
  assign ror1   = {t[0], t[WordBits-1:1]};
  assign spread = t ^ ror1;
  assign mixed  = spread ^ oldest_i;
  assign key_o  = mixed ^ constant;

endmodule
