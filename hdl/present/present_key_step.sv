// One step of PRESENT's key schedule, as plain logic: rotate left by 61, put the top of the key
// through the S-box, and add the round's number.
module present_key_step #(
  parameter int KeyBits = 80
) (
  input  logic [KeyBits-1:0] key_i,
  input  logic [4:0]         round_i,
  output logic [KeyBits-1:0] key_o
);

  localparam int Sboxes = KeyBits == 80 ? 1 : 2;
  localparam int RoundPlace = KeyBits == 80 ? 15 : 62;

  require #(
    .Holds  (KeyBits == 80 || KeyBits == 128),
    .Message("KeyBits must be 80 or 128")
  ) u_legal ();

  logic [KeyBits-1:0] rotated, substituted;

  assign rotated = {key_i[KeyBits-62:0], key_i[KeyBits-1-:61]};

  for (genvar box = 0; box < Sboxes; box++) begin : g_box
    assign substituted[KeyBits-1-4*box-:4] = present_pkg::sbox(rotated[KeyBits-1-4*box-:4]);
  end

  assign substituted[KeyBits-1-4*Sboxes:0] = rotated[KeyBits-1-4*Sboxes:0];
  assign key_o = substituted ^ KeyBits'(round_i) << RoundPlace;

endmodule
