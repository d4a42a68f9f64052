// A step of RECTANGLE's key schedule: the rightmost columns go through the S-box, and the rows mix.
// rectangle_key_mix gives the order of a key's bits.
module rectangle_key_step #(
  parameter int KeyBits = 80
) (
  input  logic [KeyBits-1:0] key_i,
  input  logic [4:0]         constant_i,
  output logic [KeyBits-1:0] key_o
);

  localparam int Sboxes = KeyBits == 80 ? 4 : 8;

  logic [63:0]        round_key;
  logic [KeyBits-1:0] substituted;

  assign round_key = key_i[KeyBits-1-:64];
  assign substituted = {
    rectangle_pkg::with_columns(round_key, rectangle_pkg::sub_column(round_key), Sboxes),
    key_i[KeyBits-65:0]
  };

  rectangle_key_mix #(.KeyBits(KeyBits)) u_mix (.key_i(substituted), .constant_i, .key_o);

endmodule
