// The layers of TWINE (Suzaki et al., SAC 2012). Nibbles are numbered from the left.
package twine_pkg;

  // The outputs for the inputs 0 to f, from the left.
  localparam logic [63:0] Sbox = 64'hc0fa_2b95_83d7_1e64;

  function automatic logic [3:0] sbox(input logic [3:0] nibble);
    sbox = Sbox[{~nibble, 2'b00}+:4];
  endfunction

  // The output of each of the eight S-boxes, from the even nibbles and the round key.
  function automatic logic [31:0] f_layer(input logic [63:0] state, input logic [31:0] key);
    for (int j = 0; j < 8; j++) f_layer[4*j+:4] = sbox(state[8*j+4+:4] ^ key[4*j+:4]);
  endfunction

  // Each of those goes into the odd nibble on its right.
  function automatic logic [63:0] mix(input logic [63:0] state, input logic [31:0] f);
    for (int j = 0; j < 8; j++) mix[8*j+:8] = state[8*j+:8] ^ {4'h0, f[4*j+:4]};
  endfunction

  // Where the nibbles 0 to 15 go. The shuffle is only wiring.
  localparam logic [63:0] Targets = 64'h5014_7c38_d692_fabe;

  function automatic logic [63:0] shuffle(input logic [63:0] state);
    for (int h = 0; h < 16; h++) shuffle[60-4*Targets[60-4*h+:4]+:4] = state[60-4*h+:4];
  endfunction

  // A table with the constant of round i in byte i: the powers of x modulo x^6 + x + 1.
  function automatic logic [511:0] constants(input int rounds);
    logic [5:0] con;
    constants = '0;
    con = 6'h01;
    for (int i = 1; i < rounds; i++) begin
      constants[8*i+:6] = con;
      con = {con[4:1], con[0] ^ con[5], con[5]};
    end
  endfunction

endpackage
