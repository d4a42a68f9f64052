// The inverses of the layers in present_pkg.
package present_inverse_pkg;

  // The S-box 5 e f 8 c 1 2 d b 4 6 3 0 7 9 a as gates: each line changes one bit.
  function automatic logic [3:0] sbox(input logic [3:0] x);
    logic a, b, c, d;
    b = x[1] ^ x[3];
    c = x[2] ^ (x[3] & ~b);
    a = x[0] ^ c;
    d = x[3] ^ (~a & ~b);
    c = c ^ d;
    b = b ^ (c & d) ^ a;
    d = d ^ (c & ~b);
    sbox = {~d, b, c ^ b, ~a};
  endfunction

  function automatic logic [63:0] sbox_layer(input logic [63:0] state);
    for (int box = 0; box < 16; box++) sbox_layer[4*box+:4] = sbox(state[4*box+:4]);
  endfunction

  function automatic logic [63:0] p_layer(input logic [63:0] state);
    for (int i = 0; i < 64; i++) p_layer[i] = state[16*(i%4)+i/4];
  endfunction

endpackage
