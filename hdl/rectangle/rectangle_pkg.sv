// The layers of RECTANGLE (Zhang et al., ePrint 2014/084, revised version).
//
// A state is four rows of 16 bits, with row 0 at the top end of the vector. Column j is bit j of
// every row, and row 0 gives its lowest bit.
package rectangle_pkg;

  /* verilator lint_off UNUSEDPARAM */
  localparam int Rounds = 25;
  /* verilator lint_on UNUSEDPARAM */

  // The S-box as Boolean logic on whole rows, which puts all 16 columns through it at once.
  function automatic logic [63:0] sub_column(logic [63:0] state);
    logic [15:0] a0, a1, a2, a3, b0, t;
    a0 = state[63:48];
    a1 = state[47:32];
    a2 = state[31:16];
    a3 = state[15:0];
    t = a0 ^ (a3 | ~a1);
    b0 = (a0 & ~a1) ^ a2 ^ a3;
    sub_column = {b0, a2 ^ t, t ^ (b0 | (a1 ^ a2)), a1 ^ a2 ^ ((a2 ^ a3) & t)};
  endfunction

  function automatic logic [15:0] rol(logic [15:0] row, int amount);
    rol = (row << amount) | (row >> (16 - amount));
  endfunction

  function automatic logic [63:0] shift_row(logic [63:0] state);
    shift_row = {state[63:48], rol(state[47:32], 1), rol(state[31:16], 12), rol(state[15:0], 13)};
  endfunction

  function automatic logic [63:0] unshift_row(logic [63:0] state);
    unshift_row = {state[63:48], rol(state[47:32], 15), rol(state[31:16], 4), rol(state[15:0], 3)};
  endfunction

  // `state` with its rightmost columns taken from `other`.
  function automatic logic [63:0] with_columns(logic [63:0] state, logic [63:0] other, int count);
    logic [63:0] mask;
    mask = {4{~(16'hffff << count)}};
    with_columns = (state & ~mask) | (other & mask);
  endfunction

endpackage
