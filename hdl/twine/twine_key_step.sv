// The key schedule of TWINE-80, as plain logic: the round key in a key register, and the register's
// next value. Its twenty nibbles WK0 to WK19 are numbered from the left.
module twine_key_step (
  input  logic [79:0] key_i,
  input  logic [5:0]  constant_i,
  output logic [31:0] round_key_o,
  output logic [79:0] key_o
);

  function automatic logic [3:0] wk(input logic [79:0] key, input int nibble);
    wk = key[76-4*nibble+:4];
  endfunction

  assign round_key_o = {
    wk(key_i, 1), wk(key_i, 3), wk(key_i, 4), wk(key_i, 6),
    wk(key_i, 13), wk(key_i, 14), wk(key_i, 15), wk(key_i, 16)
  };

  // Four nibbles change.
  logic [3:0] wk1, wk4, wk7, wk19;
  assign wk1  = wk(key_i, 1) ^ twine_pkg::sbox(wk(key_i, 0));
  assign wk4  = wk(key_i, 4) ^ twine_pkg::sbox(wk(key_i, 16));
  assign wk7  = wk(key_i, 7) ^ {1'b0, constant_i[5:3]};
  assign wk19 = wk(key_i, 19) ^ {1'b0, constant_i[2:0]};

  logic [79:0] mixed;
  assign mixed = {key_i[79:76], wk1, key_i[71:64], wk4, key_i[59:52], wk7, key_i[47:4], wk19};

  // The first four nibbles turn left by one and go to the end.
  assign key_o = {mixed[63:0], mixed[75:64], mixed[79:76]};

endmodule
