// The layers and key schedule of GIFT-64-128 (Banik et al., CHES 2017).
// A round is add_round_key(perm_bits(sub_cells(state)), key[31:0], constant).
package gift_pkg;

  // The constants of rounds 1 and 28. None comes twice, so they can also count the rounds.
  localparam logic [5:0] FirstConstant = 6'h01;
  localparam logic [5:0] LastConstant = 6'h0b;

  // The S-box 1 a 4 c 6 f 3 9 2 d b 7 5 0 8 e as gates: each line changes one bit.
  function automatic logic [3:0] sbox(input logic [3:0] x);
    logic a, b, c, d;
    b = x[1] ^ (x[0] & x[2]);
    a = x[0] ^ (b & x[3]);
    c = x[2] ^ (a | b);
    d = x[3] ^ c;
    b = b ^ d;
    c = c ^ (a & b);
    sbox = {a, c, b, ~d};
  endfunction

  function automatic logic [63:0] sub_cells(input logic [63:0] state);
    for (int box = 0; box < 16; box++) sub_cells[4*box+:4] = sbox(state[4*box+:4]);
  endfunction

  // Only wiring: the four outputs of an S-box go to four quarters, and keep their place in a nibble.
  function automatic logic [63:0] perm_bits(input logic [63:0] state);
    for (int i = 0; i < 64; i++) perm_bits[16*((3*(i/4)+i)%4)+4*(i/16)+i%4] = state[i];
  endfunction

  // The round key is {U, V}, and reaches only the two low bits of each nibble.
  function automatic logic [63:0] add_round_key(
      input logic [63:0] state, input logic [31:0] round_key, input logic [5:0] constant);
    logic [15:0] top_bits;
    top_bits = {1'b1, 9'b0, constant};
    for (int i = 0; i < 16; i++) begin
      add_round_key[4*i+:4] = state[4*i+:4] ^ {top_bits[i], 1'b0, round_key[16+i], round_key[i]};
    end
  endfunction

  function automatic logic [5:0] next_constant(input logic [5:0] constant);
    next_constant = {constant[4:0], ~(constant[5] ^ constant[4])};
  endfunction

  // Only wiring too: U and V turn right by 2 and 12 bits, and go to the back of the queue.
  function automatic logic [127:0] next_key(input logic [127:0] key);
    next_key = {key[17:16], key[31:18], key[11:0], key[15:12], key[127:32]};
  endfunction

endpackage
