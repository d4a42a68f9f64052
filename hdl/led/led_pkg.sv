// The layers of LED (Guo et al., in the revision ePrint 2012/600). The state is 4 x 4 nibbles, row
// by row from the left. A column has its top cell on the left. The S-box is PRESENT's.
package led_pkg;

  // Cells are elements of GF(16) modulo x^4 + x + 1.
  function automatic logic [3:0] twice(input logic [3:0] cell_value);
    twice = {cell_value[2:1], cell_value[0] ^ cell_value[3], cell_value[3]};
  endfunction

  // The cells move up by one, and 4a + b + 2c + 2d comes in below.
  function automatic logic [15:0] mix_step(input logic [15:0] column);
    logic [3:0] a, b, c, d;
    {a, b, c, d} = column;
    mix_step = {b, c, d, twice(twice(a) ^ c ^ d) ^ b};
  endfunction

  // MixColumnsSerial: four such steps.
  function automatic logic [15:0] mix_column(input logic [15:0] column);
    mix_column = mix_step(mix_step(mix_step(mix_step(column))));
  endfunction

  // What AddConstants adds to a cell: the key's length in column 0, the round constant in column 1.
  function automatic logic [3:0] cell_constant(input logic [1:0] row, input logic [1:0] column,
                                               input logic [7:0] key_bits, input logic [5:0] rc);
    logic [3:0] of_length, of_round;
    of_length     = (row[1] ? key_bits[3:0] : key_bits[7:4]) ^ {2'b00, row};
    of_round      = {1'b0, row[0] ? rc[2:0] : rc[5:3]};
    cell_constant = column[1] ? 4'h0 : column[0] ? of_round : of_length;
  endfunction

  function automatic logic [5:0] next_constant(input logic [5:0] rc);
    next_constant = {rc[4:0], rc[5] ~^ rc[4]};
  endfunction

endpackage
