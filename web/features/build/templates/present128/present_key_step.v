// One step of the key schedule of PRESENT-128.
module present_key_step (
    input  wire [127:0] key_state,
    input  wire [4:0]   round,
    output wire [127:0] key_next
);
  wire [127:0] rotated = {key_state[66:0], key_state[127:67]};
  wire [3:0]   top_nibble, second_nibble;

  present_sbox u_top_sbox (
      .x(rotated[127:124]),
      .y(top_nibble)
  );

  present_sbox u_second_sbox (
      .x(rotated[123:120]),
      .y(second_nibble)
  );

  assign key_next = {
    top_nibble, second_nibble, rotated[119:67], rotated[66:62] ^ round, rotated[61:0]
  };
endmodule
