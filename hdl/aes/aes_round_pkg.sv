// The layers of AES on a whole state, written for few gates. Byte 0 is at the top end.
package aes_round_pkg;

  // The S-box inverts a byte in GF(256), and then applies an affine map. Computing that takes far
  // fewer gates than a table, if the byte is first written as a pair of elements of GF(16).

  // Modulo x^4 + x + 1.
  function automatic logic [3:0] product(input logic [3:0] a, input logic [3:0] b);
    logic [3:0] b2, b4, b8;
    b2      = {b[2:1], b[0] ^ b[3], b[3]};
    b4      = {b2[2:1], b2[0] ^ b2[3], b2[3]};
    b8      = {b4[2:1], b4[0] ^ b4[3], b4[3]};
    product = {4{a[0]}} & b ^ {4{a[1]}} & b2 ^ {4{a[2]}} & b4 ^ {4{a[3]}} & b8;
  endfunction

  // The inverses of 0 to f in GF(16), from the left. 0 stands for its own.
  localparam logic [63:0] Inverses = 64'h019e_db76_f2c5_a438;

  // The pair stands for high * Y + low * Y^16, where Y^2 + Y = 13. Times the pair exchanged, it
  // gives a norm in GF(16), and only that has to be inverted.
  function automatic logic [7:0] pair_inverse(input logic [7:0] pair);
    logic [3:0] high, low, s, norm, factor;
    {high, low} = pair;
    s = high ^ low;
    // The second term is 13 s^2.
    norm = product(high, low) ^ {s[0], s[0] ^ s[2], s[3], s[0] ^ s[1] ^ s[3]};
    factor = Inverses[{~norm, 2'b00}+:4];
    pair_inverse = {product(low, factor), product(high, factor)};
  endfunction

  // A matrix has a byte for each bit of the result, which marks the bits whose XOR it is.
  function automatic logic [7:0] times(input logic [63:0] matrix, input logic [7:0] value);
    for (int i = 0; i < 8; i++) times[i] = ^(matrix[8*i+:8] & value);
  endfunction

  // From a byte to a pair and back. The affine map is folded into the way back, and its inverse
  // into the way there. Of the many such changes of basis, this one has few XORs.
  function automatic logic [7:0] to_pair(input logic [7:0] value, input logic inverse);
    to_pair = inverse ? times(64'h1097_2bd2_eb52_0f8c, value ^ 8'h63)
                      : times(64'h1f32_a378_2780_5ab0, value);
  endfunction

  function automatic logic [7:0] from_pair(input logic [7:0] pair, input logic inverse);
    from_pair = inverse ? times(64'h4532_9ccf_40ac_972c, pair)
                        : times(64'h648d_2898_1260_5008, pair) ^ 8'h63;
  endfunction

  // The S-box or its inverse. The two share the inversion, which is most of either.
  function automatic logic [7:0] sub_byte(input logic [7:0] value, input logic inverse);
    sub_byte = from_pair(pair_inverse(to_pair(value, inverse)), inverse);
  endfunction

  // Row r takes its bytes from r columns further right, or further left for the inverse.
  function automatic logic [127:0] shift_rows(input logic [127:0] state, input logic inverse);
    for (int b = 0; b < 16; b++) begin
      shift_rows[120-8*b+:8] = inverse ? state[120-8*(13*b%16)+:8] : state[120-8*(5*b%16)+:8];
    end
  endfunction

  // Each byte of a column times 2, modulo x^8 + x^4 + x^3 + x + 1.
  function automatic logic [31:0] twice(input logic [31:0] column);
    for (int i = 0; i < 32; i += 8) twice[i+:8] = {column[i+:7], 1'b0} ^ {8{column[i+7]}} & 8'h1b;
  endfunction

  // The top byte is 2a + 3b + c + d = 2(a + b) + b + (c + d), so a sum of neighbours serves twice.
  function automatic logic [31:0] mix_column(input logic [31:0] column);
    logic [31:0] below, sums;
    below      = {column[23:0], column[31:24]};
    sums       = column ^ below;
    mix_column = twice(sums) ^ below ^ {sums[15:0], sums[31:16]};
  endfunction

  // The inverse of MixColumns is this, 5a + 4c in the top byte, and then MixColumns itself.
  function automatic logic [31:0] premix_column(input logic [31:0] column);
    premix_column = column ^ twice(twice(column ^ {column[15:0], column[31:16]}));
  endfunction

endpackage
