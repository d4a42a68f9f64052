// The layers of PRESENT (Bogdanov et al., CHES 2007).
package present_pkg;

  // The S-box c 5 6 b 9 0 a d 3 e f 8 4 7 1 2 as gates. From a table, Yosys makes more LUTs.
  function automatic logic [3:0] sbox(input logic [3:0] x);
    logic majority;
    majority = (x[1] & x[2]) ^ (x[1] & x[3]) ^ (x[2] & x[3]);
    sbox[0]  = x[0] ^ x[2] ^ x[3] ^ (x[1] & x[2]);
    sbox[1]  = x[1] ^ x[3] ^ (x[3] & (x[1] ^ x[2])) ^ (x[0] & majority);
    sbox[2]  = ~(x[2] ^ x[3] ^ (x[1] & x[3]) ^ (x[0] & (x[1] ^ x[3] ^ (x[3] & (x[1] ^ x[2])))));
    sbox[3]  = ~(x[0] ^ x[1] ^ x[3] ^ (x[1] & x[2]) ^ (x[0] & majority));
  endfunction

  function automatic logic [63:0] sbox_layer(input logic [63:0] state);
    for (int box = 0; box < 16; box++) sbox_layer[4*box+:4] = sbox(state[4*box+:4]);
  endfunction

  // Only wiring: output b of every S-box goes to quarter b of the state.
  function automatic logic [63:0] p_layer(input logic [63:0] state);
    for (int i = 0; i < 64; i++) p_layer[16*(i%4)+i/4] = state[i];
  endfunction

endpackage
