// The wiring that moves a port's word into rows of 16 bits, and so the oldest word out at the top.
//
// The rows move up. With bytes, a word climbs the right half and then the left half, so the order
// is the left bytes of all rows and then their right bytes. The cipher moves bits between rows in
// the same way, and so many bits need no multiplexer of their own for loading.
module rectangle_shift_in #(
  parameter int Rows     = 4,
  parameter int PortBits = 8
) (
  input  logic [16*Rows-1:0]  rows_i,
  input  logic [PortBits-1:0] word_i,
  output logic [16*Rows-1:0]  rows_o
);

  require #(
    .Holds  (PortBits == 8 || PortBits == 16),
    .Message("PortBits must be 8 or 16")
  ) u_legal ();

  logic [15:0] bottom;

  assign bottom = 16'({rows_i[16*Rows-1-:16], word_i});
  assign rows_o = (16 * Rows)'({rows_i, bottom});

endmodule
