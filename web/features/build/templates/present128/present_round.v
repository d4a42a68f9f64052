// One round of PRESENT: add the key, substitute each nibble, and move the bits.
module present_round (
    input  wire [63:0] state,
    input  wire [63:0] round_key,
    output wire [63:0] state_next
);
  wire [63:0] keyed = state ^ round_key;
  wire [63:0] substituted;

  genvar i;
  generate
    for (i = 0; i < 16; i = i + 1) begin : g_sbox
      present_sbox u_sbox (
          .x(keyed[4*i+:4]),
          .y(substituted[4*i+:4])
      );
    end

    // Bit i moves to 16 i mod 63, and the last bit stays.
    for (i = 0; i < 63; i = i + 1) begin : g_permute
      assign state_next[(16*i)%63] = substituted[i];
    end
  endgenerate
  assign state_next[63] = substituted[63];
endmodule
