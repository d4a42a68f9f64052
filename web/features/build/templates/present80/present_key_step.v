// One step of the key schedule of PRESENT-80.
module present_key_step (
    input  wire [79:0] key_state,
    input  wire [4:0]  round,
    output wire [79:0] key_next
);
  wire [79:0] rotated = {key_state[18:0], key_state[79:19]};
  wire [3:0]  top_nibble;

  present_sbox u_sbox (
      .x(rotated[79:76]),
      .y(top_nibble)
  );

  assign key_next = {top_nibble, rotated[75:20], rotated[19:15] ^ round, rotated[14:0]};
endmodule
