// What the key register of rectangle_narrow takes next: a step of the schedule while the rounds
// run, or else a word from the port. The round key and the rest shift in separately.
module rectangle_narrow_key #(
  parameter int KeyBits  = 80,
  parameter int PortBits = 8
) (
  input  logic                running_i,
  input  logic [PortBits-1:0] word_i,
  input  logic [4:0]          constant_i,
  input  logic [KeyBits-1:0]  key_i,
  output logic [KeyBits-1:0]  key_o
);

  localparam int RestBits = KeyBits - 64;

  logic [KeyBits-1:0]  stepped;
  logic [63:0]         round_key_in;
  logic [RestBits-1:0] rest_in;

  rectangle_key_step #(.KeyBits(KeyBits)) u_key_step (.key_i, .constant_i, .key_o(stepped));

  rectangle_shift_in #(.Rows(4), .PortBits(PortBits)) u_round_key_in (
    .rows_i(key_i[RestBits+:64]),
    .word_i,
    .rows_o(round_key_in)
  );

  rectangle_shift_in #(.Rows(RestBits / 16), .PortBits(PortBits)) u_rest_in (
    .rows_i(key_i[0+:RestBits]),
    .word_i,
    .rows_o(rest_in)
  );

  assign key_o = running_i ? stepped : {round_key_in, rest_in};

endmodule
