// The constants and wiring of Ascon-AEAD128 (NIST SP 800-232).
package ascon_pkg;

  localparam logic [63:0] Iv = 64'h00001000808c0001;

  // data_label_i is {bytes, kind}. Only associated data and text have a number of bytes, 0 to 16.
  // A core knows from its phase what is due, so only the rules of ascon_rules name all five.
  /* verilator lint_off UNUSEDPARAM */
  localparam logic [2:0] NonceAlone = 3'd0;  // gives the tag of the empty message
  localparam logic [2:0] Nonce = 3'd1;
  localparam logic [2:0] AssociatedData = 3'd2;
  localparam logic [2:0] Text = 3'd3;
  localparam logic [2:0] Tag = 3'd4;
  /* verilator lint_on UNUSEDPARAM */

  // f0, e1, d2 and so on, for the rounds 0 to 11.
  function automatic logic [7:0] round_constant(input logic [3:0] round);
    round_constant = {~round, round};
  endfunction

  // A port has the first byte at its high end, and a word of the state at its low end.
  function automatic logic [63:0] swap_bytes(input logic [63:0] word);
    for (int b = 0; b < 8; b++) swap_bytes[8*b+:8] = word[56-8*b+:8];
  endfunction

  function automatic logic [63:0] rotate_right(input logic [63:0] word, input int amount);
    rotate_right = (word >> amount) | (word << (64 - amount));
  endfunction

  function automatic logic [63:0] mix(input logic [63:0] word, input int first, input int second);
    mix = word ^ rotate_right(word, first) ^ rotate_right(word, second);
  endfunction

  // Each word is mixed with two rotations of itself. S0 is at the high end of the state.
  function automatic logic [319:0] linear_layer(input logic [319:0] state);
    linear_layer = {
      mix(state[319:256], 19, 28),
      mix(state[255:192], 61, 39),
      mix(state[191:128], 1, 6),
      mix(state[127:64], 10, 17),
      mix(state[63:0], 7, 41)
    };
  endfunction

endpackage
